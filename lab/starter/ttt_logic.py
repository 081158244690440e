"""Tic-tac-toe: the engine.

Names:
Date:

The presentation, tictactoe.py, draws the board but knows no rules. This file knows the rules
but draws nothing, and never calls print or input. Write the five functions below, each in place
of its `raise NotImplementedError`, and add any variables and helper functions that you need.
Keep the two files in one folder.

    To play:   python3 tictactoe.py
    To test:   python3 test_ttt_logic.py
    To check:  tictactoe check ttt_logic.py

On Windows, type py in place of python3.

Use these strings exactly, capital letters included.

The players are 'X' and 'O' (the letter, not a zero). X begins.

The locations are

    'NorthWest'   'North'    'NorthEast'
    'West'        'Center'   'East'
    'SouthWest'   'South'    'SouthEast'

The states are 'Playing', 'Draw', and a win named for the two ends of its line:

    rows        'Win_NW_NE'   'Win_W_E'   'Win_SW_SE'
    columns     'Win_NW_SW'   'Win_N_S'   'Win_NE_SE'
    diagonals   'Win_NW_SE'   'Win_NE_SW'
"""


def initialize_board() -> None:
    """Begin a new game: every square is empty, and it is X's turn.

    This is called before each game, so nothing may be left of the one before.
    """
    raise NotImplementedError


def current_player() -> str:
    """Return 'X' or 'O', whoever's turn it is. Change nothing."""
    raise NotImplementedError


def look(location: str) -> "str | None":
    """Return the mark at a location: 'X', 'O', or None if it is empty. Change nothing."""
    raise NotImplementedError


def move(location: str) -> bool:
    """Put the current player's mark at a location, pass the turn, and return True.

    If the square is taken or the game is over, change nothing and return False.
    """
    raise NotImplementedError


def check_status() -> "tuple[str | None, str]":
    """Return the winner and the state. Change nothing.

    (None, 'Playing')   the game goes on
    (None, 'Draw')      the board is full, and nobody has three in a row
    ('X', 'Win_NE_SW')  for example; if one move finished two lines, name either
    """
    raise NotImplementedError
