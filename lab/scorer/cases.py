"""The cases of each part. Each needs two answers that differ, so no constant passes one.

A case is judged on what the engine itself shows, so that a fault is paid for in its own part.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from functools import partial

from .answers import EMPTY_BOARD, WINS_OF_SQUARES, is_over, is_won, statuses
from .engine import Crash, Engine
from .interface import LOOKS, MOVES, PLAYER, START, STATUS, WINS, Call
from .meaning import NO_MEANING, acceptance_in, is_same, means_status, player_in, status_in

PLAIN_MEANING = 2 / 3
# Squares are numbered from 0, in reading order. Nobody has won after these moves.
UNDECIDED = [0, 1, 2, 4, 3, 5, 7]
DRAWN = [
    [0, 1, 2, 4, 3, 5, 7, 6, 8],
    [4, 0, 8, 2, 1, 7, 3, 5, 6],
    [1, 4, 0, 2, 6, 3, 5, 8, 7],
    [8, 4, 0, 1, 7, 6, 2, 5, 3],
]


class Lost(Exception):
    """The case earns nothing."""


def require(holds: object) -> None:
    if not holds:
        raise Lost


class Attempt:
    """One case's calls, and the share of it that has not been lost yet."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.calls: list[Call] = []
        self.credit = 1.0

    def ask(self, call: Call) -> object:
        self.calls.append(call)
        return self.engine.ask(call)

    def glance(self, call: Call) -> str | None:
        """The player in an answer that another part pays for, even if it crashes."""
        try:
            return None if call.function in self.engine.unwritten else player_in(self.ask(call))
        except Crash:
            return None

    def board(self) -> str:
        return "".join(self.glance(look) or "." for look in LOOKS)

    def play(self, squares: Sequence[int]) -> list[object]:
        return [self.ask(MOVES[square]) for square in squares]

    def heed(self, answer: object, exact: Sequence[object]) -> None:
        """For an answer that has the right meaning, and may still be written wrongly."""
        if not any(is_same(answer, right) for right in exact):
            self.credit = PLAIN_MEANING

    def expect_player(self, call: Call, player: str | None) -> None:
        answer = self.ask(call)
        require(player_in(answer) == player)
        self.heed(answer, [player])

    def expect_status(self, board: str) -> None:
        answer = self.ask(STATUS)
        require(means_status(answer, statuses(board)))
        self.heed(answer, statuses(board))

    def expect_refusal(self, square: int, answer_to_a_legal_move: object) -> None:
        [answer] = self.play([square])
        require(not acceptance_in(answer) and not is_same(answer, answer_to_a_legal_move))
        self.heed(answer, [False])


def mark_is_shown(earlier: list[int], square: int, game: Attempt) -> None:
    game.play(earlier)
    before, named = game.board(), game.glance(PLAYER)
    game.expect_player(LOOKS[square], None)
    [answer] = game.play([square])
    require(acceptance_in(answer) is not False)
    game.heed(answer, [True])
    mark = named or game.glance(LOOKS[square])
    require(mark)
    game.expect_player(LOOKS[square], mark)
    require(game.board() == f"{before[:square]}{mark}{before[square + 1 :]}")


def turn_passes(earlier: list[int], square: int, game: Attempt) -> None:
    game.play(earlier)
    player = game.glance(PLAYER) if earlier else "X"
    require(player)
    game.expect_player(PLAYER, player)
    game.play([square])
    game.expect_player(PLAYER, "O" if player == "X" else "X")


def taken_is_refused(played: list[int], aspect: str, game: Attempt) -> None:
    answers = game.play(played)
    board, player = game.board(), game.glance(PLAYER)
    require(board[played[0]] != "." and "." in board)
    if aspect == "answer":
        return game.expect_refusal(played[0], answers[0])
    require(not acceptance_in(game.play(played[:1])[0]))
    require(game.board() == board)
    require(aspect == "board" or game.glance(PLAYER) == player)


def nothing_is_left(played: list[int], aspect: str, game: Attempt) -> None:
    first_player = game.glance(PLAYER)
    game.play(played)
    board = game.board()
    game.ask(START)
    require(board != EMPTY_BOARD and game.board() == EMPTY_BOARD)
    if aspect == "turn":
        require(game.glance(PLAYER) == first_player)
    elif aspect == "replay":  # A count or a winner that is left over shows only in play.
        game.play(played)
        require(game.board() == board)


def line_is_named(moves: list[int], game: Attempt) -> None:
    for square in moves:
        require(status_in(game.ask(STATUS))[1] in ("Playing", "Draw", NO_MEANING))
        game.play([square])
        if is_won(board := game.board()):
            return game.expect_status(board)
    raise Lost


def draw_is_named(moves: list[int], game: Attempt) -> None:
    for square in moves[:-1]:
        require(status_in(game.ask(STATUS))[1] != "Draw")
        game.play([square])
    require(not is_over(board := game.board()))
    game.expect_status(board)
    game.play(moves[-1:])
    require(statuses(board := game.board()) == [(None, "Draw")])
    game.expect_status(board)


def no_move_follows(moves: list[int], asks: bool, game: Attempt) -> None:
    answers = game.play(moves)
    require(is_won(board := game.board()) and "." in board)
    if asks:
        game.ask(STATUS)
    game.expect_refusal(board.index("."), answers[0])
    require(game.board() == board)


def winning_game(win: str, length: int) -> list[int]:
    """A game of that many moves, whose last one makes this line and no other."""
    line = next(it for it, wins in WINS_OF_SQUARES.items() if wins == [win] and it.count("#") == 3)
    others = [square for square in range(9) if line[square] != "#"]
    for spare in itertools.permutations(others, length - 3):
        # The winner has the last move, and every second one before it.
        moves = list(spare)
        for turn, square in zip([-5, -3, -1], sorted(set(range(9)) - set(others))):
            moves.insert(length + turn, square)
        if len(statuses(board_after(moves))) == 1:
            return moves
    raise ValueError(f"no game of {length} moves ends in {win}")


def board_after(moves: list[int]) -> str:
    return "".join("XO"[moves.index(it) % 2] if it in moves else "." for it in range(9))


# A case passes if any of its ways does. Each begins a game on a newly loaded file.
Case = list[Callable[[Attempt], None]]


def all_cases() -> dict[str, list[Case]]:
    won = {(win, moves): winning_game(win, moves) for moves in (5, 6, 9) for win in WINS}
    nothing: list[int] = []
    marks = [(nothing, it) for it in range(9)] + [([(it + 1) % 9], it) for it in range(9)]
    turns = [(nothing, it) for it in (4, 0, 5, 7)] + [
        (UNDECIDED[:n], UNDECIDED[n]) for n in range(1, 5)
    ]
    taken = itertools.product([[4], [0, 7], [5, 1, 6]], ["answer", "board", "turn"])
    earlier = itertools.product([[4], UNDECIDED, won[WINS[0], 5]], ["board", "turn", "replay"])
    return {
        "marks": [[partial(mark_is_shown, *it)] for it in marks],
        "turns": [[partial(turn_passes, *it)] for it in turns],
        "taken": [[partial(taken_is_refused, *it)] for it in taken],
        "new-game": [[partial(nothing_is_left, *it)] for it in earlier],
        "wins": [[partial(line_is_named, moves)] for moves in won.values()],
        "draws": [[partial(draw_is_named, moves)] for moves in DRAWN],
        # Any line will do, since a forgotten one is paid for in `wins`.
        "game-over": [
            [partial(no_move_follows, won[win, moves], asks) for win in WINS]
            for moves, asks in itertools.product((5, 6), (False, True))
        ],
    }
