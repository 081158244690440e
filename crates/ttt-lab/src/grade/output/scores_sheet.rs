//! `scores.csv`: each student's score.

use std::io;
use std::path::Path;

use super::sheet::{self, MOST_NAMED};
use crate::grade::classmates::Classmates;
use crate::grade::results::{Results, Standing};
use crate::grade::sheet::cell;
use crate::score::Part;
use crate::text::listed;

pub fn write(path: &Path, results: &Results) -> io::Result<()> {
    let parts = Part::ALL.map(Part::name).join(",");
    let headings = format!("student,id,score,{parts},look_at,partners,similar_to,late");
    let class = Classmates::new(results);
    let rows: Vec<_> = results.standings.iter().map(|own| row(own, &class, results)).collect();
    sheet::write_for_people(path, &headings, &rows)
}

fn row(standing: &Standing, class: &Classmates, results: &Results) -> Vec<String> {
    let who = &standing.student.who;
    let mut row = vec![who.name.clone(), who.id.clone(), cell::number(standing.score())];
    match standing.work.and_then(|work| work.mark.score()) {
        Some(score) => row.extend(score.parts.map(|points| points.to_string())),
        None => row.extend(Part::ALL.map(|_| String::new())),
    }
    row.push([results.doubts(standing), standing.adjustment_in_words()].concat().join(" "));
    row.push(names(&class.partners(standing)));
    row.push(names(&class.similar_to(standing)));
    row.push(if standing.is_late() { "yes".into() } else { String::new() });
    row
}

fn names(classmates: &[&Standing]) -> String {
    listed(classmates.iter().map(|classmate| &classmate.student.who), MOST_NAMED)
}
