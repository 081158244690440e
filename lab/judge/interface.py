"""The lab's functions and strings.

Each call is one letter, so that a game is a string: `0E1` is `initialize_board()`,
`move('Center')` and `current_player()`. An answer is the text that Python writes for it.
"""

from __future__ import annotations

# The functions are in the order in which the assignment sheet asks for them.
FUNCTIONS = ["initialize_board", "current_player", "look", "move", "check_status"]
SQUARES = ["NorthWest", "North", "NorthEast", "West", "Center", "East"]
SQUARES += ["SouthWest", "South", "SouthEast"]
WINS = ["Win_NW_NE", "Win_W_E", "Win_SW_SE", "Win_NW_SW", "Win_N_S", "Win_NE_SE"]
WINS += ["Win_NW_SE", "Win_NE_SW"]
LAB_STRINGS = ["X", "O", "Playing", "Draw", *SQUARES, *WINS]
# These are what front ends pass for a click off the board, and a plausible wrong name.
NON_SQUARES = [None, " ", "Middle"]

LOAD = "!"  # This call loads the file anew, and its answer names the missing functions.
START, PLAYER, STATUS = "0", "1", "2"
LOOKS, MOVES = "abcdefghi", "ABCDEFGHI"
STRAY_LOOKS, STRAY_MOVES = "jkl", "JKL"  # These calls pass the `NON_SQUARES`.
QUESTIONS = PLAYER + LOOKS + STATUS  # These calls should change nothing.

# For each letter, its function and its arguments.
CALLS: dict[str, tuple[str, list[str | None]]] = {
    START: ("initialize_board", []),
    PLAYER: ("current_player", []),
    STATUS: ("check_status", []),
}
for look, move, location in zip(LOOKS + STRAY_LOOKS, MOVES + STRAY_MOVES, [*SQUARES, *NON_SQUARES]):
    CALLS[look], CALLS[move] = ("look", [location]), ("move", [location])


def function_of(call: str) -> str:
    return CALLS[call][0]


def as_python(call: str) -> str:
    function, arguments = CALLS[call]
    return f"{function}({', '.join(map(repr, arguments))})"
