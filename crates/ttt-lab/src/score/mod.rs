//! How much of the lab a file does.
//!
//! Each `part` has fixed `cases`, and earns the share that pass in a `trial`. The `tally` adds what
//! the exhaustive check has found. A slip of the pen can spoil every case, so the file is also tried
//! with each mended, and pays for it once.

mod cases;
mod game;
mod part;
mod tally;
mod trial;

use std::path::Path;
use std::time::Duration;

pub use part::{Part, Weights};
pub(crate) use tally::Tally;
pub(crate) use trial::Unscored;
use trial::{Limits, Trial};

use crate::check::{Checker, PATIENCE, Report, Rule, SHORT_PATIENCE, Slip, awake};

// docs/checker.md states these.
/// Of the whole score.
const MOST_FOR_A_SLIP: f64 = 0.1;
const TIME_FOR_THE_CASES: Duration = Duration::from_secs(60);
const MOST_SUSPECTS_TRIED: usize = 12;

pub(crate) struct Score {
    pub tally: Tally,
    /// A sentence for each slip that cost less than the cases that it spoilt.
    pub slips: Vec<String>,
    /// What happened, if one crash ends most of the cases.
    common_crash: Option<String>,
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
            slips: Vec::new(),
            common_crash: None,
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
        // The check has waited in full for one endless loop, and the cases may meet it many times.
        let loops = report.faults().any(|rule| rule == Rule::EndlessLoop);
        let one_call = if loops { SHORT_PATIENCE } else { PATIENCE };
        let limits = Limits { one_call, deadline: awake() + TIME_FOR_THE_CASES };
        let as_written = Trial::run(checker, file, &[], limits)?;
        score.seen_working = as_written.passes().collect();
        if report.passed {
            return Ok(score);
        }
        score.tally = Tally::of(&as_written, report, &checker.allowed, weights);
        score.common_crash = common_crash(&as_written);

        if let Some((slips, trial)) = mend(checker, file, &as_written, limits) {
            let mended = Tally::of_cases(&trial, report, &checker.allowed);
            let most = MOST_FOR_A_SLIP * slips.len() as f64;
            if let Some(tally) = score.tally.at_most_below(mended, most, weights) {
                score.tally = tally;
                score.slips = slips.iter().map(in_words).collect();
                score.common_crash = common_crash(&trial);
            }
        }
        Ok(score)
    }

    /// What a person should weigh, since the score may say too little for the work.
    pub fn doubt(&self) -> Option<String> {
        match &self.common_crash {
            Some(crash) => Some(format!("One crash ends most of the cases. {crash}")),
            None if self.tally.0.iter().all(|earned| earned.share == 0.0) => {
                Some("It passes no case.".into())
            }
            None => None,
        }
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

/// The suspects whose mending makes more cases pass, and the trial with them all mended.
fn mend(
    checker: &Checker,
    file: &Path,
    as_written: &Trial,
    limits: Limits,
) -> Option<(Vec<Slip>, Trial)> {
    let mut slips = Vec::new();
    let mut best = None;
    for suspect in as_written.suspects.iter().take(MOST_SUSPECTS_TRIED) {
        let to_beat = best.as_ref().unwrap_or(as_written).passes().count();
        let with_suspect = [&slips[..], std::slice::from_ref(suspect)].concat();
        if let Ok(trial) = Trial::run(checker, file, &with_suspect, limits)
            && trial.passes().count() > to_beat
        {
            slips = with_suspect;
            best = Some(trial);
        }
    }
    Some((slips, best?))
}

fn in_words(Slip { line, found, meant }: &Slip) -> String {
    if meant.is_empty() {
        format!("Line {line} still has the starter's `{found}`: delete it.")
    } else {
        format!("Line {line} has {found} for {meant}.")
    }
}

fn common_crash(trial: &Trial) -> Option<String> {
    let misses = trial.outcomes.iter().filter_map(|outcome| outcome.miss.as_ref());
    let crashes: Vec<_> = misses.filter_map(|miss| miss.crash.as_ref()).collect();
    let times = |crash: &String| crashes.iter().filter(|&&other| other == crash).count();
    crashes.iter().copied().find(|crash| 2 * times(crash) > trial.outcomes.len()).cloned()
}
