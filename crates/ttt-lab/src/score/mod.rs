//! How much of the lab a file does.
//!
//! Each `part` has fixed `cases`, and earns the share that pass in a `trial`. The `tally` adds what
//! the exhaustive check has found. A slip of the pen can spoil every case, so the file is also tried
//! with each mended, and pays for it once. So can a wrong `check_status` that `move` asks, so the file
//! is also tried without that asking.

mod cases;
mod game;
mod judge;
mod part;
mod tally;
mod trial;
mod unscored;

use std::path::Path;

pub use part::{Part, Weights};
pub(crate) use tally::Tally;
use trial::{Runner, Trial};
pub(crate) use unscored::Unscored;

use crate::check::{Checker, Leniency, Report, Rule, Slip};

// docs/checker.md states these.
/// Of the whole score.
const MOST_FOR_A_SLIP: f64 = 0.1;
const LOW_FOR_FINISHED_WORK: f64 = 0.5;
const MOST_SUSPECTS_TRIED: usize = 12;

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
        let as_written = runner.trial(Leniency::default())?;
        score.seen_working = as_written.passes().collect();
        if report.passed {
            return Ok(score);
        }
        let mended = mend(&mut runner, &as_written);
        let trial = apart_from_status(&mut runner, as_written);
        if trial.passes().count() > score.seen_working.len() {
            let sentence =
                "check_status misled move, so the cases were also tried without its answers.";
            score.paid_once.push(sentence.into());
        }
        score.tally = Tally::of(&trial, report, &checker.allowed, weights);
        score.doubt = doubt(&trial);

        if let Some((slips, trial)) = mended {
            let mended = Tally::of_cases(&trial, report, &checker.allowed);
            let most = MOST_FOR_A_SLIP * slips.len() as f64;
            if let Some(tally) = score.tally.at_most_below(mended, most, weights) {
                score.tally = tally;
                score.paid_once = slips.iter().map(in_words).collect();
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

/// The suspects whose mending makes more cases pass, and the trial with them all mended.
fn mend(runner: &mut Runner, as_written: &Trial) -> Option<(Vec<Slip>, Trial)> {
    let mut slips = Vec::new();
    let mut best = None;
    for suspect in runner.suspects().into_iter().take(MOST_SUSPECTS_TRIED) {
        let to_beat = best.as_ref().unwrap_or(as_written).passes().count();
        let with_suspect = [&slips[..], &[suspect]].concat();
        let leniency = Leniency { mended: with_suspect.clone(), ..Leniency::default() };
        if let Ok(trial) = runner.trial(leniency)
            && trial.passes().count() > to_beat
        {
            slips = with_suspect;
            best = Some(trial);
        }
    }
    Some((slips, best?))
}

/// A `move` that asks a wrong `check_status` spoils the cases that are not about the status.
fn apart_from_status(runner: &mut Runner, as_written: Trial) -> Trial {
    let mut failed = as_written.outcomes.iter().filter(|outcome| outcome.miss.is_some());
    if failed.all(|outcome| matches!(outcome.part, Part::Wins | Part::Draws | Part::GameOver)) {
        return as_written;
    }
    match runner.trial(Leniency { hides_status: true, ..Leniency::default() }) {
        Ok(without_status) => as_written.or(without_status),
        Err(_) => as_written,
    }
}

fn in_words(slip: &Slip) -> String {
    match slip {
        Slip::Word { line, found, meant } => format!("Line {line} has {found} for {meant}."),
        Slip::Global { function, variables } => {
            format!("{function} lacks `global {}`.", variables.join(", "))
        }
        Slip::Leftover { line } => {
            format!("Line {line} still has the starter's `raise NotImplementedError`: delete it.")
        }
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
