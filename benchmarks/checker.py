"""Times the students' tests, `grade` beside `check`, and how `grade` grows with the class."""

import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import ROOT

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
    """Returns the sources of a class in which half of the engines are right."""
    right = (ROOT / "tests/engines/with_dict.py").read_text()
    wrong = [right.replace(old, new) for old, new in MISTAKES]
    return [it for pair in zip(wrong, itertools.cycle(right_engines())) for it in pair]


def make_class(folder: Path, engines: list[str], size: int) -> Path:
    """Writes a class's files, of which no two are alike."""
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
    """Returns seconds and MiB from GNU time, since a child of Python starts with its memory."""
    with tempfile.TemporaryDirectory() as out:
        timed = ["time", "-f", "%e %M", str(program), "grade", str(folder), "--out", out]
        command = [*timed, "--python", sys.executable]
        done = subprocess.run(command, check=True, capture_output=True, text=True)
    seconds, kibibytes = done.stderr.splitlines()[-1].split()
    return float(seconds), int(kibibytes) / 1024


def seconds_to_test(folder: Path, engine: str) -> float:
    if not folder.exists():
        subprocess.run([OURS, "handout", folder], check=True, stdout=subprocess.DEVNULL)
    (folder / "ttt_logic.py").write_text(engine)
    began = time.perf_counter()
    command = [sys.executable, str(folder / "test_ttt_logic.py")]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


with tempfile.TemporaryDirectory() as scratch:
    slowest = max(seconds_to_test(Path(scratch, "lab"), engine) for engine in right_engines())
    print(f"the students' tests, on the slowest of the right files: {slowest:.2f} s")
    right = make_class(Path(scratch, "right"), right_engines(), 40)
    mixed = make_class(Path(scratch, "mixed"), mixed_engines(), 40)
    large = make_class(Path(scratch, "large"), mixed_engines(), 400)

    checking = statistics.median(seconds_to_check(OURS, right) for _ in range(ROUNDS))
    print(f"check 40 right files: {checking:.1f} s")
    for folder in right, mixed:
        seconds = statistics.median(cost_to_grade(OURS, folder)[0] for _ in range(ROUNDS))
        print(f"grade 40 {folder.name} files: {seconds:.1f} s, {seconds / checking:.2f} of check's")
    for size, folder in (40, mixed), (400, large):
        seconds, mebibytes = cost_to_grade(OURS, folder)
        print(f"grade {size} mixed files: {seconds:.1f} s, {mebibytes:.0f} MiB")
