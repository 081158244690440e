"""Scores the ttt_logic.py that lies beside this file."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import unittest

from .guard import guard
from .loading import private_output
from .report import report_on
from .settings import WORTH

THIS_FILE = os.path.abspath(__file__)
ENGINE_FILE = os.path.join(os.path.dirname(THIS_FILE), "ttt_logic.py")
IN_CHILD = "--in-child"


def score_in_this_process() -> None:
    output = private_output()
    guard(os.path.dirname(ENGINE_FILE))
    report = report_on(ENGINE_FILE)
    blocks = [report.lines_of_parts(), report.advice, [report.score_line()]]
    print("\n\n".join("\n".join(block) for block in blocks if block), file=output, flush=True)
    os._exit(0 if report.points == WORTH else 1)


def score_in_a_child() -> tuple[bool, str]:
    """Tells whether the score is full, and gives the report.

    A process of its own is the same in a terminal and in IDLE, and has sets in a fixed order.
    """
    if not os.path.isfile(ENGINE_FILE):
        return False, f"There is no ttt_logic.py in {os.path.dirname(ENGINE_FILE)}. Put it there."
    # Unlike running this file, `-c` keeps the student's folder from hiding Python's own modules.
    start = "import runpy, sys; runpy.run_path(sys.argv[1], run_name='__main__')"
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [sys.executable, "-B", "-c", start, THIS_FILE, IN_CHILD],
            cwd=folder,
            env=os.environ | {"PYTHONHASHSEED": "0", "TMPDIR": folder},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    if not done.stdout:
        return False, f"{done.stderr}Python stopped without warning while it ran your code."
    return done.returncode == 0, done.stdout.rstrip()


class Lab(unittest.TestCase):
    """For editors that run any file of this name through a test runner."""

    def test_the_score_is_full(self) -> None:
        is_full, text = score_in_a_child()
        self.assertTrue(is_full, f"\n{text}")


if __name__ == "__main__":
    if IN_CHILD in sys.argv:
        score_in_this_process()
    is_full, text = score_in_a_child()
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
    sys.exit(0 if is_full else 1)
