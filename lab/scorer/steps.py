"""Stops a call that never ends. Its steps are counted, so a busy machine changes no result.

Counting is slow, so it begins only once a call has been running for a moment.
"""

from __future__ import annotations

import _thread
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any

MOMENT = 0.02  # In seconds.
MOST_STEPS = 10_000_000  # Of Python's instructions, in one call.
MOST_STEPS_AFTER_A_LOOP = 100_000
LINES_IN_A_SECOND = 50_000_000


class OutOfSteps(Exception):
    def __init__(self, frames: traceback.StackSummary) -> None:
        self.frames = frames


class Stop(BaseException):
    """Raising it turns tracing off. If a bare `except:` swallows it, it turns tracing on again."""

    def __init__(self, counter: StepCounter) -> None:
        self.counter = counter

    def __del__(self) -> None:
        self.counter.begin_counting(0, sys._getframe())


class StepCounter:
    def __init__(self, is_students: Callable[[str], bool]) -> None:
        self.is_students = is_students
        self.calls = self.steps = self.lines = 0
        self.most = MOST_STEPS
        self.is_running = self.counts_every_call = False
        self.stopped_in: traceback.StackSummary | None = None
        signal.signal(signal.SIGINT, self.begin_counting)
        threading.Thread(target=self.watch, daemon=True).start()

    def run(self, function: Callable[..., Any], arguments: tuple[str, ...]) -> Any:
        self.calls += 1
        self.steps = 0
        if self.counts_every_call:
            sys.settrace(self.count)
        self.is_running = True
        try:
            answer = function(*arguments)
        finally:
            self.is_running = False
            sys.settrace(None)
            if frames := self.stopped_in:
                self.stopped_in = None
                self.most, self.counts_every_call = MOST_STEPS_AFTER_A_LOOP, True
                raise OutOfSteps(frames)
        return answer

    def sleep(self, seconds: float) -> None:
        """Stands in for `time.sleep`."""
        self.lines += int(seconds * LINES_IN_A_SECOND)

    def watch(self) -> None:
        never, seen = threading.Event(), -1
        while not never.wait(MOMENT):
            if self.is_running and self.calls == seen:
                _thread.interrupt_main()
            seen = self.calls

    def begin_counting(self, _signal: int, interrupted: FrameType | None) -> None:
        if self.is_running and sys.gettrace() is None:
            for frame, _ in traceback.walk_stack(interrupted):
                if self.is_students(frame.f_code.co_filename):
                    frame.f_trace, frame.f_trace_opcodes = self.count, True
            sys.settrace(self.count)

    def count(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "call":
            frame.f_trace_opcodes = True  # `while True: pass` never comes to a new line.
        self.steps += 1
        self.lines += event == "line"
        if self.steps > self.most and self.is_students(frame.f_code.co_filename):
            self.stopped_in = self.stopped_in or traceback.extract_stack(frame)
            raise Stop(self)
        return self.count
