//! What the teacher is told at the end.

use std::cmp::Reverse;
use std::path::Path;

use super::feedback_zip::Delivery;
use super::folder::Written;
use super::upload_steps::upload_steps;
use crate::check::{Rule, Verdict};
use crate::grade::marking::Outcome;
use crate::grade::results::{Results, Standing};
use crate::text::printable;

const COMMONEST: usize = 5;

/// What came to light while the downloads and sheets were read, as lines for the teacher.
#[derive(Default)]
pub struct Notes {
    /// Each layout in each download, with its number of students.
    pub layouts: Vec<String>,
    /// The paths that belong to no student.
    pub strays: Vec<String>,
    /// Whose earlier work was replaced.
    pub replaced: Vec<String>,
    /// The lines, columns and sheets that were passed over.
    pub unread: Vec<String>,
}

impl Notes {
    pub fn add_unread<'a>(
        &mut self,
        file: Option<&Path>,
        parts: impl IntoIterator<Item = &'a String>,
    ) {
        let Some(file) = file else { return };
        self.unread.extend(parts.into_iter().map(|part| format!("{}: {part}", file.display())));
    }
}

pub fn summary(results: &Results, notes: &Notes, delivery: &Delivery, written: &Written) -> String {
    let for_each_student = |line: &dyn Fn(&Standing) -> Option<String>| -> Vec<String> {
        results.standings.iter().filter_map(line).collect()
    };
    let paths = written.0.iter().map(|(_, path)| path.display().to_string());
    let steps = upload_steps(results, delivery, written).into_iter().zip(1..);
    let sections = [
        ("The commonest faults:", commonest_faults(results)),
        ("A later submission counts for:", notes.replaced.clone()),
        ("Adjusted by you:", for_each_student(&adjusted)),
        ("To look at:", for_each_student(&|standing| doubtful(standing, results))),
        ("In the gradebook, but in no download:", for_each_student(&absent)),
        ("In a download, but not in the gradebook:", for_each_student(&|it| unlisted(it, results))),
        ("The import will change a grade that is there:", for_each_student(&regraded)),
        ("These belong to no student, and were not checked:", notes.strays.clone()),
        ("These parts of your sheets were not read:", notes.unread.clone()),
        ("Written:", paths.collect()),
        ("To return the marks:", steps.map(|(step, number)| format!("{number}. {step}")).collect()),
    ];
    let mut lines = totals(results);
    for (heading, items) in sections.iter().filter(|(_, items)| !items.is_empty()) {
        lines.push(format!("\n{heading}"));
        lines.extend(items.iter().map(|item| format!("  {}", printable(item))));
    }
    lines.join("\n")
}

fn totals(results: &Results) -> Vec<String> {
    let count = |outcome| results.works.iter().filter(|it| it.mark.outcome() == outcome).count();
    let [pass, fail, missing] = [Outcome::Pass, Outcome::Fail, Outcome::Missing].map(count);
    let submissions = results.works.len();
    let mut lines = vec![format!("Of {submissions}: {pass} pass, {fail} fail, {missing} missing.")];
    let mut scores: Vec<_> = results.standings.iter().filter_map(Standing::score).collect();
    scores.sort();
    if let Some(median) = scores.get(scores.len() / 2) {
        let (scored, students) = (scores.len(), results.standings.len());
        let out_of = results.scale.out_of;
        lines.push(format!(
            "Students with a score: {scored} of {students}. The middle one is {median} of {out_of}."
        ));
    }
    lines
}

fn commonest_faults(results: &Results) -> Vec<String> {
    let marks = || results.works.iter().map(|work| &work.mark);
    let broke = |rule| marks().filter(|mark| mark.verdict(rule) == Verdict::Fail).count();
    let mut faults = Rule::ALL.map(|rule| (broke(rule), rule));
    faults.sort_by_key(|&(students, _)| Reverse(students));
    let mut lines = Vec::new();
    for (students, rule) in faults.into_iter().take(COMMONEST).filter(|&(count, _)| count > 0) {
        lines.push(format!("{students:>3}  {}: {}", rule.name(), rule.statement()));
    }
    let checked = marks().filter_map(|mark| mark.checked.as_ref());
    let only_game_over = checked.filter(|it| it.report.faults().eq([Rule::GameOver])).count();
    if only_game_over > 0 {
        lines.push(format!(
            "For {only_game_over}, game-over is the only fault. If your handout left that rule open, \
             grade again with --allow game-over."
        ));
    }
    lines
}

fn about(standing: &Standing, sentences: &[String]) -> Option<String> {
    let name = standing.student.who.to_string();
    (!sentences.is_empty()).then(|| format!("{name}: {}", sentences.join(" ")))
}

fn adjusted(standing: &Standing) -> Option<String> {
    about(standing, &standing.adjustment_in_words())
}

fn doubtful(standing: &Standing, results: &Results) -> Option<String> {
    // Those who only handed in nothing have a section of their own.
    if standing.work.is_none()
        && standing.adjustment.is_none_or(|it| it.doubt.is_none() && it.change.is_none())
    {
        return None;
    }
    about(standing, &results.doubts(standing))
}

fn absent(standing: &Standing) -> Option<String> {
    standing.work.is_none().then(|| standing.student.who.to_string())
}

fn unlisted(standing: &Standing, results: &Results) -> Option<String> {
    let is_unlisted = results.gradebook.is_some() && standing.student.listing.is_none();
    is_unlisted.then(|| standing.student.who.to_string())
}

fn regraded(standing: &Standing) -> Option<String> {
    let (listing, score) = standing.import()?;
    let earlier = &listing.earlier_grade;
    if earlier.is_empty() || earlier.parse() == Ok(score) {
        return None;
    }
    about(standing, &[format!("from {earlier} to {score}")])
}
