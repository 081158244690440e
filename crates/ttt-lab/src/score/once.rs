//! Faults that spoil the cases of many parts, and how each comes to be paid for once.

use super::part::Part;
use super::trial::{Runner, Trial};
use crate::check::{Leniency, Slip};

// docs/checker.md states this.
const MOST_SUSPECTS_TRIED: usize = 12;

/// Slips of the pen, and the trial with them all mended.
pub struct Mended {
    pub slips: Vec<Slip>,
    pub trial: Trial,
}

/// Mends whichever suspect makes the most cases pass, for as long as one helps.
pub fn mend(runner: &mut Runner, as_written: &Trial) -> Option<Mended> {
    let mut suspects = runner.suspects();
    suspects.truncate(MOST_SUSPECTS_TRIED);
    let mut mended = Mended { slips: Vec::new(), trial: as_written.clone() };
    while let Some(better) = with_one_more(runner, &mended, &suspects) {
        suspects.retain(|suspect| !better.slips.contains(suspect));
        mended = better;
    }
    if mended.slips.is_empty() { None } else { Some(mended) }
}

fn with_one_more(runner: &mut Runner, so_far: &Mended, suspects: &[Slip]) -> Option<Mended> {
    let mut best = None;
    let mut to_beat = so_far.trial.passes().count();
    for suspect in suspects {
        if to_beat == so_far.trial.outcomes.len() {
            break;
        }
        let mut slips = so_far.slips.clone();
        slips.push(suspect.clone());
        if let Ok(trial) = runner.trial(Leniency { mended: slips.clone(), ..Leniency::default() })
            && trial.passes().count() > to_beat
        {
            to_beat = trial.passes().count();
            best = Some(Mended { slips, trial });
        }
    }
    best
}

/// A `move` that asks a wrong `check_status` spoils the cases that are not about the status.
/// Gives a sentence if that was so.
pub fn excuse_status(runner: &mut Runner, trial: &mut Trial) -> Option<String> {
    let mut failed = trial.outcomes.iter().filter(|outcome| outcome.miss.is_some());
    if failed.all(|outcome| matches!(outcome.part, Part::Wins | Part::Draws | Part::GameOver)) {
        return None;
    }
    let mut helped = runner.trial(Leniency { hides_status: true, ..Leniency::default() }).ok()?;
    // What is hidden from `move` is not the cause of a move after the end.
    for (outcome, own) in helped.outcomes.iter_mut().zip(&trial.outcomes) {
        if outcome.part == Part::GameOver && outcome.miss.is_some() {
            outcome.clone_from(own);
        }
    }
    let sentence = "check_status misled move, so the cases were also tried without its answers.";
    trial.gain_from(helped).then(|| sentence.into())
}

/// A turn that never passes spoils the cases that are not about the turn.
/// Gives a sentence if that was so.
pub fn excuse_turn(runner: &mut Runner, trial: &mut Trial) -> Option<String> {
    if trial.passes().any(|part| part == Part::Turns) {
        return None;
    }
    let mut helped = runner.trial(Leniency { passes_turn: true, ..Leniency::default() }).ok()?;
    if helped.passes().all(|part| part != Part::Turns) {
        return None;
    }
    for (outcome, own) in helped.outcomes.iter_mut().zip(&trial.outcomes) {
        if outcome.part == Part::Turns {
            outcome.clone_from(own);
        }
    }
    let sentence = "The turn never passes, so the other parts were tried with it passed for you.";
    trial.gain_from(helped).then(|| sentence.into())
}

pub fn in_words(slip: &Slip) -> String {
    match slip {
        Slip::Word { line, found, meant } => format!("Line {line} has {found} for {meant}."),
        Slip::Global { function, variables } => {
            format!("{function} lacks `global {}`.", variables.join(", "))
        }
        Slip::Clash { name } => {
            format!("{name} is a function and also a variable: give the variable another name.")
        }
        Slip::Leftover { line } => {
            format!("Line {line} still has the starter's `raise NotImplementedError`: delete it.")
        }
        Slip::Rows { line } => format!("Line {line} makes one list, and uses it for every row."),
        Slip::Indices { line } => format!("Line {line} has the row and the column swapped."),
        Slip::Unset { variable, value } => {
            format!("initialize_board lacks `{variable} = {value}`.")
        }
    }
}
