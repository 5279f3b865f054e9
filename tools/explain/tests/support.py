"""Runs clfft-explain, and computes what a lesson should hold from the DFT's definition alone."""

import cmath
import os
import random
import subprocess

EXPLAIN = os.environ["CLFFT_EXPLAIN"]


def run(*arguments, **options):
    return subprocess.run([EXPLAIN, *arguments], capture_output=True, text=True, check=False, **options)


def explain(*arguments, **options):
    result = run(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def random_values(count, size=4):
    draw = random.Random(count)
    return [complex(draw.uniform(-size, size), draw.uniform(-size, size)) for _ in range(count)]


def as_option(values):
    return "--values=" + ",".join(f"{z.real!r}{z.imag:+}i" for z in values)


def parse_complex(text):
    return complex(text.replace(" ", "").replace("i", "j"))


def reverse_bits(j, length):
    return int(format(j, "b").zfill(length.bit_length() - 1)[::-1], 2)


def dft(x, sign):
    n = len(x)
    return [sum(x[j] * cmath.exp(sign * 2j * cmath.pi * j * k / n) for j in range(n)) for k in range(n)]


def merged(line, length, sign):
    """A line once its DFTs have reached `length`: each is the DFT of every count-th sample."""
    count = len(line) // length
    return [z for block in range(count) for z in dft(line[reverse_bits(block, count) :: count], sign)]


def expected_stages(x, rows, columns, sign=-1):
    """The input, then each axis's reversal and passes, all row-major. No butterfly is used."""
    stages = [list(x)]
    for bits in range(columns.bit_length()):
        stages.append([z for r in range(rows) for z in merged(x[r * columns : (r + 1) * columns], 2**bits, sign)])
    after_rows = stages[-1]
    for bits in range(rows.bit_length() if rows > 1 else 0):
        done = [merged(after_rows[c::columns], 2**bits, sign) for c in range(columns)]
        stages.append([done[c][r] for r in range(rows) for c in range(columns)])
    return stages


def shape_text(rows, columns):
    return f"{rows}x{columns}" if rows > 1 else str(columns)
