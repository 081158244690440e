"""What an engine has earned."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from .cases import Attempt, Caller, all_cases, best_attempt
from .exam import Exam
from .findings import Finding
from .interface import function_of
from .referee import mistakes_in
from .settings import ALLOWED, OUT_OF, WEIGHTS, WORTH

# The rule that each part of the score tests. Allowing it with `--allow` gives the part away.
RULE_OF_PART = {"marks": "look", "turns": "turn", "taken": "taken", "new-game": "reset"}
RULE_OF_PART |= {"wins": "win", "draws": "draw", "game-over": "game-over"}
RULE_OF_PART |= {"quiet": "print-or-input"}
# The rules that cost nothing: those allowed, and those whose part has no weight.
FREE_RULES = {*ALLOWED, *(rule for part, rule in RULE_OF_PART.items() if WEIGHTS[part] == 0)}
# A fault that the exam finds, but no scored case shows, costs this share of its part.
RARE_FAULT = Fraction(1, 10)


class Score(NamedTuple):
    total: int  # All points are in hundredths.
    parts: dict[str, int]
    passes_a_case: bool


def is_only_noise(finding: Finding) -> bool:
    """Tells whether a finding is only of printing or input that made no call fail."""
    return finding.rule == "print-or-input" and not finding.calls


def costs_points(finding: Finding) -> bool:
    """Tells whether a finding lowers the score. Waiting for input does, even at weight 0."""
    is_weightless = finding.rule in FREE_RULES.difference(ALLOWED)
    is_waiting_for_input = finding.rule == "print-or-input" and not is_only_noise(finding)
    return finding.is_fault and (is_waiting_for_input or not is_weightless)


def score_of(exam: Exam, caller: Caller, findings: list[Finding]) -> Score:
    faults = [it for it in findings if it.is_fault and not is_only_noise(it)]
    # An engine that is right in every position would pass every case.
    shares = shares_of_cases(exam, caller) if faults else dict.fromkeys(WEIGHTS, Fraction(1))
    passes_a_case = any(shares.values())
    # The allowed parts and `quiet` earn points only if the engine passes some case.
    shares |= {
        part: Fraction(passes_a_case) for part, rule in RULE_OF_PART.items() if rule in ALLOWED
    }
    is_noisy = any(it.rule in ("print-or-input", "flood") for it in findings)
    shares["quiet"] = Fraction(passes_a_case and (not is_noisy or "print-or-input" in ALLOWED))
    is_all_earned = all(shares[part] == 1 for part in WEIGHTS if WEIGHTS[part] and part != "quiet")
    if is_all_earned and (rare := next(filter(costs_points, faults), None)):
        shares[part_to_pay(rare.rule)] *= 1 - RARE_FAULT
    whole = Fraction(sum(WEIGHTS[part] * shares[part] for part in WEIGHTS), sum(WEIGHTS.values()))
    parts = {part: points_for(shares[part], most) for part, most in WORTH.items()}
    return Score(points_for(whole, OUT_OF), parts, passes_a_case)


def shares_of_cases(exam: Exam, caller: Caller) -> dict[str, Fraction]:
    """Returns each part's share of its cases. Excused ones count only if another earns credit."""
    shares, has_any_credit = {}, False
    for part, cases in all_cases().items():
        earned = Fraction(0)
        for seed, case in enumerate(cases):
            exam.engine.seed = seed
            attempt = best_attempt(caller, case)
            has_any_credit |= attempt.credit > 0
            earned += 1 if attempt.credit == 1 or is_excused(exam, attempt) else attempt.credit
        shares[part] = earned / len(cases)
    return shares if has_any_credit else dict.fromkeys(shares, Fraction(0))


def is_excused(exam: Exam, attempt: Attempt) -> bool:
    """Tells whether a case was lost only to rules that cost nothing."""
    if not FREE_RULES:
        return False
    has_free_mistake = False
    for mistake in mistakes_in(attempt.calls, attempt.answers, None):
        symptom = mistake.symptom()
        if function_of(mistake.calls[-1]) in exam.unwritten:
            return False
        # These mistakes leave the engine's board as ours is, so the later answers still count.
        is_harmless = symptom in ("look", "turn") or mistake.has_right_meaning()
        if symptom in FREE_RULES and is_harmless:
            has_free_mistake = True
            continue
        causes = {symptom} - {"values"}  # Allowing `values` does not excuse a wrong meaning.
        causes |= {"reset"} if mistake.follows_another_game() else set()
        causes |= {"refused-move"} if mistake.follows_a_refusal() else set()
        return not causes.isdisjoint(FREE_RULES)
    return has_free_mistake


def part_to_pay(rule: str) -> str:
    """Names the part that a rule belongs to, or else the first that is worth something."""
    rule = {"refused-move": "taken"}.get(rule, rule)
    own = [part for part in WEIGHTS if RULE_OF_PART[part] == rule]
    return next((it for it in [*own, *WEIGHTS] if WEIGHTS[it] > 0 and it != "quiet"), "quiet")


def points_for(share: Fraction, most: int) -> int:
    """Returns a share of `most` in whole hundredths, but never rounds up to full marks."""
    return most if share == 1 else max(0, min(int(most * share + Fraction(1, 2)), most - 1))
