//! What each part has earned, and why not more.

use super::part::{Part, Weights};
use super::trial::Trial;
use crate::check::{Finding, Function, Report, Rule};

/// Of its part, for a fault that the check has found and no case has.
const UNSEEN_FAULT: f64 = 0.1;

pub struct Earned {
    pub part: Part,
    /// From 0 to 1.
    pub share: f64,
    /// Empty for a part that is earned in full.
    pub why_not_more: String,
}

/// In the order of [`Part::ALL`].
pub struct Tally(pub [Earned; 8]);

impl Tally {
    pub(super) fn full() -> Self {
        Self(Part::ALL.map(|part| Earned { part, share: 1.0, why_not_more: String::new() }))
    }

    /// From 0 to 1.
    pub fn total(&self, weights: &Weights) -> f64 {
        self.0.iter().map(|earned| earned.share * weights.share(earned.part)).sum()
    }

    /// By the cases, and by what the check has found beyond them.
    pub(super) fn of(trial: &Trial, report: &Report, allowed: &[Rule], weights: &Weights) -> Self {
        let mut tally = Self::of_cases(trial, report, allowed);
        for fault in &report.faults {
            if let Some(part) = part_of(fault) {
                tally.charge_if_full(part, fault);
            }
        }
        // Other faults, such as a crash, are paid for wherever they spoil a case.
        let mut with_cases = tally.0.iter().filter(|earned| earned.part != Part::Quiet);
        let has_paid = with_cases.any(|it| it.share < 1.0 && weights.share(it.part) > 0.0);
        if let Some(fault) = report.faults.iter().find(|fault| part_of(fault).is_none())
            && !has_paid
        {
            tally.charge_if_full(nearest_part(fault, weights), fault);
        }
        tally
    }

    pub(super) fn of_cases(trial: &Trial, report: &Report, allowed: &[Rule]) -> Self {
        // Silence, and what is allowed, earn nothing in code that does nothing.
        let works = trial.passes().next().is_some();
        Self(Part::ALL.map(|part| match part {
            Part::Quiet => quiet(works, trial, report, allowed),
            _ => share_of_cases(part, works, trial),
        }))
    }

    fn charge_if_full(&mut self, part: Part, fault: &Finding) {
        for earned in self.0.iter_mut().filter(|it| it.part == part && it.share == 1.0) {
            earned.share -= UNSEEN_FAULT;
            let rule = fault.rule.name();
            earned.why_not_more =
                format!("Its cases pass, but the full check found a fault ({rule}), shown below.");
        }
    }

    /// The `mended` tally less `most` of the whole, which is taken from the first parts that mending
    /// has helped. `None` if this one is no worse than that.
    pub(super) fn at_most_below(
        &self,
        mut mended: Self,
        most: f64,
        weights: &Weights,
    ) -> Option<Self> {
        let gain = mended.total(weights) - self.total(weights);
        if gain <= most + f64::EPSILON {
            return None;
        }
        let mut owed = most;
        for (earned, before) in mended.0.iter_mut().zip(&self.0) {
            let weight = weights.share(earned.part);
            let paid = owed.min((earned.share - before.share) * weight);
            if paid > f64::EPSILON {
                earned.share -= paid / weight;
                earned.why_not_more.insert_str(0, "It pays for the slip above. ");
                owed -= paid;
            }
        }
        Some(mended)
    }
}

fn share_of_cases(part: Part, works: bool, trial: &Trial) -> Earned {
    let outcomes: Vec<_> = trial.outcomes.iter().filter(|outcome| outcome.part == part).collect();
    let misses = outcomes.iter().filter_map(|outcome| outcome.miss.as_ref());
    let counted: Vec<_> = misses.filter(|miss| !(miss.is_allowed && works)).collect();
    let (failed, all) = (counted.len(), outcomes.len());
    let why_not_more = match counted.first() {
        Some(miss) => format!("{failed} of its {all} cases failed. {}", miss.example),
        None => String::new(),
    };
    Earned { part, share: (all - failed) as f64 / all as f64, why_not_more }
}

fn quiet(works: bool, trial: &Trial, report: &Report, allowed: &[Rule]) -> Earned {
    let noise = report.faults.iter().find(|fault| Part::of(fault.rule) == Some(Part::Quiet));
    let why_not_more = match noise {
        Some(fault) => fault.detail.clone(),
        None if !works => "No case of the other parts passes yet.".into(),
        None if trial.has_printed && !allowed.contains(&Rule::PrintOrInput) => {
            "It printed something.".into()
        }
        None => String::new(),
    };
    Earned {
        part: Part::Quiet,
        share: if why_not_more.is_empty() { 1.0 } else { 0.0 },
        why_not_more,
    }
}

fn part_of(fault: &Finding) -> Option<Part> {
    let is_won = fault.board.is_some_and(|board| board.check_status().winner().is_some());
    match fault.rule {
        Rule::RefusedMove if is_won => Some(Part::GameOver),
        rule => Part::of(rule),
    }
}

/// That of the function that went wrong, or if it counts for nothing, the first that counts.
fn nearest_part(fault: &Finding, weights: &Weights) -> Part {
    let own = match fault.function {
        Some(Function::InitializeBoard) => Part::NewGame,
        Some(Function::CurrentPlayer) => Part::Turns,
        Some(Function::CheckStatus) => Part::Wins,
        Some(Function::Look | Function::Move) | None => Part::Marks,
    };
    [own].into_iter().chain(Part::ALL).find(|&part| weights.share(part) > 0.0).unwrap_or(own)
}
