"""Scores a file, and puts the result into a beginner's words."""

from __future__ import annotations

import textwrap
from typing import NamedTuple

from .causes import Symptom, likely_cause
from .engine import Crash, Engine
from .interface import FUNCTIONS
from .loading import Place, StudentFile, Unreadable, one_line
from .referee import Mistake
from .scoring import score
from .settings import EARNED_WHEN, WORTH
from .survey import Survey

MOST_LINES_OF_CALLS = 12


class Report(NamedTuple):
    points: dict[str, int] | None  # None for a file that cannot be loaded.
    working: list[str]
    is_finished: bool
    advice: list[str]  # The lines between the parts and the score.
    cause: str  # What the teacher is told of the first fault.

    def lines_of_parts(self) -> list[str]:
        lines = []
        for part, points in (self.points or {}).items():
            earned = f"{as_number(points)} of {as_number(WORTH[part])}"
            wanted = EARNED_WHEN[part] if points < WORTH[part] else ""
            lines.append(f"{part:10} {earned:13} {wanted}".rstrip())
        return lines

    def score_line(self) -> str:
        if self.points is None:
            return "Score: none yet, because the file cannot be loaded"
        return f"Score: {as_number(sum(self.points.values()))} of {as_number(sum(WORTH.values()))}"


def as_number(hundredths: int) -> str:
    return f"{hundredths / 100:.2f}".rstrip("0").rstrip(".")


def report_on(path: str, is_known_to_be_right: bool = False) -> Report:
    try:
        file = StudentFile(path)
    except Unreadable as error:
        return unloadable(Crash(error.text, Place(error.line)), "")
    engine = Engine(file)
    try:
        points, working, fault = score(engine, is_known_to_be_right)
    except Crash as crash:
        symptom = Symptom([], [], None, crash.text, crash.place.line)
        return unloadable(crash, cause_in_words(file.survey, symptom))
    if engine.unwritten and (cause := cause_of_absence(engine)):
        advice = [f"Mend this first. {cause}"]
    elif isinstance(fault, Mistake):
        advice, cause = explanation(fault, file.survey)
    elif engine.unwritten:
        advice, cause = progress(engine.unwritten), ""
    elif fault:
        advice, cause = [f"Mend this first. {fault}"], fault
    elif points == WORTH:
        advice, cause = ["It is right in every position."], ""
    else:
        cause = "The same calls do not always give the same answers. Is something read from a file?"
        advice = [cause]
    return Report(points, working, not engine.unwritten, advice, cause)


def unloadable(crash: Crash, cause: str) -> Report:
    what = f"{str(crash.place).capitalize()}: {crash.text}" if crash.place.line else crash.text
    advice = ["Mend this first. Python cannot load the file.", what]
    advice += [f"Likely cause: {cause}"] if cause else []
    return Report(None, [], False, advice, f"{what} {cause}".strip())


def cause_in_words(survey: Survey, symptom: Symptom) -> str:
    cause = likely_cause(survey, symptom)
    return cause.sentence if cause else ""


def cause_of_absence(engine: Engine) -> str:
    """For a function that the student has written where Python does not look for it."""
    symptom = Symptom([], [], None, " ".join(engine.unwritten), None)
    return cause_in_words(engine.file.survey, symptom)


def progress(unwritten: list[str]) -> list[str]:
    written = [name for name in FUNCTIONS if name not in unwritten]
    lines = [f"Right so far: {', '.join(written)}."] if written else []
    lines.append(f"Next, write {unwritten[0]}.")
    if "move" in unwritten:
        lines.append("Points begin once move can put down a mark.")
    return lines


def explanation(mistake: Mistake, survey: Survey) -> tuple[list[str], str]:
    """The lines for the student, and one for the teacher."""
    calls, expected = list(map(str, mistake.calls)), list(map(repr, mistake.expected))
    if isinstance(crash := mistake.got, Crash):
        line = None if crash.place.helper else crash.place.line
        symptom = Symptom(calls, expected, None, crash.text, line)
        what = f"gave no answer: {crash}."
    else:
        symptom = Symptom(calls, expected, one_line(repr(mistake.got)), "", None)
        what = f"should return {' or '.join(expected)}, but it returned {symptom.got}."
    if len(calls) > MOST_LINES_OF_CALLS:
        calls = textwrap.wrap("; ".join(calls), 90)
    lines = ["Mend this first. After `from ttt_logic import *`, these calls go wrong:"]
    lines += [*(f"    {call}" for call in calls), f"The last call {what}"]
    function = survey.functions.get(mistake.calls[-1].function)
    if cause := cause_in_words(survey, symptom):
        lines.append(f"Likely cause: {cause}")
    elif function and symptom.got is not None:
        cause = f"{function.name} is on line {function.lineno}."
    return lines, f"{mistake.calls[-1]} {what} {cause}".strip()
