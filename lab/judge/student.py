"""Scores the ttt_logic.py that lies beside this file."""

from __future__ import annotations

import os
import signal
import sys
import unittest

from .isolation import LAB_FOLDER, USUAL_PATH
from .process import NoPython
from .report import as_number, judge
from .settings import OUT_OF

ENGINE_FILE = os.path.join(LAB_FOLDER, "ttt_logic.py")
sys.path[:] = USUAL_PATH  # All that the judge needs has been imported by now.


def report_for_student() -> tuple[bool, str]:
    """Tells whether the score is full, and gives the report."""
    if not os.path.isfile(ENGINE_FILE):
        return False, f"There is no ttt_logic.py in {LAB_FOLDER}. Put it there."
    try:
        report = judge(ENGINE_FILE, [], None, is_scored=True)
    except (NoPython, OSError) as error:
        return False, f"The tests could not start Python, which is not your code's doing: {error}"
    score = (
        f"{as_number(report.score.total)} of {as_number(OUT_OF)}" if report.score else "none yet"
    )
    is_full = report.score is not None and report.score.total == OUT_OF
    return is_full, "\n".join([*report.for_student(), "", f"Score: {score}"])


class Lab(unittest.TestCase):
    """Reports the score in editors that run every `test_*.py` file through a test runner."""

    def test_the_score_is_full(self) -> None:
        is_full, text = report_for_student()
        self.assertTrue(is_full, f"\n{text}")


if __name__ == "__main__":
    # Exiting, unlike being killed, ends the driver and removes its folder.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    is_full, text = report_for_student()
    encoding = sys.stdout.encoding or "utf-8"
    # The report quotes the student's text, so control characters are written as escapes.
    safe = "".join(it if it.isprintable() or it == "\n" else ascii(it)[1:-1] for it in text)
    print(safe.encode(encoding, "replace").decode(encoding))
    sys.exit(0 if is_full else 1)
