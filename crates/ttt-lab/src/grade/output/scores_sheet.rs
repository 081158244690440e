//! `scores.csv`: each student's score.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use super::sheet::{self, MAX_NAMED};
use crate::grade::results::{Results, StudentResult};
use crate::score::{Part, Points};
use crate::text::listed;

pub fn write(path: &Path, results: &Results) -> io::Result<()> {
    let parts = Part::ALL.map(Part::name).join(",");
    let headings =
        format!("student,id,score,{parts},look_at,partners,similar_to,late,our_score,comment");
    // A student with no code to compare, such as one who handed in the starter, is similar to nobody.
    let code_of = |result: &StudentResult| result.checked()?.code_digest;
    let by_number: HashMap<_, _> = results.students.iter().map(|it| (it.number, it)).collect();
    let mut by_code = HashMap::<_, Vec<_>>::new();
    for result in results.students.iter().filter(|it| code_of(it).is_some()) {
        by_code.entry(code_of(result)).or_default().push(result);
    }
    let rows = results.students.iter().map(|own| {
        let partners = own.named_classmates.iter().map(|number| &by_number[number].student.who);
        let with_same_code = by_code.get(&code_of(own)).into_iter().flatten();
        // Every student counts as having worked with themselves, so `own` is left out too.
        let similar = with_same_code.filter(|other| !worked_together(own, other));
        row(own, listed(partners, MAX_NAMED), listed(similar.map(|it| &it.student.who), MAX_NAMED))
    });
    sheet::write_for_people(path, &headings, rows)
}

fn row(result: &StudentResult, partners: String, similar: String) -> Vec<String> {
    let cell = |points: Option<Points>| points.map(|it| it.to_string()).unwrap_or_default();
    let who = &result.student.who;
    let mut row = vec![who.name.clone(), who.id.clone(), cell(result.score())];
    // The parts add up to `our_score`, which is the score before the teacher's adjustment.
    let parts = result.work.and_then(|work| work.mark.score()).map(|score| score.parts);
    row.extend(Part::ALL.map(|part| cell(parts.map(|parts| parts[part as usize]))));
    let absence = result.is_absent_with_no_remarks().then(|| "Nothing was handed in.".into());
    let look_at = [
        Vec::from_iter(absence),
        result.warnings.clone(),
        Vec::from_iter(result.teachers_score_in_words()),
    ];
    let late = if result.is_late() { "yes" } else { "" };
    row.extend([
        look_at.concat().join(" "),
        partners,
        similar,
        late.into(),
        cell(result.our_score),
        result.comment().replace('\n', " "),
    ]);
    row
}

/// Tells whether two students share a submission or a team, or name each other in their files' opening comments.
/// One naming the other is not enough, since a copied file may still name its real author.
fn worked_together(one: &StudentResult, other: &StudentResult) -> bool {
    let Some((work, other_work)) = one.work.zip(other.work) else { return false };
    let team = &work.submission.team;
    work.number == other_work.number
        || (team.is_some() && *team == other_work.submission.team)
        || (one.named_classmates.contains(&other.number)
            && other.named_classmates.contains(&one.number))
}
