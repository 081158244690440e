"""What a right engine answers. A board is nine characters in reading order, such as `X...O....`."""

from __future__ import annotations

import base64
import functools
import zlib
from collections.abc import Container

from .interface import LOAD, LOOKS, MOVES, PLAYER, QUESTIONS, START, STATUS, STRAY_LOOKS

EMPTY_BOARD = "." * 9
# Unpacked, each line is one player's squares, such as `###......`, and the wins that they make.
# It is packed so that it gives no solution away. `cargo run -p ttt-lab --example answers` makes it.
TABLE = """
eNqNmD224zAIhfusYs75eu0i7WtSpEw9zey/nBdbsvm5YKcLIARIXF0MjO335/333+fn/fl5PmAK
vWwg7IRsbIbRH8JfkP3+45S9P79WSTJINkmyLQp+SH6SjZNsEVnd2NKyGWwCI3u9H3ueQTYQdkE2
99q1Xw2n9jm9JNlA2HnZ6Xl62dfEmKNsL3uKINr5WBCxQJVliHkrUqwuorqI6iKqS1tdRHUR1UVU
l6q6Y128cH+NxMZBsqaxXhfW686T0eviCVUenM7d/frEvoXMqOFkYzXJLvu8HiTJWE1jbJzkrPJm
PdvJeiR5TDZO4jxODQKxci6kXEi5kHKhyGW1WcQ7Et4RTm3lLTVjNWPEPxL+Sb9WI+7Cqtk3r4yH
CDxE4CECDyk6doFBuEVWMjETgZkIzDxXZuxUZ5Ux1MU/cLLjVjorfz45Vm1v0bWKGqraFVlum2W0
RaAtAm0RaNudHensSGeHODvE2dGcHVdnNxaMRoSmQeiy9+Sq0IXJxiI2txA775+RmxvInW/BtxyC
9+FvxkbdDtnruTDcy3bWEeyCzNyMWfnsGeFZ2AWZ87yIGUe+e3xRtoiZs/My98LvzFJ4RnhGeKb2
PPE01znIFi2KuQWZXYFY4WU+FrfbXnwSIyfdspObk7i5tF7PdOqPk68Lnc+s9uB0oi+Cr0VeEAwf
wfARDB/B8JGoOPcSXUU+7VPmJgFjJ2YCxEwgu0VMB0TkML1ZaRdxQUwMcoWYHRCzA/WrFr0sgpa6
HtH1iK6n7k2c1swiBI4uIoh2CScQONFmbhBD3CHEHfJ7iMlHYoeYhgovXlvhiZiVSLMS1ftlMIaE
MZfrFuGtUMBNUjTv8rO+w9f+ndXVnFV06XykxcuNeLnBV8/KzDyG5wj2TQ8eSB6CVWRe9rWP0ZCi
oYlGeCB5CFYymgXsgiEgGAKCIdAyBARDQDAEBEOgZQj5PEnnia7ggjHBHWi5Q/RmOURdac0lSFyC
hktEnZl70azYcgsabsEtblHtYjkG1JNyVYm9GJvstfojyQbCTsgmGw/+EP6EnZOdObyOMxORRlmY
mUTM3YrZ8iH6dg+xwslCHm63+R6G2lPs9jy+PiSt+Q4hdJnFZSv3lULuLr5clHu5bxhNHWxs8UUW
Z13Fll7lukZXPnLvdtW6E5H4dnJZN7i+P1cV3IEn9jWirxF9jehrdCUObltoVwMVa51WZvs8+h/R
/7T9j+h/2v7vsqzXZiZd58tFvtHf+lQUcYIWJ2hwgls4UeUgvo01dpq9tz0g+PwdFLli+OEFNbii
dR3rr+3NN7kbPgVXaNbpGeHOPlfTQpdPNz+UjKPNtozmPxgE1HE=
"""
UNPACKED = zlib.decompress(base64.b64decode(TABLE)).decode().splitlines()
WINS_OF_SQUARES = {squares: wins for squares, *wins in map(str.split, UNPACKED)}


PLAYING, DRAW = (None, "Playing"), (None, "Draw")
EITHER_PLAYER = ("'X'", "'O'")
ANSWERS_TO_LOOK = {"X": ("'X'",), "O": ("'O'",), ".": ("None",)}


class Anything:
    """A container of every answer, since `initialize_board` may return anything."""

    def __contains__(self, _answer: object) -> bool:
        return True


@functools.cache
def statuses(board: str) -> list[tuple[str | None, str]]:
    """Lists each status that is right, on any board, even one that no game can reach."""
    found: list[tuple[str | None, str]] = []
    for player, other in ("XO", "OX"):
        squares = board.replace(other, ".").replace(player, "#")
        found += [(player, win) for win in WINS_OF_SQUARES.get(squares, [])]
    return found or [PLAYING if "." in board else DRAW]


def is_over(board: str) -> bool:
    return statuses(board)[0] != PLAYING


def is_won(board: str) -> bool:
    return statuses(board)[0][0] is not None


def player_on(board: str) -> str:
    return "X" if board.count(".") % 2 else "O"


@functools.cache
def board_after(board: str, call: str) -> str:
    square = MOVES.find(call)
    if square < 0:
        return EMPTY_BOARD if call in (START, LOAD) else board
    if board[square] != "." or is_over(board):
        return board
    return board[:square] + player_on(board) + board[square + 1 :]


def right_answers(board: str, call: str) -> tuple[str, ...]:
    """Lists each answer that would do. After the end it may be either player's turn."""
    if call in LOOKS:
        return ANSWERS_TO_LOOK[board[LOOKS.index(call)]]
    if call == STATUS:
        return tuple(map(repr, statuses(board)))
    if call == PLAYER:
        return EITHER_PLAYER if is_over(board) else (repr(player_on(board)),)
    if call in STRAY_LOOKS + START + LOAD:
        return ("None",)
    return ("False",) if board_after(board, call) == board else ("True",)


@functools.cache
def outcome(board: str, calls: str) -> tuple[list[Container[str]], str]:
    """Returns the acceptable answers to each call, and the board after the last call."""
    right: list[Container[str]] = []
    if calls == QUESTIONS:  # Most calls come in this group, so it has a fast path.
        looks = map(ANSWERS_TO_LOOK.__getitem__, board)
        return [right_answers(board, PLAYER), *looks, right_answers(board, STATUS)], board
    for call in calls:
        right.append(Anything() if call in (START, LOAD) else right_answers(board, call))
        board = board_after(board, call)
    return right, board
