#!/usr/bin/env python3
"""Compiles the kernels of foreign.cases with AMD's and Intel's compilers, and checks the resources that they take.

This proves neither the results nor the speed of those kernels. Usage: foreign_gpus.py PRINT_PLANS
"""

import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CASES = Path(__file__).with_name("foreign.cases")
AMD_COMPILER = "clang-15 -x cl -cl-std=CL1.2 -O3 -w --target=amdgcn-amd-amdhsa -S -o -"
AMD_LIBRARIES = "/usr/lib/x86_64-linux-gnu/amdgcn/bitcode"
AMD_LOCAL_BYTES = 65536
REAL_BYTES = 4

# For each architecture, the work-items in a wave, and the SIMDs that share a compute unit's waves.
AMD_TARGETS = {"gfx906": (64, 4), "gfx90a": (64, 4), "gfx1030": (32, 2)}  # GCN, CDNA and RDNA
INTEL_TARGETS = ["tgllp", "acm-g10"]  # Xe and Arc


@dataclass(frozen=True)
class Kernel:
    name: str
    source: Path
    group: int
    line_points: int


def plan_kernels(print_plans: str, vendor: str, folder: Path) -> Iterator[Kernel]:
    folder.mkdir()
    plans = subprocess.check_output([print_plans, "gpu", f"imitate={vendor}", CASES, folder], text=True)
    for case, text, steps in re.findall(r"Case (\d+): (.*?) --precision.*?\n(.*?)\n\n", plans, re.DOTALL):
        for step, group, shape in re.findall(r"Step (\d+): .* groups of (\d+),.*\n.* ([\dx]+) points", steps):
            points = math.prod(map(int, shape.split("x")))
            yield Kernel(f"{text}, step {step}", folder / f"{case}-{step}.cl", int(group), points)


def number_after(words: str, text: str) -> int:
    return int(re.search(rf"{words}:? +(\d+)", text)[1])


def check_amd(kernel: Kernel, target: str) -> tuple[str, bool]:
    """Returns a line of the report, and whether it is a fault."""
    command = [*AMD_COMPILER.split(), f"--rocm-device-lib-path={AMD_LIBRARIES}", f"-mcpu={target}", kernel.source]
    assembly = subprocess.check_output(command, text=True)
    wave, simds = AMD_TARGETS[target]
    spilt = number_after("private_segment_fixed_size", assembly)
    by_waves = number_after("Occupancy", assembly) * simds // -(-kernel.group // wave)
    groups = min(by_waves, AMD_LOCAL_BYTES // max(number_after("group_segment_fixed_size", assembly), 1))

    # Half of each point is the least that a line can take.
    two_lines_fit = 2 * kernel.line_points * REAL_BYTES < AMD_LOCAL_BYTES
    words = f"{number_after('NumVgprs', assembly)} registers, {spilt} bytes spilt, {groups} groups to a unit"
    return words, spilt > 0 or (groups < 2 and two_lines_fit)


def check_intel(kernel: Kernel, target: str) -> tuple[str, bool]:
    with tempfile.TemporaryDirectory() as folder:
        dumping = {"IGC_ShaderDumpEnable": "1", "IGC_DumpToCustomDir": folder}
        command = ["ocloc", "compile", "-file", kernel.source, "-device", target, "-options", "-w"]
        subprocess.run(command, cwd=folder, env=os.environ | dumping, check=True, capture_output=True)
        widest = max(Path(folder).glob("*_simd*.asm"), key=lambda path: int(re.search(r"simd(\d+)", path.name)[1]))
        spilt = sum(map(int, re.findall(r"//\.(?:spill size|private memory size) (\d+)", widest.read_text())))
    return f"{re.search(r'simd[0-9]+', widest.name)[0].upper()}, {spilt} bytes spilt", spilt > 0


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [
            (target, kernel, pool.submit(check, kernel, target))
            for vendor, targets, check in [("amd", AMD_TARGETS, check_amd), ("intel", INTEL_TARGETS, check_intel)]
            for kernel in plan_kernels(sys.argv[1], vendor, Path(folder, vendor))
            for target in targets
        ]
        faults = 0
        for target, kernel, job in sorted(jobs, key=lambda job: job[0]):
            words, is_fault = job.result()
            faults += is_fault
            print(f"{target:8} {kernel.name:32} {words}{'  FAULT' if is_fault else ''}")
    print(f"{len(jobs)} kernels were compiled, and {faults} take too much.")
    return 1 if faults or not jobs else 0


if __name__ == "__main__":
    sys.exit(main())
