"""Finds each broken rule once, and ignores the mistakes that only follow from a known one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .answers import is_won
from .engine import MAX_SECONDS, Engine, OutOfTime
from .interface import FUNCTIONS, LOAD, QUESTIONS, START, STATUS, function_of
from .known import REFUSALS, SURVIVABLE, KnownFaults
from .referee import Mistake, mistakes_in
from .reply import Failure
from .settings import ALLOWED
from .shrink import Example, example_of
from .sweep import (
    DRAWN,
    Game,
    games_of,
    legal_moves,
    moves_after_the_end,
    non_squares,
    openings,
    positions,
    statuses_alone,
    taken_squares,
)

GAMES_IN_A_BATCH = 100
# docs/checker.md states these two limits. They apply to the average of one game's calls.
MAX_LINES_IN_A_CALL = 10_000  # The timed game has 109 calls, so it may run about a million lines.
LINES_IN_A_SECOND_OF_SLEEP = 50_000_000
# What the stub for an unwritten function returns, if not None. It lets the callers be tried.
STAND_INS = {"current_player": "'X'", "check_status": "(None, 'Playing')"}
RULES_OF_LEGAL_MOVES = "values legal-move look turn win draw asking reset".split()
RULES_OF_ANY_CALL = "name-clash print-or-input exception exit endless-loop flood".split()
RULES_OF_ANY_CALL += ["too-slow", "unrepeatable"]


class Played(NamedTuple):
    game: Game
    answers: list[str]
    failure: Failure | None
    earlier: list[str]  # The games before it since the file was loaded.

    def mistakes(self) -> Iterator[Mistake]:
        if not self.failure and self.game.is_right(self.answers):
            return iter([])
        return mistakes_in(self.game.calls, self.answers, self.failure)


class NothingToLearn(Exception):
    """Ends the exam, since a fault stands in the way of the other rules."""


class Exam:
    """Puts one engine through every stage of games, and keeps an example of each fault."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.known = engine, KnownFaults()
        self.examples: list[Example] = []
        self.slowness = ""  # How the engine proved too slow, if it did.
        self.tried_rules = ["unreadable", "syntax"]  # The rules fully tried, even if broken.
        self.is_loaded = self.is_complete = False
        self.missing: list[str] = []
        self.unwritten: list[str] = []  # The functions that are missing, or have no code yet.

    def run(self) -> None:
        try:
            self.load()
            if "initialize_board" not in self.known.unjudged:
                self.go_through_stages()
            self.is_complete = True
        except NothingToLearn:
            pass
        except OutOfTime:
            self.slowness = f"it was still being checked after {MAX_SECONDS} seconds"

    def load(self) -> None:
        survey, reply = self.engine.survey, self.engine.ask(LOAD, is_traced=True)
        if mistake := next(mistakes_in(LOAD, reply.answers, reply.failure), None):
            self.examples.append(Example(mistake.symptom(), mistake, reply))
            raise NothingToLearn
        self.is_loaded = True
        self.tried_rules.append("functions")
        self.missing = [name for name in FUNCTIONS if name in reply.answers[0]]
        self.unwritten = [name for name in FUNCTIONS if name in self.missing + survey.unwritten]
        self.engine.source += self.stand_ins()
        # A function that needs a stub cannot be judged, unless the stub is only `check_status`.
        needed = set(self.unwritten) - {"check_status"}
        unready = [
            name for name in FUNCTIONS if needed.intersection(survey.names_reached_from(name))
        ]
        self.known.unjudged = {*self.unwritten, *unready}

    def stand_ins(self) -> str:
        return "".join(f"\n\ndef {it}(*_): return {STAND_INS.get(it)}\n" for it in self.unwritten)

    def go_through_stages(self) -> None:
        timed = self.require_speed()
        self.go_through(openings, [])
        if "move" in self.known.unjudged:
            return
        self.go_through(legal_moves, RULES_OF_LEGAL_MOVES)
        self.go_through(taken_squares, ["taken"])
        if self.sees_a_win():
            self.go_through(moves_after_the_end, ["game-over", "refused-move"])
        # The timed game is judged late, so that a stage gets the first chance to show a fault.
        if not self.examples and (mistake := self.known.first_new(timed.mistakes())):
            self.examples.append(example_of(mistake, [], self.engine, self.known))
            raise NothingToLearn
        if not self.unwritten:
            self.tried_rules += RULES_OF_ANY_CALL
            # A move to a non-square should be refused too, so faults in refusing are mended first.
            if not self.known.rules & REFUSALS.difference(ALLOWED):
                self.go_through(non_squares, ["non-square"])

    def sees_a_win(self) -> bool:
        """Tells whether the engine reports any win. If not, no move after the end is judged."""
        wins = (board for board in positions() if is_won(board))
        is_judged = "check_status" not in self.known.unjudged
        return is_judged and not self.known.misjudged.issuperset(wins)

    def require_speed(self) -> Played:
        """Plays one traced game, and ends the exam if the engine is too slow for all the rest."""
        rounds = [move + QUESTIONS for move in DRAWN[0]]
        game, answers, lines = Game.of("", rounds), [], 0.0
        self.engine.ask(LOAD)
        for calls in START, *rounds:
            reply = self.engine.ask(calls, is_traced=True)
            answers += reply.answers
            for trace in reply.traces[: len(reply.answers)]:
                lines += trace.count_of_lines + trace.seconds_slept * LINES_IN_A_SECOND_OF_SLEEP
            if lines > MAX_LINES_IN_A_CALL * len(game.calls):
                self.slowness = "one game sleeps too long, or runs over a million lines"
                raise NothingToLearn
            if reply.failure:
                break
        return Played(game, answers, reply.failure, [])

    def go_through(self, stage: Callable[[], Iterator[Game]], rules: list[str]) -> None:
        """Plays a stage's games until they show nothing new, and then counts its rules as tried."""
        while found := self.earliest_mistake(games_of(stage)):
            example = example_of(*found, self.engine, self.known)
            if example.rule in self.known.rules:  # Another round would find the same mistake.
                raise NothingToLearn
            self.examples.append(example)
            self.known.rules.add(example.rule)
            if example.rule == "non-square":
                return
            self.look_past(example)
        if not self.unwritten and not self.known.uninterpretable:
            self.tried_rules += rules

    def look_past(self, example: Example) -> None:
        """Prepares to go on in spite of a fault, or raises `NothingToLearn`."""
        last_call = example.mistake.calls[-1:]
        if example.rule in ("look", "turn") and example.rule in ALLOWED:
            self.known.unjudged.add(function_of(last_call))
        elif example.rule not in SURVIVABLE or example.mistake.is_win_on_empty_squares():
            raise NothingToLearn
        elif example.rule in ("win", "draw", "values") and last_call == STATUS:
            for played in self.play(games_of(statuses_alone)):
                for mistake in played.mistakes():
                    if mistake.calls[-1:] == STATUS and not mistake.has_right_meaning():
                        self.known.misjudged.add(mistake.board)
                if played.failure:
                    break

    def earliest_mistake(self, games: list[Game]) -> tuple[Mistake, list[str]] | None:
        """Finds the new mistake with the fewest marks on the board, and the games before it."""
        earliest = None
        for played in self.play(games):
            if earliest and earliest[0].depth() <= played.game.first_depth:
                break
            mistake = self.known.first_new(played.mistakes())
            if mistake and (not earliest or mistake.depth() < earliest[0].depth()):
                earliest = mistake, played.earlier
            if mistake and played.failure:
                break
        return earliest

    def play(self, games: list[Game]) -> Iterator[Played]:
        """Plays the games in a row, as people do. After a `reset` fault, each gets a new load."""
        reloads, done = "reset" in self.known.rules, 0
        while done < len(games):
            batch = games[done : done + GAMES_IN_A_BATCH]
            calls = [game.calls for game in batch]
            with_loads = [piece for game in calls for piece in (LOAD, game)]
            reply = self.engine.ask(*with_loads) if reloads else self.engine.ask(LOAD, *calls)
            start = 1  # The first answer is that of `LOAD`.
            for index, game in enumerate(batch):
                answers = reply.answers[start : start + len(game.calls)]
                failure = reply.failure if len(answers) < len(game.calls) else None
                yield Played(game, answers, failure, [] if reloads else calls[:index])
                start += len(game.calls) + (len(LOAD) if reloads else 0)
                done += 1
                if failure:
                    break
