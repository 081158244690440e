//! How the marks get back to the students, in the order that works.

use super::folder::{Output, Written};
use crate::grade::gradebook::System;
use crate::grade::results::Results;
use crate::text::listed;

pub fn upload_steps(results: &Results, written: &Written) -> Vec<String> {
    let shown = |output| written.path_of(output).map(|path| path.display().to_string());
    let feedback = shown(Output::Feedback).unwrap_or_default();
    let system = results.gradebook.map(|gradebook| gradebook.system);
    let mut steps = Vec::new();
    match system.zip(shown(Output::Gradebook)) {
        Some((System::Moodle, sheet)) => steps.extend([
            "In the assignment's settings, turn on \"Offline grading worksheet\" and \"Feedback files\".".into(),
            format!(
                "Give {sheet}, as it is, to \"Upload grading worksheet\". If grades or feedback went up \
                 after you downloaded the worksheet, tick the box that allows updating more recently \
                 modified records, or those rows are skipped."
            ),
        ]),
        Some((System::Canvas, sheet)) => steps.extend([
            format!("In Grades, choose Import, and give it {sheet} as it is."),
            "Read the changes that Canvas lists, and save them.".into(),
        ]),
        None => {}
    }
    let Some(zip) = shown(Output::MoodleFeedback) else {
        steps.push(format!("Give each student their file from {feedback}."));
        return steps;
    };
    steps.push(format!(
        "Only when the grades are in, give {zip} to \"Upload multiple feedback files in a zip\"."
    ));
    let unreached = results.standings.iter().filter(|standing| {
        standing.work.is_some_and(|work| work.submission.moodle_prefix.is_none())
    });
    let unreached = listed(unreached.map(|it| it.student.who.name_and_id()), usize::MAX);
    if !unreached.is_empty() {
        steps.push(format!("That zip cannot reach {unreached}: send theirs from {feedback}."));
    }
    steps
}
