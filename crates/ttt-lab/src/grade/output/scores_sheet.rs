//! `scores.csv`: each student's score.

use std::io;
use std::path::Path;

use super::sheet::{self, MOST_NAMED};
use crate::grade::cell;
use crate::grade::classmates::Classmate;
use crate::grade::results::Results;
use crate::score::Part;
use crate::text::listed;

pub fn write(path: &Path, results: &Results) -> io::Result<()> {
    let parts = Part::ALL.map(Part::name).join(",");
    let headings = format!("student,id,score,{parts},look_at,partners,similar_to");
    let class: Vec<_> = results.standings.iter().map(Classmate::new).collect();
    let rows: Vec<_> = class.iter().map(|own| row(own, &class, results)).collect();
    sheet::write_for_people(path, &headings, &rows)
}

fn row(own: &Classmate, class: &[Classmate], results: &Results) -> Vec<String> {
    let standing = own.standing;
    let who = &standing.student.who;
    let mut row = vec![who.name.clone(), who.id.clone(), cell::number(standing.score())];
    match standing.work.and_then(|work| work.mark.score()) {
        Some(score) => {
            for earned in &score.tally.0 {
                row.push(results.scale.earned(earned.part, earned.share).to_string());
            }
        }
        None => row.extend(Part::ALL.map(|_| String::new())),
    }
    row.push([results.doubts(standing), standing.adjustment_in_words()].concat().join(" "));
    row.push(names(class.iter().filter(|other| own.names(other))));
    row.push(names(class.iter().filter(|other| own.is_similar_to(other))));
    row
}

fn names<'a>(classmates: impl Iterator<Item = &'a Classmate<'a>>) -> String {
    listed(classmates.map(|it| it.standing.student.who.name_and_id()), MOST_NAMED)
}
