"""Times how `grade` grows with the workbooks that LibreOffice has saved, with no code to run."""

import itertools
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import ROOT
from harness.sheets import saved_by_libreoffice, xlsx

PROGRAM = ROOT / "target/release/tictactoe"
ROUNDS = 5
SIZES = [400, 4000]
WORDS = ["".join(it) for it in itertools.product("an be ci do el fu ga hi".split(), repeat=2)]
NAMES = [f"{given} {family}son" for given, family in itertools.product(WORDS, repeat=2)]


def workbooks() -> dict[str, bytes]:
    books = {"stray": xlsx([["student", "score"], [NAMES[0], 3]], cells={"XFD6000": " "})}
    for size in SIZES:
        names = list(enumerate(NAMES[:size], start=1))
        headings = ["Identifier", "Full name", "Grade", "Maximum grade", "Last modified (grade)"]
        listed = [[f"Participant {number}", name, None, 20, "-"] for number, name in names]
        scored = [[name, (number % 20 + 0.5, "0.00"), "Seen"] for number, name in names]
        books[f"worksheet {size}"] = xlsx([headings, *listed])
        books[f"scores {size}"] = xlsx([["student", "score", "comment"], *scored])
    return books


def cost(folder: Path, worksheet: str, scores: str) -> str:
    """Measures under GNU time, since a child of Python starts with Python's memory."""
    runs = []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as out:
            command = ["time", "-f", "%e %M", str(PROGRAM), "grade", "class", "--out", out]
            command += ["--gradebook", worksheet, "--adjust", scores, "--python", sys.executable]
            done = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
        runs.append([float(it) for it in done.stderr.splitlines()[-1].split()])
    seconds, kibibytes = map(statistics.median, zip(*runs, strict=True))
    return f"{seconds:.2f} s, {kibibytes / 1024:.0f} MiB"


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    (folder / f"class/{NAMES[0]}_1_assignsubmission_file").mkdir(parents=True)
    for ending in "xlsx", "ods":
        for name, book in saved_by_libreoffice(folder, workbooks(), ending).items():
            (folder / name).write_bytes(book)
        for size in SIZES:
            print(f"{ending}, {size} rows: {cost(folder, f'worksheet {size}', f'scores {size}')}")
        print(f"{ending}, a stray cell: {cost(folder, f'worksheet {SIZES[0]}', 'stray')}")
