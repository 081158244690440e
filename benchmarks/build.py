"""Times a clean release build beside that of another checkout: build.py FOLDER"""

import resource
import subprocess
import sys
import time
from pathlib import Path

from harness import ROOT


def build(folder: Path) -> tuple[float, float]:
    """Seconds by the clock, and on the processors. The program is left for the other benchmarks."""

    def busy() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    for step in (["fetch", "--locked"], ["clean", "--release"]):
        subprocess.check_call(["cargo", "--quiet", *step], cwd=folder)
    began, before = time.perf_counter(), busy()
    subprocess.check_call(["cargo", "--quiet", "build", "--release", "--locked"], cwd=folder)
    return time.perf_counter() - began, busy() - before


for what, ours, peer in zip(["", " of work"], build(ROOT), build(Path(sys.argv[1])), strict=True):
    print(f"clean build: {ours:.0f} s{what}, release 1.0.0 {peer:.0f} s, {ours / peer:.2f}x")
