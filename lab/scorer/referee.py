"""Holds an engine to the exact rules, and finds the shortest calls that show a mistake."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .answers import EMPTY_BOARD, is_over, outcome, statuses
from .engine import Crash, Engine
from .interface import MOVES, QUESTIONS, START, STATUS, WINS, Call
from .meaning import is_same, means_status, player_in, status_in


class Mistake(NamedTuple):
    calls: list[Call]  # The last one went wrong.
    rule: str  # As `--allow` names it.
    expected: list[object]
    got: object  # The answer, or a Crash.


def rule_of(board: str, call: Call, answer: object) -> str:
    """The rule that a call is there to test."""
    if call == STATUS:
        states = [status_in(answer)[1], statuses(board)[0][1]]
        return "win" if set(states) & set(WINS) else "draw"
    if call.function == "move" and outcome(board, call)[0] == [False]:
        return "game-over" if board[MOVES.index(call)] == "." else "taken"
    rules = {"initialize_board": "reset", "current_player": "turn", "look": "look"}
    return rules.get(call.function, "legal-move")


def has_right_meaning(board: str, call: Call, answer: object) -> bool:
    if call == STATUS:
        return means_status(answer, statuses(board))
    if call.function == "move":  # What it has done will show on the board.
        return not isinstance(answer, bool)
    return player_in(answer) in outcome(board, call)[0]


class Referee:
    def __init__(self, engine: Engine, allowed: list[str]) -> None:
        self.engine, self.allowed = engine, allowed
        self.has_overlooked = False  # Whether the last calls broke a rule that is allowed.

    def watch(self, calls: list[Call]) -> Mistake | None:
        """The first mistake. It gives up where the engine's board may no longer be ours."""
        board, unwritten, self.has_overlooked = EMPTY_BOARD, self.engine.unwritten, False
        for count, call in enumerate(calls, start=1):
            if unwritten and call in MOVES and (is_over(board) or "move" in unwritten):
                return None
            if call.function in unwritten:
                continue
            expected, after = outcome(board, call)
            try:
                answer = self.engine.ask(call)
            except Crash as crash:
                return Mistake(calls[:count], rule_of(board, call, None), expected, crash)
            if expected and not any(is_same(answer, right) for right in expected):
                rule = rule_of(board, call, answer)
                is_only_odd = "values" in self.allowed and has_right_meaning(board, call, answer)
                if not is_only_odd and rule not in self.allowed:
                    return Mistake(calls[:count], rule, expected, answer)
                self.has_overlooked = True
                if not is_only_odd and rule not in ("look", "turn"):
                    return None
            if "refused-move" in self.allowed and expected == [False]:
                self.has_overlooked = True
                return None
            if "reset" in self.allowed and call == START and count > 1:
                self.has_overlooked = True
                return None
            board = after
        return None

    def replay(self, calls: list[Call], seed: int) -> Mistake | None:
        self.engine.restart(seed)
        return self.watch(calls)

    def shortened(self, mistake: Mistake, seed: int) -> Mistake:
        """Leaves out calls for as long as the same kind of mistake shows."""

        def kind(it: Mistake) -> tuple[str, bool]:
            return it.rule, isinstance(it.got, Crash)

        while True:
            for calls in shorter_lists(mistake.calls):
                if (found := self.replay(calls, seed)) and kind(found) == kind(mistake):
                    mistake = found
                    break
            else:
                return mistake

    def sweep(self) -> Mistake | None:
        """Tries every move in every position. One game follows another, as they do in play."""
        self.engine.restart(0)
        previous: list[Call] = []
        for calls in every_game():
            if self.has_overlooked or "reset" in self.allowed:
                self.engine.restart(0)
            if mistake := self.watch(calls):
                again = self.replay(calls, 0) or self.replay(previous + calls, 0)
                return self.shortened(again, 0) if again else mistake
            previous = calls
        return None


def shorter_lists(calls: list[Call]) -> Iterator[list[Call]]:
    """The first call and the last always stay. Two at once keep whose move it is."""
    first, *middle, last = calls if len(calls) > 1 else calls * 2
    if any(call in QUESTIONS for call in middle):
        yield [first, *(call for call in middle if call not in QUESTIONS), last]
    for size in (2, 1):
        for start in range(len(middle) - size + 1):
            yield [first, *middle[:start], *middle[start + size :], last]


def every_game() -> Iterator[list[Call]]:
    """Each legal move in each position, the shortest first. Then the same with refused moves."""
    games = {EMPTY_BOARD: [START]}
    boards = [EMPTY_BOARD]
    for board in boards:
        for move in MOVES:
            after = outcome(board, move)[1]
            if after != board:
                yield [*games[board], move, *QUESTIONS]
            if after not in games:
                games[after] = [*games[board], move]
                boards.append(after)
    for board in boards:
        refused = [move for move in MOVES if outcome(board, move)[0] == [False]]
        yield [*games[board], STATUS, *refused, *QUESTIONS]
    for board in filter(is_over, boards):
        # Asking, and being refused, must leave no trace on the rest of the game or on the next.
        _, first, *others = games[board]
        noisy = [call for move in others for call in [*QUESTIONS, first, STATUS, move]]
        yield [START, *QUESTIONS, first, *noisy, *QUESTIONS, *QUESTIONS]
