//! How the marks get back to the students, in the order that works.

use super::feedback_zip::Delivery;
use super::folder::{Output, Written};
use crate::grade::download::ReturnAddress;
use crate::grade::gradebook::System;
use crate::grade::results::{Results, Standing};
use crate::text::listed;

pub fn upload_steps(results: &Results, delivery: &Delivery, written: &Written) -> Vec<String> {
    let shown = |output| written.path_of(output).map(|path| path.display().to_string());
    let feedback = shown(Output::Feedback).unwrap_or_default();
    let system = results.gradebook.map(|gradebook| gradebook.system);
    let mut steps = Vec::new();
    let is_low = |it: &&Standing| {
        it.teachers_score().is_none()
            && it.work.and_then(|work| work.mark.score()).is_some_and(|score| score.is_low)
    };
    let low = names(results.standings.iter().filter(is_low), usize::MAX);
    if !low.is_empty() {
        steps.push(format!(
            "First read the work of {low}. It is finished, yet earns under 60%, and one small fault \
             may be why. Give your own score with --adjust."
        ));
    }
    steps.extend(match system.zip(shown(Output::Gradebook)) {
        Some((System::Moodle, sheet)) => for_moodle(&sheet, results),
        Some((System::Canvas, sheet)) => vec![
            format!("In Grades, choose Import, and give it {sheet} as it is."),
            "Read the changes that Canvas lists, and save them.".into(),
        ],
        None => Vec::new(),
    });
    let Some((zip, (address, _))) = shown(Output::FeedbackZip).zip(delivery.letters.first()) else {
        steps.push(format!("Give each student their file from {feedback}."));
        return steps;
    };
    steps.push(match address {
        ReturnAddress::Moodle { .. } => format!(
            "Only when the grades are in, give {zip} to \"Upload multiple feedback files in a zip\"."
        ),
        ReturnAddress::Canvas { .. } => {
            format!("On the assignment's page, give {zip} to \"Re-Upload Submissions\".")
        }
    });
    if !delivery.unreached.is_empty() {
        let unreached = names(delivery.unreached.iter().copied(), usize::MAX);
        steps.push(format!("That zip cannot reach {unreached}: send theirs from {feedback}."));
    }
    steps
}

fn for_moodle(sheet: &str, results: &Results) -> Vec<String> {
    let mut steps = vec![
        "In the assignment's settings, turn on \"Offline grading worksheet\" and \"Feedback files\"."
            .into(),
    ];
    let is_dated_by_file =
        |it: &&Standing| it.import().is_some_and(|(listing, _)| listing.is_dated_by_file);
    let undated = names(results.standings.iter().filter(is_dated_by_file), 5);
    if !undated.is_empty() {
        steps.push(format!(
            "The worksheet has no date to go by for {undated}, so its file's date stands in. If you \
             saved or copied it some time after downloading it, mark again with a new download."
        ));
    }
    steps.push(format!(
        "Give {sheet}, as it is, to \"Upload grading worksheet\". Leave the box about more recently \
         modified records empty, so that newer grades are kept. If Moodle then skips a row that \
         you want, download the worksheet again and mark again."
    ));
    steps
}

fn names<'a>(standings: impl Iterator<Item = &'a Standing<'a>>, most: usize) -> String {
    listed(standings.map(|standing| standing.student.who.to_string()), most)
}
