"""Times `check` and `grade` beside earlier releases, and how `grade` grows with the class."""

import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from harness import ROOT

RELEASE_1_0_0, RELEASE_1_1_0 = map(Path, sys.argv[1:])
OURS = ROOT / "target/release/tictactoe"
ENGINES = sorted((ROOT / "tests/engines").glob("*.py"))
ROUNDS = 3
MISTAKES = [
    ('"Win_NE_SW": ("NorthEast", "Center", "SouthWest"),', ""),
    ("return False  # over", "pass"),
    ("return False  # taken", "pass"),
    ("moves == 9", "False"),
    ('None, "Playing"', 'None, "playing"'),
    ("global turn, moves", "pass"),
    ('turn = "X"  # X begins', "pass"),
    ("return True", "return print(location) or True"),
    ("def check_status():", "def check_status():\n    raise NotImplementedError\ndef unused():"),
    ("def look(location):", "def look(location)"),
]


def right_engines() -> list[str]:
    return [engine.read_text() for engine in ENGINES]


def mixed_engines() -> list[str]:
    """Half are right."""
    right = (ROOT / "tests/engines/with_dict.py").read_text()
    wrong = [right.replace(old, new) for old, new in MISTAKES]
    return [it for pair in zip(wrong, itertools.cycle(right_engines())) for it in pair]


def make_class(folder: Path, engines: list[str], size: int) -> Path:
    """No two files are alike."""
    for number, engine in zip(range(size), itertools.cycle(engines)):
        (folder / str(number)).mkdir(parents=True)
        (folder / f"{number}/ttt_logic.py").write_text(f"{engine}\nID = {number}\n")
    return folder


def seconds_to_check(program: Path, folder: Path) -> float:
    began = time.perf_counter()
    command = [program, "check", "--python", sys.executable, folder]
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def cost_to_grade(program: Path, folder: Path) -> tuple[float, float]:
    """In seconds and MiB. Under GNU time, since a child of Python starts with Python's memory."""
    with tempfile.TemporaryDirectory() as out:
        timed = ["time", "-f", "%e %M", str(program), "grade", str(folder), "--out", out]
        command = [*timed, "--python", sys.executable]
        done = subprocess.run(command, check=True, capture_output=True, text=True)
    seconds, kibibytes = done.stderr.splitlines()[-1].split()
    return float(seconds), int(kibibytes) / 1024


def medians(rounds: Iterable[Iterable[float]]) -> Iterable[float]:
    return map(statistics.median, zip(*rounds, strict=True))


with tempfile.TemporaryDirectory() as scratch:
    right = make_class(Path(scratch, "right"), right_engines(), 40)
    mixed = make_class(Path(scratch, "mixed"), mixed_engines(), 40)
    large = make_class(Path(scratch, "large"), mixed_engines(), 400)

    checkers = OURS, RELEASE_1_0_0
    ours, peer = medians([seconds_to_check(it, right) for it in checkers] for _ in range(ROUNDS))
    print(
        f"check 40 files: {ours:.1f} s, release 1.0.0 {peer:.1f} s, {peer / ours:.2f} times as fast"
    )
    for folder in right, mixed:
        graders = OURS, RELEASE_1_1_0
        ours, peer = medians(
            [cost_to_grade(it, folder)[0] for it in graders] for _ in range(ROUNDS)
        )
        beside = f"release 1.1.0 {peer:.1f} s, {ours / peer:.2f} times as long"
        print(f"grade 40 {folder.name} files: {ours:.1f} s, {beside}")
    for size, folder in (40, mixed), (400, large):
        seconds, mebibytes = cost_to_grade(OURS, folder)
        print(f"grade {size} mixed files: {seconds:.1f} s, {mebibytes:.0f} MiB")
