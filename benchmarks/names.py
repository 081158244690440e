"""Times how `grade` grows with the class when it has only names to match, and no code to run."""

import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import ROOT

PROGRAM = ROOT / "target/release/tictactoe"
ROUNDS = 5
SYLLABLES = "an be ci do él fu ga hi".split()
WORDS = ["".join(pair).title() for pair in itertools.product(SYLLABLES, repeat=2)]
NAMES = [f"{given} {family}son" for given, family in itertools.product(WORDS, repeat=2)]


def make_class(folder: Path, size: int) -> None:
    """Every second folder needs the loosest match."""
    rows = ["Identifier,Full name,Grade,Maximum grade,Last modified (grade)"]
    for number, name in enumerate(NAMES[:size]):
        rows.append(f"Participant {number},{name},,20,-")
        written = "_".join(reversed(name.replace("é", "e").split())) if number % 2 else name
        (folder / "class" / written).mkdir(parents=True)
        (folder / "class" / written / "notes.txt").touch()
    (folder / "worksheet.csv").write_text("\n".join(rows))


def seconds_to_grade(folder: Path) -> float:
    with tempfile.TemporaryDirectory() as out:
        command = [str(PROGRAM), "grade", "class", "--gradebook", "worksheet.csv", "--out", out]
        began = time.perf_counter()
        subprocess.run(
            [*command, "--python", sys.executable], cwd=folder, check=True, capture_output=True
        )
        return time.perf_counter() - began


seconds = {}
for size in 400, 1600:
    with tempfile.TemporaryDirectory() as scratch:
        make_class(Path(scratch), size)
        seconds[size] = statistics.median(seconds_to_grade(Path(scratch)) for _ in range(ROUNDS))
    print(f"{size} names: {seconds[size]:.2f} s, {seconds[size] / seconds[400]:.1f} times 400")
