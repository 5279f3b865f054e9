#!/usr/bin/env python3
"""Breaks a copy of the tree in each way that mutants.toml lists, one at a time, and sees a test fail each time."""

import argparse
import filecmp
import os
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
# A mutant may hang its test. This is the status with which timeout(1) then ends.
TEST_SECONDS, TIMED_OUT = 600, 124


@dataclass(frozen=True)
class Mutant:
    name: str
    file: str
    old: str
    new: str
    test: str

    def is_stale(self) -> bool:
        path = ROOT / self.file
        return not path.is_file() or path.read_text().count(self.old) != 1


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


class Copy:
    """The working tree, copied and configured. Files that have not changed keep their build between runs."""

    def __init__(self, folder: Path) -> None:
        self.tree, self.build, self.logs = folder / "tree", folder / "build", folder / "logs"
        self.logs.mkdir(parents=True, exist_ok=True)
        listed = output_of("git", "-C", ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        names = {name for name in listed.split("\0") if (ROOT / name).is_file()}
        for path in list(self.tree.rglob("*")):
            if path.is_file() and str(path.relative_to(self.tree)) not in names:
                path.unlink()
        for name in names:
            copy = self.tree / name
            if not copy.exists() or not filecmp.cmp(ROOT / name, copy, shallow=False):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, copy)
        output_of("cmake", "-S", self.tree, "-B", self.build, "-DCLFFT_CT_TOOLS=OFF")

    def status_of_test(self, mutant: Mutant, log_name: str) -> int:
        output_of("cmake", "--build", self.build, "--target", *re.findall(r"\btest-[\w-]+", mutant.test))
        path = f"{self.build / 'bin'}{os.pathsep}{os.environ['PATH']}"
        with (self.logs / log_name).open("w") as log:
            return subprocess.call(
                ["timeout", str(TEST_SECONDS), "bash", "-o", "pipefail", "-c", mutant.test],
                cwd=self.build,
                env=os.environ | {"PATH": path, "OMP_WAIT_POLICY": "passive"},
                stdout=log,
                stderr=log,
            )

    def outcome_of(self, mutant: Mutant) -> str:
        path = self.tree / mutant.file
        original = path.read_text()
        try:
            path.write_text(original.replace(mutant.old, mutant.new))
            status = self.status_of_test(mutant, f"{mutant.name}.mutated")
        except subprocess.CalledProcessError as error:
            return f"DOES NOT COMPILE\n{error.output}"
        finally:
            path.write_text(original)
        return {0: "SURVIVED", TIMED_OUT: "killed: the test hung"}.get(status, "killed")


def run(mutants: list[Mutant], copy: Copy) -> int:
    """Returns how many were killed."""
    one_for_each_test = {mutant.test: mutant for mutant in mutants}
    passes = {test: copy.status_of_test(m, f"{m.name}.unmutated") == 0 for test, m in one_for_each_test.items()}
    killed = 0
    for mutant in mutants:
        outcome = copy.outcome_of(mutant) if passes[mutant.test] else "ITS TEST FAILS UNMUTATED"
        print(f"{mutant.name:36} {outcome}", flush=True)
        killed += outcome.startswith("killed")
    return killed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only the mutants whose names match this expression")
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "mutations", help="for the copy and the logs")
    arguments = parser.parse_args()
    table = tomllib.loads((HERE / "mutants.toml").read_text())
    mutants = [Mutant(name, **fields) for name, fields in table.items() if re.search(arguments.pattern, name)]
    if not mutants:
        parser.error(f"no mutant's name matches '{arguments.pattern}'")
    for mutant in filter(Mutant.is_stale, mutants):
        print(f"{mutant.name:36} STALE: its old text must occur just once in {mutant.file}", flush=True)
    try:
        killed = run([mutant for mutant in mutants if not mutant.is_stale()], Copy(arguments.folder.resolve()))
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.output}The unmutated tree cannot be copied or built.")
    print(f"{killed} of {len(mutants)} mutants were killed. The tests' output is in {arguments.folder / 'logs'}.")
    return killed != len(mutants)


if __name__ == "__main__":
    sys.exit(main())
