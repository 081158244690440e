"""The games that every engine is put through. Together they try every move in every position.

Each stage adds one kind of call, so that one kind of fault does not hide the others. A game goes
on for as long as it has something new to try, because most of the time goes on replaying moves.
"""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Container, Iterable, Iterator
from typing import NamedTuple

from .answers import EITHER_PLAYER, EMPTY_BOARD, board_after, is_over, outcome
from .interface import MOVES, PLAYER, QUESTIONS, START, STATUS, STRAY_LOOKS, STRAY_MOVES

# These games end in a draw. The squares are A to I in reading order.
DRAWN = ["ABCEDFHGI", "EAICBHDFG", "BEACGDFIH", "IEABHGCFD"]


class Game(NamedTuple):
    calls: str
    right: list[Container[str]]  # For each call, the answers that would do.
    first_depth: int  # How many moves come before anything new is tried.

    @staticmethod
    def of(path: str, pieces: Iterable[str]) -> Game:
        """Makes a game that plays the moves in `path`, and then the groups of calls in `pieces`."""
        board, right, all_pieces = EMPTY_BOARD, [], [START, *path, *pieces]
        for piece in all_pieces:
            answers, board = outcome(board, piece)
            right += answers
        return Game("".join(all_pieces), right, len(path))

    def is_right(self, answers: list[str]) -> bool:
        """Tells quickly whether the referee would find nothing."""
        if self.right.count(EITHER_PLAYER) > 1:  # After the end, the turn must stay one player's.
            turns = {answer for answer, right in zip(answers, self.right) if right is EITHER_PLAYER}
            if len(turns) > 1:
                return False
        return all(map(operator.contains, self.right, answers))


class Position(NamedTuple):
    path: str  # One list of moves that reaches the position.
    onward: dict[str, str]  # For each legal move, the board after it.


@functools.cache
def positions() -> dict[str, Position]:
    """Maps each of the 5,478 boards to its position, with the fewest marks first."""
    found, boards = {EMPTY_BOARD: Position("", {})}, [EMPTY_BOARD]
    for board in boards:  # The loop goes on through the boards that it adds.
        if is_over(board):
            continue
        path, onward = found[board]
        for move, mark in zip(MOVES, board):
            if mark == ".":
                after = onward[move] = board_after(board, move)
                if after not in found:
                    found[after] = Position(path + move, {})
                    boards.append(after)
    return found


def openings() -> Iterator[Game]:
    """Asks each question often enough to upset code that counts or remembers them."""
    yield Game.of("", [QUESTIONS])
    for move in MOVES:
        yield Game.of("", [*[QUESTIONS] * 30, move, *[QUESTIONS] * 30])


def legal_moves() -> Iterator[Game]:
    """Makes every legal move in every position, and asks everything after it."""
    untried = {board: dict(position.onward) for board, position in positions().items()}
    for first, position in positions().items():
        while untried[first]:
            board, pieces = first, []
            while untried[board]:
                move, board = untried[board].popitem()
                pieces += [move, QUESTIONS]
            yield Game.of(position.path, [*pieces, STATUS])  # Asking again must not change it.


def taken_squares() -> Iterator[Game]:
    """Tries the taken squares of each unfinished position, then a legal move to show any harm."""
    untried = {board for board in positions() if not is_over(board)}
    for first, position in positions().items():
        board, pieces = first, []
        while board in untried:
            untried.remove(board)
            taken = "".join(move for move, mark in zip(MOVES, board) if mark != ".")
            onward = positions()[board].onward
            move = max(onward, key=lambda move: onward[move] in untried)  # Untried boards first.
            # The turn is asked after the first refused move, since two wrong changes cancel out.
            pieces += [taken[:1] + PLAYER + taken[1:], QUESTIONS, move]
            board = onward[move]
        if pieces:
            yield Game.of(position.path, [*pieces, QUESTIONS])


def moves_after_the_end() -> Iterator[Game]:
    """Tries moves after the end of each game, with and without calling `check_status` first."""
    for board, position in positions().items():
        if is_over(board):
            empty_first = "".join(sorted(MOVES, key=lambda move: board[MOVES.index(move)] != "."))
            yield Game.of(position.path, [empty_first[: board.count(".")], QUESTIONS])
            yield Game.of(position.path, [STATUS + PLAYER + empty_first, QUESTIONS])


def non_squares() -> Iterator[Game]:
    for moves in [*DRAWN, "ADBEC"]:  # The last game ends in a win.
        strays = STRAY_LOOKS + STRAY_MOVES + QUESTIONS
        yield Game.of("", [strays, *(move + strays for move in moves)])


def statuses_alone() -> Iterator[Game]:
    """Asks only for the status of each position, to find all that an engine misjudges."""
    return (Game.of(position.path, [STATUS]) for position in positions().values())


@functools.cache
def games_of(stage: Callable[[], Iterator[Game]]) -> list[Game]:
    """Makes a stage's games once, for all the files of a class."""
    return list(stage())
