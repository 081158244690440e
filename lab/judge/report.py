"""Judges one file, and puts the result into words for the student and for the teacher."""

from __future__ import annotations

import contextlib
import os
import sys
import textwrap
from typing import NamedTuple

from .cases import Caller
from .engine import Engine, OutOfTime
from .exam import Exam
from .findings import LAST_CALL, Finding, finding_at, findings_of
from .interface import FUNCTIONS
from .playing import is_playable
from .scoring import Score, costs_points, is_only_noise, score_of
from .settings import EARNED_WHEN, OUT_OF, WORTH
from .shape import shape
from .survey import SourceLine, Survey, Unusable

MAX_LINES_OF_CALLS = 12
LOW_SHARE_IF_FINISHED = 0.6  # The teacher is told of a finished engine that earns less than this.
UNPLAYABLE = "The game cannot be played with this engine yet."
CANNOT_LOAD = "Python cannot load the file."
OPENINGS = {
    "print-or-input": "Talking is the presentation's job, so take it out, even if it never runs.",
    "too-slow": "The functions must answer at once. Look for a sleep or a very long loop.",
}
# These kinds of failure leave the score to the teacher.
CONCERNS = {
    "borrowed": "It borrows its answers.",
    "overfilled": "It fills its folder.",
    "full-disk": "The disk was full while it ran, which may not be its doing.",
}


class Report(NamedTuple):
    findings: list[Finding]
    tried_rules: list[str]  # The rules that were fully tried, even if broken.
    score: Score | None = None
    why_no_score: str = ""
    is_playable: bool = True
    unwritten: tuple[str, ...] = ()
    shape: str | None = None

    def first_fault(self) -> Finding | None:
        """Picks the fault to mend first. A function that is simply unwritten does not count."""
        faults = [
            it for it in self.findings if costs_points(it) or (it.is_fault and not self.score)
        ]
        mendable = [it for it in faults if it.rule != "functions" or it.cause]
        return min(mendable, key=is_only_noise, default=None)  # Mere noise comes last.

    def for_student(self) -> list[str]:
        """Lists the lines that come before the score, with an empty one between two blocks."""
        blocks = [[] if self.is_playable else [UNPLAYABLE], self.lines_of_parts(), self.advice()]
        return [line for block in blocks if block for line in ["", *block]][1:]

    def lines_of_parts(self) -> list[str]:
        if not self.score:
            return []
        lines = []
        for part, points in self.score.parts.items():
            earned = f"{as_number(points)} of {as_number(WORTH[part])}"
            wanted = EARNED_WHEN[part] if points < WORTH[part] else ""
            lines.append(f"{part:10} {earned:13} {wanted}".rstrip())
        return lines

    def advice(self) -> list[str]:
        fault = self.first_fault()
        if fault and fault.calls:
            calls = list(fault.calls)
            if len(calls) > MAX_LINES_OF_CALLS:
                calls = textwrap.wrap("; ".join(calls), 90)
            after = "" if fault.rule == "name-clash" else " after `from ttt_logic import *`"
            opening = f"Mend this first. These calls go wrong{after}:"
            return [opening, *(f"    {call}" for call in calls), *fault.sentences()]
        # In a scored file, writing the remaining functions comes before taking out noise.
        if fault and not (is_only_noise(fault) and self.unwritten and self.score):
            opening = self.why_no_score or OPENINGS.get(fault.rule, "")
            return [f"Mend this first. {opening}".rstrip(), *fault.sentences()]
        if self.unwritten:
            return progress(self.unwritten)
        is_flawless = all(finding.rule == "non-square" for finding in self.findings)
        return [
            "It is right in every position." if is_flawless else "Its only faults cost nothing."
        ]

    def for_teacher(self) -> list[str]:
        """Lists what a person should weigh."""
        fault = self.first_fault() or next(iter(self.findings), None)
        what = fault.sentences() if fault else []
        if fault and fault.calls:
            first = fault.facts[0].replace(LAST_CALL, fault.calls[-1])
            what = [first, *([fault.cause] if fault.cause else fault.facts[1:2])]
        if fault and fault.rule == "syntax" and "SyntaxError" in what[0]:
            version = ".".join(map(str, sys.version_info[:2]))
            advice = f"If it was written for a newer Python than {version}, try that with --python."
            what = [*what, advice]
        if not self.score:
            return [self.why_no_score, *what]
        doubts = [] if self.is_playable else [UNPLAYABLE]
        if not self.unwritten and self.score.total < LOW_SHARE_IF_FINISHED * OUT_OF:
            doubts.append("It is finished, yet earns under 60%.")
        elif not self.score.passes_a_case:
            doubts.append("It passes no case.")
        return doubts + what if doubts else []


def as_number(hundredths: int) -> str:
    return f"{hundredths / 100:.2f}".rstrip("0").rstrip(".")


def progress(unwritten: tuple[str, ...]) -> list[str]:
    """Says which function to write next, and that no answer was wrong if any was checked."""
    # Answers are checked once `initialize_board` and at least one other function are written.
    has_answers = "initialize_board" not in unwritten and len(unwritten) < len(FUNCTIONS) - 1
    lines = [f"Next, write {unwritten[0]}."]
    if "move" in unwritten:
        lines.append("Points begin once move can put down a mark.")
    return ["No answer has been wrong so far.", *lines] if has_answers else lines


def judge(path: str, launcher: list[str], parent_folder: str | None, is_scored: bool) -> Report:
    """Judges a file. It raises `NoPython` if the driver does not start."""
    try:
        survey = Survey(os.path.abspath(path))
    except Unusable as error:
        line = SourceLine(error.line) if error.line else None
        kept = ["unreadable"] if error.rule == "syntax" else []
        return Report([finding_at(error.rule, line, error.text)], kept, None, CANNOT_LOAD)
    with contextlib.closing(Engine(survey, launcher, parent_folder)) as engine:
        exam = Exam(engine)
        exam.run()
        report = Report(findings_of(exam), exam.tried_rules, unwritten=tuple(exam.unwritten))
        report = report._replace(shape=shape(survey.tree, FUNCTIONS) if is_scored else None)
        caller = Caller(exam)
        try:
            if exam.is_loaded and (exam.unwritten or exam.known.rules - {"non-square"}):
                report = report._replace(is_playable=is_playable(caller))
            score = None
            if exam.is_loaded and is_scored:
                score = score_of(exam, caller, report.findings)
        except OutOfTime:
            return report._replace(why_no_score="It is too slow to be scored.")
        if concerns := engine.kinds_of_failure & CONCERNS.keys():
            return report._replace(why_no_score=CONCERNS[min(concerns)])
        return report._replace(score=score, why_no_score="" if exam.is_loaded else CANNOT_LOAD)
