"""Shows how the time and memory of `analyze` grow with its input and its playouts."""

import subprocess
import tempfile
from pathlib import Path

from harness import ROOT

BOARDS = ".........\nX../.O./...\nXO./.X./...\nXX./OO./XO.\nXXX/OO./...\n"


def measure(what: str, arguments: list[str], given: Path = Path("/dev/null")) -> None:
    # GNU time measures it, since a child of Python would start with Python's memory.
    report = f"{what}: %e s, %P of a core, %M KiB"
    command = ["time", "-f", report, str(ROOT / "target/release/tictactoe"), *arguments]
    with given.open() as stdin:
        done = subprocess.run(
            command, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
    done.check_returncode()
    print(done.stderr.decode(), end="")


with tempfile.TemporaryDirectory() as folder:
    boards = Path(folder, "boards")
    for count in (100_000, 1_000_000):
        boards.write_text(BOARDS * (count // 5))
        measure(f"analyze {count:,} boards", ["analyze", "--json"], boards)
for game in ("5x5", "ultimate"):
    for what, flags in [("its default", []), ("the limit", ["--playouts", "1000000"])]:
        measure(f"analyze {game} at {what}", ["analyze", "--game", game, "--moves", "", *flags])
