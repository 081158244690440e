"""Scores one file for `tictactoe grade`, and writes the report as one line of JSON."""

from __future__ import annotations

import json
import os
import sys

from scorer.guard import guard
from scorer.loading import private_output
from scorer.report import report_on

briefing = json.loads(sys.stdin.readline())
output = private_output()
if briefing["needs_guard"]:
    guard(os.path.dirname(sys.argv[1]))
report = report_on(sys.argv[1], briefing["is_known_to_be_right"])
print(json.dumps(report._asdict() | {"parts": report.lines_of_parts()}), file=output, flush=True)
os._exit(0)
