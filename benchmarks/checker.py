"""Times `check` beside release 1.0.0's, and shows how `grade` grows with the class."""

import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import ROOT

PEER = Path(sys.argv[1])
OURS = ROOT / "target/release/tictactoe"
ENGINES = sorted((ROOT / "tests/engines").glob("*.py"))
ROUNDS = 3


def make_class(folder: Path, size: int) -> Path:
    """Right files, in three styles, no two alike."""
    for number, engine in zip(range(size), itertools.cycle(ENGINES)):
        (folder / str(number)).mkdir(parents=True)
        (folder / f"{number}/ttt_logic.py").write_text(f"{engine.read_text()}\nID = {number}\n")
    return folder


def seconds_to_check(program: Path, folder: Path) -> float:
    began = time.perf_counter()
    command = [program, "check", "--python", sys.executable, folder]
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


with tempfile.TemporaryDirectory() as scratch:
    classes = {size: make_class(Path(scratch, str(size)), size) for size in (40, 400)}
    rounds = [[seconds_to_check(it, classes[40]) for it in (OURS, PEER)] for _ in range(ROUNDS)]
    ours, peer = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"check 40 files: {ours:.1f} s, release 1.0.0 {peer:.1f} s, {peer / ours:.2f} times as fast"
    )
    for size, folder in classes.items():
        # Under GNU time, since a child of Python would start with Python's memory to its name.
        timed = ["time", "-f", f"grade {size} students: %e s, %M KiB", str(OURS), "grade"]
        arguments = [str(folder), "--out", f"{folder}-marks", "--python", sys.executable]
        done = subprocess.run([*timed, *arguments], check=True, capture_output=True, text=True)
        print(done.stderr.splitlines()[-1])
