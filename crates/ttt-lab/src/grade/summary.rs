//! What the teacher is told at the end.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::mark::Marks;
use crate::check::{Rule, Verdict};
use crate::text::printable;

const COMMONEST: usize = 5;

pub fn summary(marks: &Marks, strays: &[String], written: &[PathBuf]) -> String {
    let count = |result| marks.iter().filter(|(_, mark)| mark.result() == result).count();
    let [pass, fail, missing] = ["pass", "fail", "missing"].map(count);
    let mut lines =
        vec![format!("Of {}: {pass} pass, {fail} fail, {missing} missing.", marks.len())];
    let mut section = |heading: &str, items: Vec<String>| {
        if !items.is_empty() {
            lines.extend([String::new(), heading.into()]);
            lines.extend(items.iter().map(|item| format!("  {}", printable(item))));
        }
    };

    let broke = |rule| marks.iter().filter(|(_, mark)| mark.verdict(rule) == Verdict::Fail).count();
    let mut faults = Rule::ALL.map(|rule| (broke(rule), rule));
    faults.sort_by_key(|&(students, _)| Reverse(students));
    let commonest = faults.iter().take(COMMONEST).filter(|(students, _)| *students > 0);
    let line = |(students, rule): &(usize, Rule)| {
        format!("{students:>3}  {}: {}", rule.name(), rule.statement())
    };
    section("The commonest faults:", commonest.map(line).collect());

    let reports = marks.iter().filter_map(|(_, mark)| Some(&mark.checked.as_ref()?.report));
    let only_game_over = reports.filter(|report| report.faults().eq([Rule::GameOver])).count();
    let advice = "If your handout left that rule open, grade again with --allow game-over.";
    let heading = format!("For {only_game_over} of them, game-over is the only fault.");
    section(&heading, Vec::from_iter((only_game_over > 0).then(|| advice.into())));

    let unusable = marks.iter().filter(|(_, mark)| mark.checked.is_none());
    let why = unusable
        .map(|(student, mark)| format!("{}: {}", student.name_and_id(), mark.remarks.join(" ")));
    section("Missing:", why.collect());
    section("These belong to no student, and were not checked:", strays.into());
    section("Written:", written.iter().map(|path| path.display().to_string()).collect());
    lines.join("\n")
}
