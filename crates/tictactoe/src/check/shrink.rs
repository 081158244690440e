//! Cuts the calls that led to a wrong answer down to those that matter.

use std::time::{Duration, Instant};

use super::call::Call;
use super::judge::{Judge, Mismatch};
use super::python::Student;

/// How long one call may take before it counts as endless.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// The same while shrinking, where an endless loop is met many times.
const SHORT_PATIENCE: Duration = Duration::from_millis(100);
const TIME_TO_SHRINK: Duration = Duration::from_secs(4);
/// Trying every pair of calls is worth it only for a list this short.
const MOST_CALLS_FOR_PAIRS: usize = 24;

/// Gives calls that show the same symptom in a new process, none of which can be spared.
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
        judge.first_mismatch(&scripts[0], answers).filter(|found| found.symptom() == seen.symptom())
    };
    // Alone if possible, else after 1, 2, 4... of the games before it.
    let starts: Vec<_> = (0..=earlier.len())
        .rev()
        .filter(|&i| earlier.get(i).is_none_or(|&call| call == Call::Initialize))
        .collect();
    let reaches = (0..usize::BITS)
        .map(|power| (1 << power) - 1)
        .take_while(|&games| games < starts.len() - 1);
    let whole = reaches.chain([starts.len() - 1]).find_map(|games| {
        attempt(student, [&earlier[starts[games]..], &seen.calls].concat(), SHORT_PATIENCE)
    })?;

    let (mut best, deadline) = (whole.clone(), Instant::now() + TIME_TO_SHRINK);
    while let Some(shorter) = cuts(&best.calls.clone())
        .take_while(|_| Instant::now() < deadline)
        .find_map(|calls| attempt(student, calls, SHORT_PATIENCE))
    {
        best = shorter;
    }
    // Loading the file anew is quick, but only a new process proves the example.
    [best, whole].into_iter().find_map(|example| {
        student.stop();
        attempt(student, example.calls, PATIENCE)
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
