"""What a right engine answers. A board is nine characters in reading order, such as `X...O....`."""

from __future__ import annotations

import base64
import functools
import zlib

from .interface import SQUARES, Call

EMPTY_BOARD = "." * 9
# It is packed, and is of no use in writing an engine.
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


@functools.cache
def statuses(board: str) -> list[tuple[str | None, str]]:
    """Each status that is right, on any board, even one that no game can reach."""
    found: list[tuple[str | None, str]] = []
    for player in "XO":
        squares = "".join("#" if mark == player else "." for mark in board)
        found += [(player, win) for win in WINS_OF_SQUARES.get(squares, [])]
    return found or [(None, "Playing" if "." in board else "Draw")]


def is_over(board: str) -> bool:
    return statuses(board) != [(None, "Playing")]


def is_won(board: str) -> bool:
    return statuses(board)[0][0] is not None


@functools.cache
def outcome(board: str, call: Call) -> tuple[list[object], str]:
    """Each right answer to a call, and the board after it. Any answer does for a new game."""
    player = "X" if board.count(".") % 2 else "O"
    if call.function == "initialize_board":
        return [], EMPTY_BOARD
    if call.function == "check_status":
        return [*statuses(board)], board
    if call.function == "current_player":
        return ["X", "O"] if is_over(board) else [player], board
    index = SQUARES.index(call.arguments[0])
    if call.function == "look":
        return [board[index].strip(".") or None], board
    if board[index] != "." or is_over(board):
        return [False], board
    return [True], board[:index] + player + board[index + 1 :]
