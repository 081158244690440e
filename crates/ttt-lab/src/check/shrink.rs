//! Cuts the calls that led to a wrong answer down to those that matter.

use std::time::Duration;

use super::call::Call;
use super::clock::awake;
use super::judge::Judge;
use super::mismatch::Mismatch;
use super::program::Program;
use super::scripts::observe;

/// How long one call may take before it counts as endless.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// The same while shrinking, where an endless loop is met many times.
pub const SHORT_PATIENCE: Duration = Duration::from_millis(100);
const TIME_TO_SHRINK: Duration = Duration::from_secs(4);
/// Trying every pair of calls is worth it only for a list this short.
const MOST_CALLS_FOR_PAIRS: usize = 24;

/// Gives calls that show the same fault in a new process, none of which can be spared.
/// `earlier` holds the calls that the same loaded file had answered before `seen`'s.
pub fn shrink(
    program: &mut Program<'_>,
    judge: &Judge,
    earlier: &[Call],
    seen: &Mismatch,
) -> Option<Mismatch> {
    let mut attempt = |calls: Vec<Call>| first_mismatch(program, judge, &calls, SHORT_PATIENCE);
    let is_alike = |found: &Mismatch| found.symptom() == seen.symptom();
    let mut with_history = histories(earlier).map(|history| [history, &seen.calls].concat());
    let whole = with_history.find_map(|calls| attempt(calls).filter(is_alike))?;

    let deadline = awake() + TIME_TO_SHRINK;
    let in_time = |_: &Vec<Call>| awake() < deadline;
    let mut best = whole.clone();
    loop {
        let tried = cuts(&best.calls).take_while(in_time);
        let Some(shorter) = tried.filter_map(&mut attempt).find(is_alike) else { break };
        best = shorter;
    }
    loop {
        let tried = other_endings(&best.calls).take_while(in_time);
        let has_same_cause = |found: &Mismatch| found.cause() == best.cause();
        let Some(shorter) = tried.filter_map(&mut attempt).find(has_same_cause) else { break };
        best = shorter;
    }
    // Loading the file anew is quick, but only a new process proves the example.
    [best, whole].into_iter().find_map(|example| {
        program.stop();
        let again = first_mismatch(program, judge, &example.calls, PATIENCE);
        again.filter(|found| found.symptom() == example.symptom())
    })
}

fn first_mismatch(
    program: &mut Program<'_>,
    judge: &Judge,
    calls: &[Call],
    patience: Duration,
) -> Option<Mismatch> {
    let answers = program.run_alone(calls, patience).ok()?;
    judge.first_mismatch(calls, answers)
}

/// Whether a wrong status comes out differently when `check_status` has been asked more often.
pub fn depends_on_asking(program: &mut Program<'_>, example: &Mismatch) -> bool {
    let Ok(got) = &example.got else { return false };
    let mut answers_to = |calls: Vec<Call>| {
        let answers = program.run_alone(&calls, PATIENCE).ok()?;
        answers.trouble.is_none().then_some(answers.values)
    };
    let lead_up = &example.calls[..example.calls.len() - 1];
    let asking_throughout = lead_up.iter().flat_map(|&call| [call, Call::CheckStatus]).collect();
    let asking_again = [&example.calls[..], &[Call::CheckStatus; 12]].concat();
    let Some(throughout) = answers_to(asking_throughout) else { return false };
    let Some(again) = answers_to(asking_again) else { return false };
    throughout.last().is_some_and(|status| status != got)
        || again[example.calls.len()..].iter().any(|status| status != got)
}

/// None of the earlier games, then the last 1, 3, 7 and so on, then all of them.
fn histories(earlier: &[Call]) -> impl Iterator<Item = &[Call]> {
    let is_start = |&index: &usize| earlier.get(index).is_none_or(|&call| call == Call::Initialize);
    let starts = (0..=earlier.len()).rev().filter(is_start).zip(1_usize..);
    let tried = starts.filter(|&(start, count)| start == 0 || count.is_power_of_two());
    tried.map(|(start, _)| &earlier[start..])
}

/// The calls less one, ending in each question in turn: another may show the same fault sooner.
fn other_endings(calls: &[Call]) -> impl Iterator<Item = Vec<Call>> {
    let last = calls.len() - 1;
    (1..last).flat_map(move |cut| {
        observe().map(move |question| [&calls[..cut], &calls[cut + 1..last], &[question]].concat())
    })
}

/// The calls with some left out, boldest cut first. The first and the last always stay.
fn cuts(calls: &[Call]) -> impl Iterator<Item = Vec<Call>> {
    let last = calls.len() - 1;
    let lengths = std::iter::successors(Some(last.saturating_sub(1)), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    });
    let runs = lengths.filter(|&length| length > 0).flat_map(move |length| {
        (1..last)
            .step_by(length)
            .map(move |from| [&calls[..from], &calls[last.min(from + length)..]].concat())
    });
    // Moves mostly have to go two at a time, to keep each mark its player's.
    let end = if calls.len() <= MOST_CALLS_FOR_PAIRS { last } else { 0 };
    let pairs = (1..end).flat_map(move |a| {
        (a + 1..end).map(move |b| [&calls[..a], &calls[a + 1..b], &calls[b + 1..]].concat())
    });
    runs.chain(pairs)
}
