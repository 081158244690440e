"""What the driver says about some calls. The student's code could forge it, so it is checked."""

from __future__ import annotations

import os
import re
from typing import Any, NamedTuple

from .process import MEMORY_MIB
from .survey import SourceLine, Survey
from .workplace import MAX_FILES_WRITTEN, MAX_MIB_WRITTEN

ESCAPE = r"\\x[0-9a-f]{2}|\\u[0-9a-f]{4}"
KEPT_RUNNING = "it kept running here, and was stopped. Look for a loop that never ends"
# For each kind of failure, the rule that it breaks, and our words where Python has none.
FAILURES = {
    "crash": ("exception", ""),
    "syntax": ("syntax", ""),
    "clash": ("name-clash", ""),  # A variable has replaced one of the five functions.
    "borrowed": ("exception", ""),  # The code takes its answers from our module or our tests.
    "full-disk": ("exception", ""),
    "memory": ("exception", f"it used more than {MEMORY_MIB} MiB. Is something far too large?"),
    "overfilled": (
        "exception",
        f"it wrote more than {MAX_MIB_WRITTEN} MiB or {MAX_FILES_WRITTEN} files, and was stopped",
    ),
    "exit": ("exit", "it ended the program, as exit() does"),
    "death": ("exit", "Python stopped without warning"),
    "input": ("print-or-input", "it waited for something to be typed"),
    "flood": ("flood", "it kept printing here, and was stopped"),
    "loop": ("endless-loop", KEPT_RUNNING),  # The call ran too many lines, or slept too long.
    "timeout": ("endless-loop", KEPT_RUNNING),
}


class Failure(NamedTuple):
    """Why a call gave no answer."""

    kind: str
    line: SourceLine | None = None
    python_text: str = ""

    def rule(self) -> str:
        return FAILURES[self.kind][0]

    def text(self) -> str:
        return FAILURES[self.kind][1] or self.python_text


class Trace(NamedTuple):
    """What one call did."""

    ran: list[int]  # The lines of the engine's own file, in the order in which they last ran.
    returned_on: SourceLine | None
    count_of_lines: int
    seconds_slept: float


class Reply:
    def __init__(self, survey: Survey, path_of_copy: str) -> None:
        self.survey = survey
        self.path_of_copy = path_of_copy  # The path at which the student's file is run.
        self.answers: list[str] = []
        self.traces: list[Trace] = []
        self.failure: Failure | None = None
        self.loop: SourceLine | None = None  # The loop around the failure, or else its line.
        self.noises: dict[str, SourceLine] = {}

    def has_failed(self, *kinds: str) -> bool:
        return self.failure is not None and self.failure.kind in kinds

    def take(self, message: dict[str, Any]) -> None:
        """Adds one of the driver's messages. A malformed one raises a built-in error."""
        if self.failure:
            return
        if message.get("answers"):
            self.answers += message["answers"].split("\t")
        if message.get("trace"):
            ran, returned, count, slept = message["trace"]
            line = self.line_at(*returned) if returned else None
            self.traces.append(Trace(list(map(int, ran)), line, int(count), float(slept)))
        stack = [self.line_at(*frame) for frame in message.get("stack", [])]
        if "noise" in message:
            self.noises[message["noise"]] = stack[-1]
        if message.get("failure") in FAILURES:
            self.set_failure(message["failure"], stack, str(message["text"])[:300])

    def take_final_output(self, words: str) -> None:
        """Reads an ended driver's output. Its timer writes "Timeout", and a stack in ASCII."""
        stack: list[SourceLine] = []
        for escaped, number in re.findall(
            r'^  File "(.*)", line (\d{1,9}) in', words, re.MULTILINE
        ):
            file = re.sub(ESCAPE, lambda found: chr(int(found[0][2:], 16)), escaped)
            is_helper = os.path.dirname(file) == self.survey.folder
            if escaped == self.path_of_copy.encode("ascii", "backslashreplace").decode():
                stack.insert(0, SourceLine(int(number)))
            elif is_helper:
                stack.insert(0, self.line_at(file, int(number)))
        if not self.failure:
            self.set_failure("timeout" if words.startswith("Timeout") else "death", stack, "")

    def set_failure(self, kind: str, stack: list[SourceLine], text: str) -> None:
        innermost = stack[-1] if stack else None
        self.loop = self.survey.loop_in(stack)
        # Whether a growing loop runs out of memory or of time first depends on the machine.
        if kind == "memory" and self.loop and self.survey.is_in_a_while(self.loop):
            kind, text = "timeout", ""
        is_stuck = kind in ("loop", "timeout")
        self.failure = Failure(kind, self.loop if is_stuck else innermost, text)

    def line_at(self, file: str, number: int) -> SourceLine:
        workplace = os.path.dirname(self.path_of_copy)
        folder = workplace if file.startswith(workplace) else self.survey.folder
        helper = "" if file == self.path_of_copy else os.path.relpath(file, folder)
        return SourceLine(int(number), helper)
