"""What an answer plainly means, even where it is not exactly one of the lab's values."""

from __future__ import annotations

import re

from .interface import WINS

NO_MEANING = "?"
SOME_WIN = "Win"


def win_key(state: str) -> list[str]:
    """The same whichever end of the line is named first."""
    return sorted(re.findall("[a-z]+", state.lower()))


def is_same(answer: object, right: object) -> bool:
    """Unlike `==`, it does not take 1 for True."""
    is_plain = answer is None or isinstance(answer, (bool, str, tuple))
    return is_plain and type(right) in type(answer).__mro__ and answer == right


def player_in(answer: object) -> str | None:
    text = answer.strip().upper() if isinstance(answer, str) else ""
    return {"X": "X", "O": "O", "0": "O"}.get(text)


def acceptance_in(answer: object) -> bool | None:
    """None where `move` has not said whether it took the move."""
    text = str(answer).lower() if isinstance(answer, (str, int)) else ""
    return {"true": True, "1": True, "false": False, "0": False}.get(text)


def status_in(answer: object) -> tuple[str | None, str]:
    """The winner, if one is named, and the state."""
    parts = list(answer) if isinstance(answer, (tuple, list)) and len(answer) == 2 else [answer]
    winner = next(filter(None, map(player_in, parts)), None)
    for text in [part.strip().lower() for part in parts if isinstance(part, str)]:
        if text in ("playing", "draw", "tie"):
            return None, "Playing" if text == "playing" else "Draw"
        if text.startswith("win"):
            return winner, next((win for win in WINS if win_key(win) == win_key(text)), SOME_WIN)
    return (None, "Playing") if answer is None else (winner, NO_MEANING)


def means_status(answer: object, right: list[tuple[str | None, str]]) -> bool:
    """Either the winner or the line may be left out, but neither may be wrong."""
    winner, state = status_in(answer)
    if state == SOME_WIN:
        return winner is not None and winner in [player for player, _ in right]
    return any(state == line and winner in (None, player) for player, line in right)
