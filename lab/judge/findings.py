"""Describes each broken rule for the student. Noise is printing, input or a shell command."""

from __future__ import annotations

from typing import NamedTuple

from .answers import EMPTY_BOARD
from .causes import cause_of_absence, likely_cause, origin_of_answer
from .exam import Exam
from .interface import as_python
from .reply import Failure
from .settings import ALLOWED
from .shrink import Example
from .survey import SourceLine

MAX_PRINTS_AND_INPUTS_LISTED = 8
LAST_CALL = "The last call"
NOISES = {
    "print": "it printed something",
    "command": "it tried to run a command, as to clear the screen",
}


class Finding(NamedTuple):
    rule: str
    facts: list[str]  # The first sentence says what happened, and the others where.
    cause: str = ""
    line: int | None = None
    calls: tuple[str, ...] = ()
    expected: tuple[str, ...] = ()
    got: str | None = None
    board: str = EMPTY_BOARD  # The right position before the last call.
    is_fault: bool = True  # Otherwise it is only a note.

    def sentences(self) -> list[str]:
        return [*self.facts, f"Likely cause: {self.cause}"] if self.cause else self.facts


def finding_at(rule: str, line: SourceLine | None, what: str) -> Finding:
    """Makes a finding of a phrase, or of Python's own message."""
    where = f"L{str(line)[1:]}" if line else "What happened"  # "line 3" becomes "Line 3".
    sentence = f"{where}: {what}" + ("" if what.endswith((".", "?")) else ".")
    return Finding(rule, [sentence], line=line.number if line and not line.helper else None)


def findings_of(exam: Exam) -> list[Finding]:
    found = [finding_of_example(exam, example) for example in exam.examples]
    if exam.unwritten:
        found.insert(0, finding_of_functions(exam))
    if exam.slowness:
        found.append(finding_at("too-slow", None, exam.slowness))
    # A fault that cut the exam short is never excused, since the later rules were not tried.
    obstacle = found[-1].rule if not exam.is_complete else None
    if all(finding.rule != "print-or-input" for finding in found):
        found += findings_of_noise(exam)[:1]
    excused = {*ALLOWED, "non-square"} - {obstacle}
    if exam.known.uninterpretable:
        excused.discard("values")
    return [finding._replace(is_fault=finding.rule not in excused) for finding in found]


def finding_of_functions(exam: Exam) -> Finding:
    empty = [name for name in exam.unwritten if name not in exam.missing]
    lists = [("Missing or misspelt", exam.missing), ("Still unwritten", empty)]
    facts = [f"{state}: {', '.join(names)}." for state, names in lists if names]
    return Finding("functions", facts, cause_of_absence(exam.engine.survey, exam.unwritten))


def findings_of_noise(exam: Exam) -> list[Finding]:
    """Lists the noise in the source, and then the noise of the run, unless that was a flood."""
    talk, found = exam.engine.survey.prints_and_inputs(), []
    if talk:
        places = [f"{name} on line {line}" for line, name in talk[:MAX_PRINTS_AND_INPUTS_LISTED]]
        places += [f"{len(talk) - len(places)} more"] if len(talk) > len(places) else []
        found.append(Finding("print-or-input", [f"Found {', '.join(places)}."], line=talk[0][0]))
    for noise, text in NOISES.items():
        if noise in exam.engine.noises and "flood" not in exam.engine.kinds_of_failure:
            found.append(finding_at("print-or-input", exam.engine.noises[noise], text))
    return found


def finding_of_example(exam: Exam, example: Example) -> Finding:
    survey, (rule, mistake, _) = exam.engine.survey, example
    got = mistake.got
    calls = tuple(map(as_python, mistake.calls))
    cause = "" if rule == "non-square" else likely_cause(exam, example)
    if rule == "unrepeatable":
        call, what = calls[-1] if calls else "Loading", got if isinstance(got, str) else got.text()
        facts = [f"{call} went wrong once ({what}), but not whenever the same calls were made."]
        facts += [] if cause else ["Is something random, or read from a clock or a file?"]
        return Finding(rule, facts, cause)
    if isinstance(got, Failure):
        finding = finding_at(rule, got.line, got.text())
        facts = finding.facts + ([f"That line is {survey.quote(got.line)}"] if got.line else [])
        if rule == "print-or-input" and (noises := findings_of_noise(exam)):
            facts.append(noises[0].facts[0])
        finding = finding._replace(facts=facts)
    else:
        wanted = " or ".join(mistake.expected)
        facts = [f"{LAST_CALL} should return {wanted}, but it returned {got}."]
        facts += origin_of_answer(survey, example)
        if rule == "values" and rule in ALLOWED and exam.known.uninterpretable:
            name = min(exam.known.uninterpretable)
            facts.append(
                f"This cannot be allowed, since not every answer of {name} is plainly right."
            )
        finding = Finding(rule, facts, got=got)
    if rule == "name-clash":
        # `from ttt_logic import *` keeps the functions as they were, and would hide this fault.
        calls = ("import ttt_logic", *(f"ttt_logic.{call}" for call in calls))
    expected = mistake.expected if calls else ()
    return finding._replace(cause=cause, calls=calls, expected=expected, board=mistake.board)
