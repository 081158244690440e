"""The likely cause of a fault, for the student's tests, `check` and the feedback alike.

A cause is a hint, and never changes a score or a verdict.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from .interface import FUNCTIONS, WINS
from .slips import Cause, Kind, slips
from .survey import Survey, declared_global, names_in


class Symptom(NamedTuple):
    """A fault as it is seen from outside. Calls and answers are as Python writes them."""

    calls: list[str]
    expected: list[str]
    got: str | None  # None where the last call gave no answer.
    trouble: str  # What happened instead of an answer, such as Python's message.
    line: int | None  # Where that happened.


def likely_cause(survey: Survey, symptom: Symptom) -> Cause | None:
    called = [name for name in FUNCTIONS for call in symptom.calls if f"{name}(" in call]
    involved = {None, *(name for function in called for name in survey.reach(function))}
    words = symptom.trouble if symptom.got is None else symptom.got
    crashed_in = survey.function_at(symptom.line)

    def has_clue(cause: Cause) -> bool:
        return bool(cause.clue) and cause.clue in words

    def fits(cause: Cause) -> bool:
        if has_clue(cause):
            return True
        if cause.needs_clue or survey.function_at(cause.line) not in involved:
            return False
        is_about_a_string = cause.kind == Kind.MISSPELT_STRING and "KeyError" in words
        is_about_a_call = cause.kind == Kind.NAME_CLASH and "TypeError" in words
        is_wrong_answer = symptom.got is not None
        return is_wrong_answer or cause.line == symptom.line or is_about_a_string or is_about_a_call

    def rank(cause: Cause) -> tuple[bool, bool, int, int]:
        is_elsewhere = crashed_in is not None and survey.function_at(cause.line) != crashed_in
        return not has_clue(cause), is_elsewhere, cause.kind.value, cause.line

    suspects = [*filter(fits, slips(survey)), *habits(survey, symptom)]
    return min(suspects, key=rank, default=None)


def habits(survey: Survey, symptom: Symptom) -> Iterator[Cause]:
    """The mistakes that show in what the engine does, more than in how it is written."""
    last = symptom.calls[-1].partition("(")[0] if symptom.calls else ""
    if last not in survey.functions:
        return
    function = survey.functions[last]
    line, got, expected = function.lineno, symptom.got or "", "".join(symptom.expected[:1])
    if unset := re.match(r".*NameError: name '(\w+)'", symptom.trouble):
        if unset[1] in declared_global(survey.tree):
            sentence = f"{unset[1]} has no value yet. Give it one in initialize_board."
            yield Cause(Kind.NEVER_SET, symptom.line or line, sentence, repr(unset[1]))
    if "indices must be integers" in symptom.trouble and symptom.line:
        sentence = (
            f"Line {symptom.line} gives a list a name such as 'North', where it needs a number. "
            "Turn the name into a number first, or use a dict."
        )
        yield Cause(Kind.NAME_AS_INDEX, symptom.line, sentence)
    is_new_square = symptom.calls.count(symptom.calls[-1]) == 1
    if (
        (got, expected) == ("True", "False")
        and is_new_square
        and "check_status" not in survey.reach(last)
    ):
        sentence = f"The game is over by then. Does move (line {line}) ask check_status first?"
        yield Cause(Kind.END_NOT_CHECKED, line, sentence)
    if "Playing" in expected and "Win" in got and not re.search("'[XOxo]'", got):
        tests = [node.lineno for node in ast.walk(function) if isinstance(node, ast.Compare)]
        line = min(tests, default=line)
        sentence = f"Do three empty squares count as a line? Look at line {line}."
        yield Cause(Kind.EMPTY_LINE, line, sentence)
    elif got == "None" and last != "look":
        sentence = f"{last} (line {line}) ends here without returning a value."
        yield Cause(Kind.NO_RETURN, line, sentence)
    elif last == "check_status" and got.startswith(("[", "'")):
        sentence = f"{last} (line {line}) must return two values, as in `return None, 'Playing'`."
        yield Cause(Kind.NOT_A_PAIR, line, sentence)
    if got:
        yield from habits_of_variables(survey, symptom, last)
    named = {text for _, text in survey.strings()}
    for win in set(WINS) - named:
        if repr(win) in expected and named & set(WINS):
            sentence = f"{last} (line {line}) can never say {win!r}: the file does not have it."
            yield Cause(Kind.WIN_NEVER_NAMED, line, sentence)


def habits_of_variables(survey: Survey, symptom: Symptom, last: str) -> Iterator[Cause]:
    if not {"initialize_board", "current_player", "move"} <= survey.functions.keys():
        return
    set_by_move = lines_that_set(survey, "move")
    turn = [name for name in survey.reach("current_player") if name in set_by_move]
    has_moved = any(call.startswith("move") for call in symptom.calls)
    has_asked = "current_player()" in symptom.calls
    gave_other_player = any(
        swap_players(answer) == symptom.got for answer in symptom.expected if answer != symptom.got
    )
    if symptom.calls.count("initialize_board()") > 1:
        line = survey.functions["initialize_board"].lineno
        for name in set_by_move.keys() - lines_that_set(survey, "initialize_board").keys():
            sentence = f"move changes {name}, and initialize_board (line {line}) does not reset it."
            yield Cause(Kind.NOT_RESET, set_by_move[name], sentence)
    elif last == "current_player" and has_moved and not turn:
        line = survey.functions["move"].lineno
        sentence = f"Does move (line {line}) pass the turn? It sets nothing that {last} reads."
        yield Cause(Kind.TURN_NOT_PASSED, line, sentence)
    elif last != "current_player" and gave_other_player and turn and not has_asked:
        line = set_by_move[turn[0]]
        use = "the mark is put down" if last == "look" else "the winner is named"
        sentence = f"Line {line} passes the turn. Is that before {use}?"
        yield Cause(Kind.TURN_PASSED_TOO_SOON, line, sentence)


def swap_players(answer: str) -> str:
    return re.sub("'[XO]'", lambda player: "'O'" if player[0] == "'X'" else "'X'", answer)


def lines_that_set(survey: Survey, name: str) -> dict[str, int]:
    """Each global variable that a function or its helpers set, with the first line that does."""
    lines: dict[str, int] = {}
    for function in [survey.functions[it] for it in survey.reach(name) if it in survey.functions]:
        for node in ast.walk(function):
            if isinstance(node, (ast.Assign, ast.AugAssign)):
                for variable in names_in(node, ast.Store) & declared_global(function):
                    lines[variable] = min(node.lineno, lines.get(variable, node.lineno))
    return lines
