//! Which column of Moodle's grading worksheet holds what.
//!
//! Its headings are in the teacher's language. Where that is not one of those below, the order of
//! the columns shows which is which.

use crate::grade::sheet::{Column, Row};
use crate::score::Points;

const IDENTIFIER: [&str; 4] = ["identifier", "identifiant", "identificador", "id"];
const NAME: [&str; 4] = ["full name", "vollständiger name", "nom complet", "nombre completo"];
const STATUS: [&str; 4] = ["status", "statut", "estado", "stato"];
const GROUP: [&str; 7] = ["group", "gruppe", "groupe", "grupo", "gruppo", "groep", "grupa"];
const GRADE: [&str; 4] = ["grade", "bewertung", "note", "calificación"];
const MAXIMUM: [&str; 4] = ["maximum grade", "bestwertung", "note maximale", "calificación máxima"];
const GRADED_ON: [&str; 4] = [
    "last modified (grade)",
    "zuletzt geändert (bewertung)",
    "dernière modification (note)",
    "última modificación (calificación)",
];
const COMMENT: [&str; 4] = [
    "feedback comments",
    "feedback als kommentar",
    "feedback par commentaires",
    "comentarios de retroalimentación",
];
const SCALE: [&str; 4] = ["scale", "skala", "barème", "escala"];

pub struct Columns {
    pub identifier: Column,
    /// Anonymous marking has none.
    pub name: Option<Column>,
    pub logins: Vec<Column>,
    pub status: Option<Column>,
    pub group: Option<Column>,
    pub grade: Column,
    pub maximum: Option<Column>,
    pub can_change: Option<Column>,
    pub submitted_on: Option<Column>,
    pub graded_on: Column,
    pub comment: Option<Column>,
    pub is_in_known_language: bool,
}

pub fn is_heading(row: &Row) -> bool {
    row.cells.len() >= 3 && graded_on(row).is_some()
}

/// The first of them dates the submission, and the last the grade.
fn with_brackets(heading: &Row) -> Vec<Column> {
    heading.columns().filter(|&it| heading.cell(it).ends_with([')', '）'])).collect()
}

fn graded_on(heading: &Row) -> Option<Column> {
    let by_place = match with_brackets(heading)[..] {
        [_, .., last] => Some(last),
        _ => None,
    };
    heading.column(&GRADED_ON).or(by_place)
}

impl Columns {
    pub fn of(heading: &Row, rows: &[Row]) -> Result<Self, String> {
        if heading.column(&SCALE).is_some() {
            return Err(
                "the assignment is graded on a scale. Set it to be graded by points.".into()
            );
        }
        let graded_on = graded_on(heading).ok_or("its column of dates cannot be found.")?;
        let by_place = match heading.column(&GRADED_ON[..1]) {
            Some(_english) => ByPlace::default(),
            None => ByPlace::of(heading, rows, graded_on),
        };
        let grade = heading.column(&GRADE).or(by_place.grade);
        let maximum = heading.column(&MAXIMUM).or(by_place.maximum);
        Ok(Self {
            identifier: heading.column(&IDENTIFIER).unwrap_or(Column(0)),
            name: heading.column(&NAME).or(by_place.name),
            logins: heading.columns_under(&["username", "id number"]),
            status: heading.column(&STATUS),
            group: heading.column(&GROUP),
            grade: grade.ok_or("its column of grades cannot be found.")?,
            maximum,
            can_change: maximum.map(|maximum| Column(maximum.0 + 1)),
            submitted_on: with_brackets(heading).into_iter().rfind(|&it| it != graded_on),
            graded_on,
            comment: heading.column(&COMMENT).or(by_place.comment),
            is_in_known_language: heading.column(&GRADED_ON).is_some(),
        })
    }
}

/// The columns that Moodle's order points to.
#[derive(Default)]
struct ByPlace {
    name: Option<Column>,
    grade: Option<Column>,
    maximum: Option<Column>,
    comment: Option<Column>,
}

impl ByPlace {
    fn of(heading: &Row, rows: &[Row], graded_on: Column) -> Self {
        let has_one_number = |&column: &Column| {
            let mut numbers = rows.iter().map(|row| row.cell(column).parse::<Points>().ok());
            let first = numbers.next().flatten();
            first.is_some() && numbers.all(|number| number == first)
        };
        let maximum = (1..graded_on.0).map(Column).rfind(has_one_number);
        let is_anonymous = heading.column(&STATUS) == Some(Column(1));
        Self {
            name: if is_anonymous { None } else { Some(Column(1)) },
            grade: maximum.map(|maximum| Column(maximum.0 - 1)),
            maximum,
            comment: heading.columns().find(|column| column.0 == graded_on.0 + 1),
        }
    }
}
