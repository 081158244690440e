"""Holds answers to the exact rules, and names the rule that a wrong one breaks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .answers import (
    EITHER_PLAYER,
    EMPTY_BOARD,
    WINS_OF_SQUARES,
    board_after,
    is_over,
    is_won,
    right_answers,
)
from .interface import LOAD, LOOKS, MOVES, PLAYER, START, STATUS, STRAY_LOOKS, STRAY_MOVES
from .meaning import is_not_a_lab_value, means_right, status_in
from .reply import Failure

# For each win's name, a board with `#` on its three squares.
SQUARES_OF_WIN = {wins[0]: it for it, wins in WINS_OF_SQUARES.items() if it.count("#") == 3}


class Mistake(NamedTuple):
    """A wrong answer or a failure, with the calls that led to it."""

    calls: str  # The last of these calls went wrong.
    board: str  # The right position before that call.
    expected: tuple[str, ...]
    got: str | Failure  # The answer's text, or why there was none.

    def symptom(self) -> str:
        """Names the rule that the last call breaks, whatever led up to it."""
        if isinstance(self.got, Failure):
            return self.got.rule()
        call = self.calls[-1]
        if self.is_win_on_empty_squares():
            return "win"
        if is_not_a_lab_value(call, self.got):
            return "values"
        if call == STATUS:
            named_winner, _ = status_in(self.got)
            return "win" if is_won(self.board) or named_winner else "draw"
        if call in MOVES and self.expected == ("False",):
            return "game-over" if self.board[MOVES.index(call)] == "." else "taken"
        return "legal-move" if call in MOVES else "turn" if call == PLAYER else "look"

    def rule(self) -> str:
        """Names the rule to blame, for a mistake that has been shrunk to the calls that it needs.

        If the symptom needs a call that should change nothing, such as `look`, that call is blamed.
        """
        if set(self.calls) & set(STRAY_LOOKS + STRAY_MOVES):
            return "non-square"
        if isinstance(self.got, Failure):
            return self.symptom()
        if self.follows_another_game():
            return "reset"
        if self.follows_a_refusal():
            return "refused-move"
        return "asking" if set(self.calls[:-1]) & set(PLAYER + LOOKS + STATUS) else self.symptom()

    def follows_another_game(self) -> bool:
        return START in self.calls[1:]

    def follows_a_refusal(self) -> bool:
        """Tells whether an earlier move of this game should have been refused."""
        moves = [call for call in self.calls[:-1].rpartition(START)[2] if call in MOVES]
        return len(moves) > self.depth()

    def has_right_meaning(self) -> bool:
        return isinstance(self.got, str) and means_right(self.board, self.calls[-1], self.got)

    def depth(self) -> int:
        """Counts the marks on the board."""
        return 9 - self.board.count(".")

    def boards(self) -> list[str]:
        """Lists the positions of the last game, up to the call that went wrong, each once."""
        boards = [EMPTY_BOARD]
        for call in self.calls[:-1].rpartition(START)[2]:
            boards.append(board_after(boards[-1], call))
        return list(dict.fromkeys(boards))

    def is_win_on_empty_squares(self) -> bool:
        """Tells whether the status names a win, but no winner, on three empty squares."""
        if self.calls[-1:] != STATUS or isinstance(self.got, Failure) or is_over(self.board):
            return False
        winner, state = status_in(self.got)
        marks = [mark for mark, it in zip(self.board, SQUARES_OF_WIN.get(state, "")) if it == "#"]
        return winner is None and marks == ["."] * 3


def mistakes_in(calls: str, answers: list[str], failure: Failure | None) -> Iterator[Mistake]:
    """Lists each wrong answer, and last the failure that cut the calls short."""
    board, turn_after_end = EMPTY_BOARD, None
    for count, (call, answer) in enumerate(zip(calls, answers), start=1):
        if call in (START, LOAD):
            board, turn_after_end = EMPTY_BOARD, None
            continue
        expected = right_answers(board, call)
        if expected is EITHER_PLAYER and answer in expected:
            # After the end it may be either player's turn, but it must stay that player's.
            turn_after_end = turn_after_end or answer
            expected = (turn_after_end,)
        if answer not in expected:
            yield Mistake(calls[:count].lstrip(LOAD), board, expected, answer)
        if expected == ("True",):
            board = board_after(board, call)
    if failure:
        made = calls[: len(answers) + 1]
        yield Mistake(made.lstrip(LOAD), board, right_answers(board, made[-1]), failure)
