"""Does what a file leaves undone, so that the cases of its other parts can still be tried."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

# They pass no case of their own, but let the functions that call them be tried.
CONSTANT_FUNCTIONS = {
    "initialize_board": lambda: None,
    "current_player": lambda: "X",
    "look": lambda _location: None,
    "move": lambda _location: None,
    "check_status": lambda: (None, "Playing"),
}


def next_turn(turn: object) -> object:
    """The turn may be kept as a player, as a truth or as a count of moves."""
    if isinstance(turn, bool):
        return not turn
    if isinstance(turn, int):
        return turn + 1
    return "O" if turn == "X" else "X"


def move_that_passes_the_turn(module: dict[str, Any]) -> Callable[[str], object]:
    """The turn is taken to be the first variable of `current_player` that could hold one."""
    move, current_player = module["move"], module["current_player"]

    def move_and_pass(location: str) -> object:
        accepted = move(location)
        for name in current_player.__code__.co_names if accepted else []:
            if isinstance(module.get(name), int) or module.get(name) in ("X", "O"):
                module[name] = next_turn(module[name])
                break
        return accepted

    return move_and_pass
