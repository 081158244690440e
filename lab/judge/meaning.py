"""What an answer plainly means, even where it is not exactly one of the lab's values.

A status is a pair of a winner and a state, such as ("X", "Win_W_E") or (None, "Playing").
"""

from __future__ import annotations

import ast
import functools
import re

from .answers import DRAW, PLAYING, right_answers, statuses
from .interface import STATUS, WINS, function_of

NO_MEANING = "?"  # The state of an answer that says nothing that can be understood.
SOME_WIN = "Win"  # The state of an answer that claims a win, but names none of the lab's lines.
LAB_STATUSES = [PLAYING, DRAW, *((player, win) for player in "XO" for win in WINS)]
LAB_VALUES = {
    "current_player": {"'X'", "'O'"},
    "look": {"'X'", "'O'", "None"},
    "move": {"True", "False"},
    "check_status": set(map(repr, LAB_STATUSES)),
}


@functools.lru_cache(1000)
def value_of(answer: str) -> object:
    """Returns the value that an answer shows, or `...` if the answer is not a literal."""
    try:
        return ast.literal_eval(answer)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return ...


def is_not_a_lab_value(call: str, answer: str) -> bool:
    """Tells whether the lab has no such answer for this function, in any position."""
    return answer not in LAB_VALUES[function_of(call)]


def win_key(state: str) -> list[str]:
    """Returns a key for a win's name that ignores case and the order of its parts."""
    return sorted(re.findall("[a-z]+", state.lower()))


def player_named_by(value: object) -> str | None:
    text = value.strip().upper() if isinstance(value, str) else ""
    return {"X": "X", "O": "O", "0": "O"}.get(text)


def player_in(answer: str) -> str | None:
    return player_named_by(value_of(answer))


def acceptance_in(answer: str) -> bool | None:
    """Tells whether an answer of `move` accepts the move, or gives None if it does not say."""
    return {"true": True, "1": True, "false": False, "0": False}.get(answer.strip("'").lower())


@functools.lru_cache(1000)
def status_in(answer: str) -> tuple[str | None, str]:
    """Returns the status that an answer means. Its winner is None unless a win names one."""
    value = value_of(answer)
    parts = list(value) if isinstance(value, (tuple, list)) and len(value) == 2 else [value]
    winner = next(filter(None, map(player_named_by, parts)), None)
    for text in [part.strip().lower() for part in parts if isinstance(part, str)]:
        if text in ("playing", "draw", "tie"):
            return PLAYING if text == "playing" else DRAW
        if text.startswith("win"):
            return winner, next((win for win in WINS if win_key(win) == win_key(text)), SOME_WIN)
    return PLAYING if value is None else (winner, NO_MEANING)


def means_status(answer: str, board: str) -> bool:
    """Tells whether the status is right. A win may leave its winner or its line unclear."""
    winner, state = status_in(answer)
    if state == SOME_WIN:
        return winner is not None and winner in [player for player, _ in statuses(board)]
    return any(state == right and winner in (None, player) for player, right in statuses(board))


def means_right(board: str, call: str, answer: str) -> bool:
    if call == STATUS:
        return means_status(answer, board)
    # Any answer of `move` will do, since the board shows what the move has done.
    if function_of(call) == "move":
        return True
    # An answer that names no player means an empty square, since students show one in many ways.
    return repr(player_in(answer)) in right_answers(board, call)
