"""What an engine has earned, and the one fault to mend first."""

from __future__ import annotations

from typing import NamedTuple

from .cases import DRAWN, Attempt, Case, Lost, all_cases
from .engine import Crash, Engine
from .interface import MOVES, QUESTIONS, START
from .referee import Mistake, Referee
from .settings import ALLOWED, WORTH

# The rule whose `--allow` makes a part free.
RULE_OF_PART = {"marks": "look", "turns": "turn", "taken": "taken", "new-game": "reset"}
RULE_OF_PART |= {"wins": "win", "draws": "draw", "game-over": "game-over"}
RULE_OF_PART |= {"quiet": "print-or-input"}
# A fault that no case shows costs this share of its part.
RARE_FAULT = 0.1
MOST_LINES_IN_A_CALL = 10_000  # On average.
TOO_SLOW = "The functions must answer at once. Look for a sleep or a very long loop."


class Score(NamedTuple):
    points: dict[str, int]  # For each part, in hundredths.
    working: list[str]  # The parts in which a case earned something.
    fault: Mistake | str | None  # A sentence, where no calls are needed to show it.


def score(engine: Engine, is_known_to_be_right: bool) -> Score:
    """It raises a Crash if the file cannot be loaded."""
    worthless = [RULE_OF_PART[part] for part in WORTH if WORTH[part] == 0]
    referee = Referee(engine, ALLOWED + worthless)
    opening = referee.replay([START, *QUESTIONS], 0)
    fault: Mistake | str | None = opening and referee.shortened(opening, 0)
    shares, working = {}, []
    for part, cases in all_cases().items():
        credits = []
        for seed, case in enumerate(cases):
            attempt = best_attempt(engine, case, seed)
            if attempt.credit > 0 and part not in working:
                working.append(part)
            if attempt.credit < 1 and (referee.allowed or not fault):
                if mistake := referee.replay(attempt.calls, seed):
                    fault = fault or referee.shortened(mistake, seed)
                elif referee.has_overlooked:
                    attempt.credit = 1
            credits.append(attempt.credit)
        shares[part] = 1 if RULE_OF_PART[part] in ALLOWED else sum(credits) / len(credits)

    is_all_earned = all(share == 1 or WORTH[part] == 0 for part, share in shares.items())
    if is_all_earned and not engine.unwritten:
        fault = fault or slowness(referee) or (None if is_known_to_be_right else referee.sweep())
        if fault:
            shares[part_to_pay(fault)] = 1 - RARE_FAULT
    noise = None if "print-or-input" in referee.allowed else noise_of(engine)
    shares["quiet"] = 0 if noise else 1
    # Silence, and what is allowed, earn nothing in code that does nothing.
    points = {part: points_for(part, shares[part] if working else 0) for part in WORTH}
    return Score(points, working, fault or noise)


def best_attempt(engine: Engine, case: Case, seed: int) -> Attempt:
    attempts = []
    for way in case:
        engine.restart(seed)
        attempts.append(attempt := Attempt(engine))
        try:
            attempt.ask(START)
            way(attempt)
            break
        except (Lost, Crash):
            attempt.credit = 0
    return max(attempts, key=lambda attempt: attempt.credit)


def slowness(referee: Referee) -> Mistake | str | None:
    """Counts the lines that one game runs, since every position would take a slow engine hours."""
    calls = [START, *(call for square in DRAWN[0] for call in [MOVES[square], *QUESTIONS])]
    referee.engine.restart(0)
    counter = referee.engine.counter
    counter.lines, counter.counts_every_call = 0, True
    mistake = referee.watch(calls)
    counter.counts_every_call = False
    if mistake:
        return referee.shortened(mistake, 0)
    return TOO_SLOW if counter.lines > MOST_LINES_IN_A_CALL * len(calls) else None


def part_to_pay(fault: Mistake | str) -> str:
    """The part that the fault lies in, or if that is worth nothing, the first that is."""
    rule = "" if isinstance(fault, str) else fault.rule
    if isinstance(fault, Mistake) and fault.calls.count(START) > 1:
        rule = "reset"
    own = [part for part in WORTH if RULE_OF_PART[part] == rule]
    return next((part for part in [*own, *WORTH] if WORTH[part] > 0 and part != "quiet"), "marks")


def noise_of(engine: Engine) -> str | None:
    for line, name in engine.file.survey.talk():
        return f"Line {line} calls {name}. Talking is the presentation's job, so take it out."
    if engine.printed_at:
        return f"It prints on {engine.printed_at}. Talking is the presentation's job."
    return None


def points_for(part: str, share: float) -> int:
    """Rounding never makes a part whole."""
    most = WORTH[part]
    return most if share == 1 else max(0, min(int(most * share + 0.5), most - 1))
