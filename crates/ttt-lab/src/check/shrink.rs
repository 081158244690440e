//! Cuts the calls that led to a wrong answer down to those that matter.

use std::time::Duration;

use super::call::Call;
use super::clock::awake;
use super::judge::{Judge, Mismatch};
use super::python::Student;
use super::scripts::observe;

/// How long one call may take before it counts as endless.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// The same while shrinking, where an endless loop is met many times.
const SHORT_PATIENCE: Duration = Duration::from_millis(100);
const TIME_TO_SHRINK: Duration = Duration::from_secs(4);
/// Trying every pair of calls is worth it only for a list this short.
const MOST_CALLS_FOR_PAIRS: usize = 24;

/// Gives calls that show the same fault in a new process, none of which can be spared.
/// `earlier` holds the calls that the same loaded file had answered before `seen`'s.
pub fn shrink(
    student: &mut Student<'_>,
    judge: &Judge,
    earlier: &[Call],
    seen: &Mismatch,
) -> Option<Mismatch> {
    let attempt = |student: &mut Student<'_>, calls: Vec<Call>, patience| {
        let scripts = [calls];
        let answers = student.run(&scripts, true, patience).ok()?.pop()?;
        judge.first_mismatch(&scripts[0], answers)
    };
    let is_alike = |found: &Mismatch| found.symptom() == seen.symptom();
    let whole = histories(earlier).find_map(|history| {
        attempt(student, [history, &seen.calls].concat(), SHORT_PATIENCE).filter(is_alike)
    })?;

    let (mut best, deadline) = (whole.clone(), awake() + TIME_TO_SHRINK);
    let in_time = |_: &Vec<Call>| awake() < deadline;
    while let Some(shorter) = cuts(&best.calls.clone())
        .take_while(in_time)
        .find_map(|calls| attempt(student, calls, SHORT_PATIENCE).filter(is_alike))
    {
        best = shorter;
    }
    while let Some(shorter) =
        other_endings(&best.calls.clone()).take_while(in_time).find_map(|calls| {
            attempt(student, calls, SHORT_PATIENCE).filter(|found| found.cause() == best.cause())
        })
    {
        best = shorter;
    }
    // Loading the file anew is quick, but only a new process proves the example.
    [best, whole].into_iter().find_map(|example| {
        student.stop();
        let symptom = example.symptom();
        attempt(student, example.calls, PATIENCE).filter(|found| found.symptom() == symptom)
    })
}

/// Whether a wrong status comes out differently when `check_status` has been asked more often.
pub fn depends_on_asking(student: &mut Student<'_>, example: &Mismatch) -> bool {
    let after_each = example.calls.iter().flat_map(|&call| [call, Call::CheckStatus]);
    let again = example.calls.iter().copied().chain([Call::CheckStatus; 12]);
    let scripts = [after_each.take(2 * example.calls.len() - 2).collect(), again.collect()];
    let (Ok(got), Ok(answers)) = (&example.got, student.run(&scripts, true, PATIENCE)) else {
        return false;
    };
    let [after_each, again] = [0, 1].map(|index| &answers[index].values);
    let mut statuses = after_each.last().into_iter().chain(again.iter().skip(example.calls.len()));
    answers.iter().all(|it| it.trouble.is_none()) && statuses.any(|status| status != got)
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
