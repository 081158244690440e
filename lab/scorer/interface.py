"""The lab's functions and strings."""

from __future__ import annotations

from typing import NamedTuple

# In the order in which the assignment sheet asks for them.
FUNCTIONS = ["initialize_board", "current_player", "look", "move", "check_status"]
SQUARES = ["NorthWest", "North", "NorthEast", "West", "Center", "East"]
SQUARES += ["SouthWest", "South", "SouthEast"]
WINS = ["Win_NW_NE", "Win_W_E", "Win_SW_SE", "Win_NW_SW", "Win_N_S", "Win_NE_SE"]
WINS += ["Win_NW_SE", "Win_NE_SW"]
LAB_STRINGS = ["X", "O", "Playing", "Draw", *SQUARES, *WINS]


class Call(NamedTuple):
    function: str
    arguments: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.function}({', '.join(map(repr, self.arguments))})"


START, PLAYER, STATUS = Call("initialize_board"), Call("current_player"), Call("check_status")
LOOKS = [Call("look", (square,)) for square in SQUARES]
MOVES = [Call("move", (square,)) for square in SQUARES]
QUESTIONS = [PLAYER, *LOOKS, STATUS]
