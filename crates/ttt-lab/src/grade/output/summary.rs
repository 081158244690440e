//! What the teacher is told at the end.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::feedback_zip::Delivery;
use super::folder::{Output, OutputPaths};
use crate::check::Rule;
use crate::grade::results::{Results, StudentResult};
use crate::score::{Part, Points};
use crate::text::{listed, printable};

/// What came to light while the downloads and sheets were read, as lines for the teacher.
#[derive(Default)]
pub struct Notes {
    /// The version of the Python that ran the students' code.
    pub python: String,
    /// Each layout in each download, with its number of submissions.
    pub layouts: Vec<String>,
    /// The paths that belong to no student.
    pub strays: Vec<String>,
    /// For each of the teacher's files, the rows, columns and sheets that were passed over.
    unread: Vec<(PathBuf, Vec<String>)>,
}

impl Notes {
    /// Returns a new, empty list, for the caller to fill with what it passes over in this file.
    pub fn unread_in(&mut self, path: &Path) -> &mut Vec<String> {
        &mut self.unread.push_mut((path.into(), Vec::new())).1
    }
}

pub fn summary(
    results: &Results,
    notes: &Notes,
    delivery: &Delivery,
    written: &OutputPaths,
) -> String {
    // Makes a line `student: sentences` for each student of whom there is something to say.
    let about_each = |sentences: &dyn Fn(&StudentResult) -> Option<String>| -> Vec<String> {
        let line = |it: &StudentResult| {
            Some(format!("{}: {}", it.student.who, sentences(it).filter(|text| !text.is_empty())?))
        };
        results.students.iter().filter_map(line).collect()
    };
    let to_look_at = about_each(&|result| Some(result.warnings.join(" ")));
    let absent = results.students.iter().filter(|result| result.is_absent_with_no_remarks());
    let steps =
        upload_steps(results, !to_look_at.is_empty(), delivery, written).into_iter().zip(1..);
    let unread = notes
        .unread
        .iter()
        .flat_map(|(path, parts)| parts.iter().map(|part| format!("{}: {part}", path.display())));
    let sections = [
        ("How many lost points in each part:", losses(results)),
        ("To look at:", to_look_at),
        ("Adjusted by you:", about_each(&|result| Some(result.adjustment_in_words().join(" ")))),
        ("Of several submissions, this one counts:", about_each(&replacement)),
        (
            "In the gradebook, but in no download:",
            absent.map(|it| it.student.who.to_string()).collect(),
        ),
        ("The import will change a grade that is there:", about_each(&regraded)),
        ("These belong to no student, and were not checked:", notes.strays.clone()),
        ("These parts of your sheets were not read:", unread.collect()),
        ("Written:", vec![listed(written.0.iter().map(|(_, path)| path.display()), usize::MAX)]),
        ("To return the marks:", steps.map(|(step, number)| format!("{number}. {step}")).collect()),
    ];
    let mut lines =
        vec![scores(results), format!("The code was run with Python {}.", notes.python)];
    for (heading, items) in sections.iter().filter(|(_, items)| !items.is_empty()) {
        lines.push(format!("\n{heading}"));
        lines.extend(items.iter().map(|item| format!("  {}", printable(item))));
    }
    lines.join("\n")
}

fn scores(results: &Results) -> String {
    let mut scores: Vec<_> = results.students.iter().filter_map(StudentResult::score).collect();
    scores.sort();
    let (count, students, out_of) = (scores.len(), results.students.len(), results.scale.out_of);
    let [lowest, ..] = scores[..] else { return "Nobody has a score.".into() };
    let highest = scores[count - 1];
    // The mean of the two middle scores, which are the same one if the count is odd.
    let median = scores[(count - 1) / 2].plus(scores[count / 2]).times(0.5);
    format!(
        "The median score is {median} of {out_of}, the lowest {lowest} and the highest {highest}.\n\
         Students with a score: {count} of {students}."
    )
}

/// Says how many students lost points in each part, the commonest loss first.
fn losses(results: &Results) -> Vec<String> {
    let scores = || results.students.iter().filter_map(|it| it.work?.mark.score());
    let lost = |part: Part| {
        scores().filter(|it| it.parts[part as usize] < results.scale.full_marks_for(part)).count()
    };
    let mut losses = Part::ALL.map(|part| (lost(part), part));
    losses.sort_by_key(|&(students, _)| Reverse(students));
    let losses = losses.into_iter().filter(|&(students, _)| students > 0);
    let mut lines: Vec<_> = losses
        .map(|(students, part)| format!("{students:>3}  {:9}  {}", part.name(), part.earned_when()))
        .collect();
    let mut checked = results.students.iter().filter_map(StudentResult::checked);
    // Some handouts leave this rule open, so a file that breaks no other may have done all that was asked.
    if checked.any(|it| it.report.fails_only(Rule::GameOver)) {
        lines.push(
            "If your handout does not forbid moves after the end, grade again with --allow game-over."
                .into(),
        );
    }
    lines
}

/// Returns the path of the student's submission if it has replaced another, unless a warning names it already.
fn replacement(result: &StudentResult) -> Option<String> {
    let submission = result.work?.submission;
    let is_told = result.warnings.iter().any(|warning| warning.contains(&submission.path));
    (submission.replaces_another && !is_told).then(|| submission.path.clone())
}

/// Says how the import changes a grade that the gradebook already has, if it does.
fn regraded(result: &StudentResult) -> Option<String> {
    let (listing, score) = result.gradebook_update()?;
    let earlier = &listing.earlier_grade;
    // With `ZERO` as the plausible limit, `1,500` is read as 1.5. A grade that is no number counts as changed.
    let changes = !earlier.is_empty() && Points::read(earlier, Points::ZERO) != Ok(score);
    changes.then(|| format!("from {earlier} to {score}"))
}

/// Returns the steps by which the teacher gets the marks back to the students, in the order in which to take them.
fn upload_steps(
    results: &Results,
    has_warnings: bool,
    delivery: &Delivery,
    written: &OutputPaths,
) -> Vec<String> {
    let shown = |output| written.path_of(output).map(|path| path.display().to_string());
    let feedback = shown(Output::Feedback).unwrap_or_default();
    let mut steps = Vec::new();
    if has_warnings {
        steps.push(
            "First see to those under \"To look at\". Give your own scores with --adjust.".into(),
        );
    }
    if let Some((gradebook, file)) = results.gradebook.zip(shown(Output::Gradebook)) {
        let updates = results.students.iter().filter_map(|it| it.gradebook_update());
        let imported: Vec<_> = updates.map(|(listing, _score)| listing).collect();
        steps.extend((gradebook.import_format.upload_steps)(&file, &imported));
    }
    let Some((zip, (address, _))) = shown(Output::FeedbackZip).zip(delivery.letters.first()) else {
        steps.push(format!("Give each student their file from {feedback}."));
        return steps;
    };
    steps.push(format!("Only when the grades are in, give {zip} to {}.", address.upload_command));
    if !delivery.unreached.is_empty() {
        let unreached = listed(delivery.unreached.iter().map(|it| &it.student.who), usize::MAX);
        steps.push(format!("That zip cannot reach {unreached}: send theirs from {feedback}."));
    }
    steps
}
