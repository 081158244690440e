"""Tries the lab's own test: whether two people can play with the unchanged `tictactoe.py`."""

from __future__ import annotations

from functools import partial

from .answers import EMPTY_BOARD, is_over, statuses
from .cases import Attempt, Caller, best_attempt, require, winning_game
from .interface import LOOKS, MOVES, PLAYER, STATUS, WINS
from .meaning import value_of


def is_playable(caller: Caller) -> bool:
    """Tells whether a game of five moves can be played to a win, on any one line."""
    # The loser plays at the top or at the bottom, so one faulty square cannot spoil every game.
    games = [winning_game(win, 5, squares) for squares in (MOVES, MOVES[::-1]) for win in WINS]
    return best_attempt(caller, [partial(require_playable_game, it) for it in games]).credit > 0


def require_playable_game(moves: str, game: Attempt) -> None:
    """Plays a game with the calls of `tictactoe.py`, which accepts 1 for True, or raises `Lost`."""
    require(shown_board(game) == EMPTY_BOARD)
    board, last_mark = EMPTY_BOARD, "."
    for move in moves:
        require(value_of(game.ask(move)) in [True])
        square, after = MOVES.index(move), shown_board(game)
        mark = after[square]
        require(
            mark not in (".", last_mark) and after == board[:square] + mark + board[square + 1 :]
        )
        board, last_mark = after, mark


def shown_board(game: Attempt) -> str:
    """Asks what `tictactoe.py` asks to draw the game, and raises `Lost` at a bad answer."""
    status, *marks = map(value_of, game.play(STATUS + LOOKS))
    require(all(mark in ("X", "O", None) for mark in marks))
    board = "".join(str(mark or ".") for mark in marks)
    require(status in statuses(board))
    require(is_over(board) or value_of(game.ask(PLAYER)) in ("X", "O"))
    return board
