"""Shrinks a mistake to an example: calls that show it, of which none can be left out."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .engine import Engine
from .interface import LOAD, QUESTIONS
from .known import KnownFaults
from .referee import Mistake, mistakes_in
from .reply import Reply

MAX_TRIES = 3000  # The replays that shrinking one mistake may take.
MAX_CALLS_FOR_PAIRS = 24  # With more calls than this, leaving out each pair is not tried.
SEEDS = [7, 6, 5, 4, 3, 2, 1, 0]  # The usual seed comes last, so that it stays in force.


class Example(NamedTuple):
    rule: str
    mistake: Mistake
    reply: Reply  # The driver's reply, with the lines that each call ran.


def example_of(seen: Mistake, earlier: list[str], engine: Engine, known: KnownFaults) -> Example:
    """Finds the shortest calls that show a mistake again, if need be after the `earlier` games."""

    def judged(calls: str, reply: Reply) -> Mistake | None:
        return known.first_new(mistakes_in(LOAD + calls, reply.answers, reply.failure))

    def replay(calls: str) -> Mistake | None:
        return judged(calls, engine.ask(LOAD, calls))

    def depends_on_chance(mistake: Mistake) -> bool:
        if not isinstance(mistake.got, str):  # Only wrong answers are tried, and not failures.
            return False
        outcomes = set()
        for seed in SEEDS:
            engine.seed = seed
            outcomes.add(replay(mistake.calls))
        return len(outcomes) > 1

    again = (replay(history + seen.calls) for history in histories(earlier))
    whole = next((it for it in again if it and it.symptom() == seen.symptom()), None)
    if whole and not depends_on_chance(whole):
        for candidate in shrunk(whole, replay), whole:
            if candidate.rule() != "non-square":  # That rule is only a note, and needs no proof.
                engine.stop()  # Loading the file anew is quick, but only a new process is proof.
            reply = engine.ask(LOAD, candidate.calls, is_traced=True)
            proved = judged(candidate.calls, reply)
            if proved and proved.symptom() == candidate.symptom():
                return Example(proved.rule(), proved, reply)
    rule = "non-square" if seen.rule() == "non-square" else "unrepeatable"
    return Example(rule, seen, engine.ask(LOAD, seen.calls, is_traced=True))


def histories(earlier: list[str]) -> Iterator[str]:
    """Yields the calls of the last 0, 1, 3, 7 and so on of the earlier games, up to all of them."""
    for power in range(len(earlier).bit_length() + 1):
        yield "".join(earlier[max(0, len(earlier) - 2**power + 1) :])


def shrunk(mistake: Mistake, replay: Callable[[str], Mistake | None]) -> Mistake:
    """Returns a mistake of the same kind, in which no call can be left out."""
    tries = iter(range(MAX_TRIES))  # Every `zip` below draws on this one supply.
    # Another last question may show the fault sooner. Its symptom differs, so rules are compared.
    for shorter_ones, kind in (cuts, Mistake.symptom), (other_endings, Mistake.rule):
        while True:
            found = (replay(calls) for calls, _ in zip(shorter_ones(mistake.calls), tries))
            shorter = next((it for it in found if it and kind(it) == kind(mistake)), None)
            if not shorter:
                break
            mistake = shorter
    return mistake


def cuts(calls: str) -> Iterator[str]:
    """Yields the calls with some left out, large cuts first. The first and last calls stay."""
    first, middle, last = calls[:1], calls[1:-1], calls[-1:]
    unasked = "".join(call for call in middle if call not in QUESTIONS)
    if unasked != middle:
        yield first + unasked + last
    length = len(middle)
    while length:
        for start in range(0, len(middle), length):
            yield first + middle[:start] + middle[start + length :] + last
        length = (length + 1) // 2 if length > 1 else 0
    # Moves mostly have to go two at a time, to keep each mark its player's.
    if len(calls) <= MAX_CALLS_FOR_PAIRS:
        for a, b in itertools.combinations(range(len(middle)), 2):
            yield first + middle[:a] + middle[a + 1 : b] + middle[b + 1 :] + last


def other_endings(calls: str) -> Iterator[str]:
    """Leaves out one call, and ends with each question in turn."""
    for cut, question in itertools.product(range(1, len(calls) - 1), QUESTIONS):
        yield calls[:cut] + calls[cut + 1 : -1] + question
