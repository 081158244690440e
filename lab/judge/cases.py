"""The test cases for each part of the score. Each needs two different answers, so constants fail.

A case is judged on what the engine itself shows, so that a fault costs only its own part.
"""

from __future__ import annotations

import functools
import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from .answers import DRAW, EMPTY_BOARD, is_over, is_won, statuses
from .engine import NEVER_RETURNING
from .exam import Exam
from .interface import LOAD, LOOKS, MOVES, PLAYER, START, STATUS, WINS, function_of
from .meaning import NO_MEANING, acceptance_in, means_status, player_in, status_in
from .referee import SQUARES_OF_WIN
from .reply import Failure
from .sweep import DRAWN

# An answer that means the right thing, but is written wrongly, earns this share of its case.
SHARE_IF_INEXACT = Fraction(2, 3)
# The squares are A to I in reading order. Nobody has won after these moves.
UNDECIDED = "ABCEDFH"
# A function that gets stuck this often, and has never returned, is called no more.
MAX_VAIN_TRIES = 6
# A case is given up once this many of its ways (see `Case`) have got stuck.
MAX_STUCK_WAYS = 2


class Lost(Exception):
    """Ends a case that earns nothing."""


def require(holds: object) -> None:
    if not holds:
        raise Lost


class Caller:
    """Makes the cases' calls, and spares them the wait for a function that is always stuck."""

    def __init__(self, exam: Exam) -> None:
        self.engine, self.unwritten = exam.engine, exam.unwritten
        self.answered: set[str] = set()  # The functions that have ever returned.
        self.vain_tries: Counter[str] = Counter()

    def is_worth_making(self, call: str) -> bool:
        function = function_of(call)
        return function in self.answered or self.vain_tries[function] < MAX_VAIN_TRIES

    def ask(self, calls: str) -> tuple[list[str], Failure | None]:
        if calls != LOAD and not all(map(self.is_worth_making, calls)):
            return [], Failure("loop")
        reply = self.engine.ask(calls)
        made = [function_of(call) for call in calls.strip(LOAD)]
        self.answered.update(made[: len(reply.answers)])
        if reply.has_failed(*NEVER_RETURNING):
            unanswered = made[len(reply.answers) :]
            self.vain_tries.update(unanswered[:1])  # Only the first was tried.
        return reply.answers, reply.failure


