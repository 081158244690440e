"""Tells a new fault from a mistake that only follows from a fault already found."""

from __future__ import annotations

from collections.abc import Iterable

from .interface import MOVES, function_of
from .referee import Mistake

REFUSALS = {"taken", "game-over", "refused-move"}
# The other rules can still be tried after these faults. After any other, every answer is wrong.
SURVIVABLE = {"values", "win", "draw", "reset", "non-square", *REFUSALS}


class KnownFaults:
    def __init__(self) -> None:
        self.rules: set[str] = set()
        self.unjudged: set[str] = set()  # These functions' answers are not judged.
        # These functions gave an answer outside the lab's values whose meaning is not right.
        self.uninterpretable: set[str] = set()
        self.misjudged: set[str] = set()  # The engine gets the status of these boards wrong.

    def first_new(self, mistakes: Iterable[Mistake]) -> Mistake | None:
        """Returns a game's first mistake, unless a known fault has spoilt the game by then."""
        for mistake in mistakes:
            symptom = mistake.symptom()
            # A failure to load, which has no calls, and an endless loop always count as new.
            if not mistake.calls or symptom == "endless-loop":
                return mistake
            function = function_of(mistake.calls[-1])
            has_returned = isinstance(mistake.got, str)
            if function in self.unjudged and has_returned:
                continue
            if symptom == "values" and symptom in self.rules:
                if not mistake.has_right_meaning():
                    self.uninterpretable.add(function)
                continue
            return None if self.explains(mistake) else mistake
        return None

    def explains(self, mistake: Mistake) -> bool:
        symptom = mistake.symptom()
        if symptom in self.rules & SURVIVABLE:
            return True
        if "refused-move" in self.rules and mistake.follows_a_refusal():
            return True
        if "move" in self.unjudged and not set(mistake.calls).isdisjoint(MOVES):
            return True
        # A misjudged board explains every mistake from there on, except its own wrong status.
        boards = mistake.boards()[:-1] if symptom in ("win", "draw") else mistake.boards()
        return not self.misjudged.isdisjoint(boards)
