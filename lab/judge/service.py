"""Judges files for `tictactoe check` and `grade`. Each request and reply is a line of JSON.

The arguments are a temporary folder, and the command that confines the driver, if there is one.
"""

from __future__ import annotations

import gc
import json
import os
import queue
import signal
import sys
import threading
from typing import Any

from .process import NoPython
from .report import UNPLAYABLE, Report, judge


def as_json(report: Report) -> dict[str, object]:
    return {
        "findings": [it._asdict() | {"sentences": it.sentences()} for it in report.findings],
        "kept": report.tried_rules,
        "warning": None if report.is_playable else UNPLAYABLE,
        "score": report.score
        and {"total": report.score.total, "parts": [*report.score.parts.values()]},
        "for_student": report.for_student(),
        "for_teacher": " ".join(report.for_teacher()),
        "shape": report.shape,
    }


def listen(requests: queue.Queue[dict[str, Any]]) -> None:
    """Queues the requests. When the input ends, `tictactoe` has gone, so the judge ends too."""
    for line in sys.stdin:
        requests.put(json.loads(line))
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)  # Group 0 is the judge's own, which includes the driver.
    os._exit(0)


def serve() -> None:
    parent_folder, *launcher = sys.argv[1:]
    # The games are many small lists that live on, and the collector would keep going through them.
    gc.set_threshold(200_000)
    requests: queue.Queue[dict[str, Any]] = queue.Queue()
    threading.Thread(target=listen, args=(requests,), daemon=True).start()
    print(json.dumps(sys.version.split()[0]), flush=True)  # The first line is Python's version.
    while True:
        request = requests.get()
        reply: dict[str, object]
        try:
            path = os.fsdecode(bytes(request["path"]))
            reply = {"Ok": as_json(judge(path, launcher, parent_folder, request["is_scored"]))}
        except (NoPython, OSError) as error:
            reply = {"Err": str(error)}
        # A name may hold half of a surrogate pair, which is not text.
        text = json.dumps(reply, ensure_ascii=False).encode("utf-8", "replace").decode()
        print(text, flush=True)


serve()