class Attempt:
    """One try at a case: the calls made so far, and the share of the case not yet lost."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.credit = Fraction(1)
        self.calls = ""  # Only the calls that were answered.
        self.answers: list[str] = []
        self.is_stuck = False

    def play(self, calls: str) -> list[str]:
        answers, failure = self.caller.ask(calls) if calls else ([], None)
        self.calls += calls[: len(answers)]
        self.answers += answers
        self.is_stuck = failure is not None and failure.kind in NEVER_RETURNING
        require(not failure)
        return answers

    def ask(self, call: str) -> str:
        return self.play(call)[0]

    def players_shown(self, calls: str) -> str:
        """Returns a player or a `.` for each call. A crash gives `.`, and costs another part."""
        shown = "." * len(calls) if function_of(calls[0]) in self.caller.unwritten else ""
        while len(shown) < len(calls):
            start = len(self.answers)
            try:
                self.play(calls[len(shown) :])
                crashed = ""
            except Lost:
                require(not self.is_stuck)
                crashed = "."
            shown += "".join(player_in(it) or "." for it in self.answers[start:]) + crashed
        return shown

    def board(self) -> str:
        return self.players_shown(LOOKS)

    def dock_unless_exact(self, answer: str, exact: Sequence[object]) -> None:
        """Lowers the credit for an answer that has the right meaning, but is written wrongly."""
        if answer not in map(repr, exact):
            self.credit = SHARE_IF_INEXACT

    def expect_player(self, call: str, player: str | None) -> None:
        answer = self.ask(call)
        require(player_in(answer) == player)
        self.dock_unless_exact(answer, [player])

    def expect_status(self, board: str) -> None:
        answer = self.ask(STATUS)
        require(means_status(answer, board))
        self.dock_unless_exact(answer, statuses(board))

    def expect_refusal(self, move: str, answer_to_a_legal_move: str) -> None:
        answer = self.ask(move)
        require(not acceptance_in(answer) and answer != answer_to_a_legal_move)
        self.dock_unless_exact(answer, [False])


def mark_is_shown(earlier: str, square: int, game: Attempt) -> None:
    game.play(earlier)
    before, named = game.board(), game.players_shown(PLAYER)
    game.expect_player(LOOKS[square], None)
    answer = game.ask(MOVES[square])
    require(acceptance_in(answer) is not False)
    game.dock_unless_exact(answer, [True])
    mark = named if named != "." else game.players_shown(LOOKS[square])
    game.expect_player(LOOKS[square], mark)
    require(game.board() == f"{before[:square]}{mark}{before[square + 1 :]}")


def turn_passes(earlier: str, move: str, game: Attempt) -> None:
    game.play(earlier)
    player = game.players_shown(PLAYER) if earlier else "X"
    game.expect_player(PLAYER, player)
    game.play(move)
    game.expect_player(PLAYER, "O" if player == "X" else "X")


def taken_is_refused(played: str, aspect: str, game: Attempt) -> None:
    answers = game.play(played)
    board, player = game.board(), game.players_shown(PLAYER)
    require(board[MOVES.index(played[0])] != "." and "." in board)
    if aspect == "answer":  # The other aspects are "board", and "turn", which adds to "board".
        return game.expect_refusal(played[0], answers[0])
    require(not acceptance_in(game.ask(played[0])))
    require(game.board() == board)
    require(aspect == "board" or game.players_shown(PLAYER) == player)


def nothing_is_left(played: str, aspect: str, game: Attempt) -> None:
    first_player = game.players_shown(PLAYER)
    game.play(played)
    board = game.board()
    game.play(START)
    require(board != EMPTY_BOARD and game.board() == EMPTY_BOARD)
    if aspect == "turn":
        require(game.players_shown(PLAYER) == first_player)
    elif aspect == "replay":  # Some state that is left over shows only in play.
        game.play(played)
        require(game.board() == board)


def line_is_named(moves: str, game: Attempt) -> None:
    for move in moves:
        require(status_in(game.ask(STATUS))[1] in ("Playing", "Draw", NO_MEANING))
        game.play(move)
        if is_won(board := game.board()):
            return game.expect_status(board)
    raise Lost


def draw_is_named(moves: str, game: Attempt) -> None:
    for move in moves[:-1]:
        require(status_in(game.ask(STATUS)) != DRAW)
        game.play(move)
    require(not is_over(board := game.board()))
    game.expect_status(board)
    game.play(moves[-1])
    require(statuses(board := game.board()) == [DRAW])
    game.expect_status(board)


def no_move_follows(moves: str, asks_status: bool, game: Attempt) -> None:
    answers = game.play(moves)
    require(is_won(board := game.board()) and "." in board)
    if asks_status:  # An engine may notice a win only when it is asked.
        game.ask(STATUS)
    game.expect_refusal(MOVES[board.index(".")], answers[0])
    require(game.board() == board)


@functools.cache
def winning_game(win: str, length: int, preferred: str = MOVES) -> str:
    """Returns a game of `length` moves that ends in `win` alone. Spare moves follow `preferred`."""
    line = [move for move, it in zip(MOVES, SQUARES_OF_WIN[win]) if it == "#"]
    for spare in itertools.permutations([it for it in preferred if it not in line], length - 3):
        # The winner has the last move, and every second one before it.
        moves = list(spare)
        for turn, move in zip([-5, -3, -1], line):
            moves.insert(length + turn, move)
        board = "".join("XO"[moves.index(it) % 2] if it in moves else "." for it in MOVES)
        if len(statuses(board)) == 1:
            return "".join(moves)
    raise ValueError(f"no game of {length} moves ends in {win}")


# A case is a list of ways to pass it, of which one is enough. Each runs on a newly loaded file.
Case = list[Callable[[Attempt], None]]


def all_cases() -> dict[str, list[Case]]:
    marks = [("", it) for it in range(9)] + [(MOVES[(it + 1) % 9], it) for it in range(9)]
    turns = [("", it) for it in "EAFH"] + [(UNDECIDED[:n], UNDECIDED[n]) for n in range(1, 5)]
    taken = itertools.product(["E", "AH", "FBG"], ["answer", "board", "turn"])
    earlier = itertools.product(
        ["E", UNDECIDED, winning_game(WINS[0], 5)], ["board", "turn", "replay"]
    )
    # X wins a game of 5 moves, O one of 6, and a win in 9 fills the board.
    return {
        "marks": [[partial(mark_is_shown, *it)] for it in marks],
        "turns": [[partial(turn_passes, *it)] for it in turns],
        "taken": [[partial(taken_is_refused, *it)] for it in taken],
        "new-game": [[partial(nothing_is_left, *it)] for it in earlier],
        "wins": [[partial(line_is_named, winning_game(it, n))] for n in (5, 6, 9) for it in WINS],
        "draws": [[partial(draw_is_named, moves)] for moves in DRAWN],
        # Any win will do, since one that the engine misses costs points in `wins`.
        "game-over": [
            [partial(no_move_follows, winning_game(win, length), asks_status) for win in WINS]
            for length, asks_status in itertools.product((5, 6), (False, True))
        ],
    }


def best_attempt(caller: Caller, case: Case) -> Attempt:
    attempts = []
    for way in case:
        attempts.append(attempt := Attempt(caller))
        try:
            attempt.play(LOAD)
            attempt.play(START)
            way(attempt)
            break
        except Lost:
            attempt.credit = Fraction(0)
            if sum(it.is_stuck for it in attempts) == MAX_STUCK_WAYS:
                break
    return max(attempts, key=lambda attempt: attempt.credit)
