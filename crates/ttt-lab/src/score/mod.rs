//! How much of the lab a file does.
//!
//! Each `part` has fixed `cases`, and earns the share that pass in a `trial`. The `tally` adds what
//! the exhaustive check has found. Some faults spoil the cases of many parts, and are paid for `once`.

mod cases;
mod game;
mod judge;
mod once;
mod part;
mod tally;
mod trial;
mod unscored;

use std::path::Path;

use once::Mended;
pub use part::{Part, Weights};
pub(crate) use tally::Tally;
use trial::{Runner, Trial};
pub(crate) use unscored::Unscored;

use crate::check::{Checker, Leniency, Report, Rule};

// docs/checker.md states these.
/// Of the whole score.
const MOST_FOR_A_SLIP: f64 = 0.1;
const LOW_FOR_FINISHED_WORK: f64 = 0.5;

pub(crate) struct Score {
    pub tally: Tally,
    /// A sentence for each fault that cost less than the cases that it spoilt.
    pub paid_once: Vec<String>,
    /// What a person should weigh, since the score may say too little for the work.
    pub doubt: Option<String>,
    /// The parts in which the file, as it is, passed a case.
    seen_working: Vec<Part>,
}

impl Score {
    /// `report` is the same file's, from the same `checker`.
    pub fn of(
        checker: &Checker,
        file: &Path,
        report: &Report,
        weights: &Weights,
    ) -> Result<Self, Unscored> {
        let mut score = Self {
            tally: Tally::full(),
            paid_once: Vec::new(),
            doubt: None,
            seen_working: Part::ALL.into(),
        };
        if let Some(concern) = report.concern {
            let fault = report.faults.iter().find(|fault| fault.rule != Rule::PrintOrInput);
            return Err(Unscored::of_concern(concern, fault.map_or("", |fault| &fault.detail)));
        }
        // The check has tried all that the cases would.
        if report.is_flawless() {
            return Ok(score);
        }
        if let Some(fault) =
            report.faults.iter().find(|it| matches!(it.rule, Rule::Syntax | Rule::Unreadable))
        {
            let reason = format!("It cannot be loaded. {}", fault.detail);
            return Err(Unscored { reason, concern: None });
        }
        let mut runner = Runner::start(checker, file, report)?;
        let mut trial = runner.trial(Leniency::default())?;
        score.seen_working = trial.passes().collect();
        if report.passed {
            return Ok(score);
        }
        let mended = once::mend(&mut runner, &trial);
        score.paid_once.extend(once::excuse_turn(&mut runner, &mut trial));
        score.paid_once.extend(once::excuse_status(&mut runner, &mut trial));
        score.tally = Tally::of(&trial, report, &checker.allowed, weights);
        score.doubt = doubt(&trial);

        if let Some(Mended { slips, trial }) = mended {
            let mended = Tally::of_cases(&trial, report, &checker.allowed);
            let most = MOST_FOR_A_SLIP * slips.len() as f64;
            if let Some(tally) = score.tally.at_most_below(mended, most, weights) {
                score.tally = tally;
                score.paid_once = slips.iter().map(once::in_words).collect();
                score.doubt = doubt(&trial);
            }
        }
        let is_finished = report.faults().all(|rule| rule != Rule::Functions);
        if is_finished && score.tally.total(weights) < LOW_FOR_FINISHED_WORK {
            let doubt = "It is finished, yet earns under half. One fault may spoil many parts.";
            score.doubt.get_or_insert(doubt.into());
        }
        Ok(score)
    }
}

/// The check finds no fault with a rule that it could never put to the test. This tells whether the
/// rule was also seen to be kept.
pub(crate) fn bears_out(score: Option<&Score>, rule: Rule) -> bool {
    let seen_working = score.map_or(&[][..], |score| &score.seen_working);
    match Part::of(rule) {
        Some(Part::Quiet) => true,
        Some(part) => seen_working.contains(&part),
        None if rule == Rule::Asking => !seen_working.is_empty(),
        None => true,
    }
}

fn doubt(trial: &Trial) -> Option<String> {
    let misses = trial.outcomes.iter().filter_map(|outcome| outcome.miss.as_ref());
    let crashes: Vec<_> = misses.filter_map(|miss| miss.crash.as_ref()).collect();
    let times = |crash: &String| crashes.iter().filter(|&&other| other == crash).count();
    if let Some(crash) = crashes.iter().find(|crash| 3 * times(crash) > trial.outcomes.len()) {
        Some(format!("One crash ends many of the cases. {crash}"))
    } else if trial.passes().next().is_none() {
        Some("It passes no case.".into())
    } else {
        None
    }
}
