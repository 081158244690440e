//! Which column of the teacher's sheet holds what. None is dropped in silence.

use super::change::Change;
use crate::grade::sheet::{Column, Row, Table};
use crate::score::Part;
use crate::score::Points;

const STUDENT: [&str; 5] = ["student", "name", "full name", "student name", "group"];
const ID: [&str; 6] = ["id", "identifier", "student id", "email", "email address", "login"];
const SCORE: [&str; 4] = ["score", "grade", "mark", "points"];
const COMMENT: [&str; 6] =
    ["comment", "comments", "feedback", "feedback comments", "remark", "remarks"];
/// What `scores.csv` has after its parts.
const OUR_NOTES: [&str; 4] = ["look at", "partners", "similar to", "late"];

pub struct Columns {
    pub student: Column,
    pub id: Option<Column>,
    pub score: Column,
    pub comment: Option<Column>,
    /// Those of a copy of `scores.csv`. Any other sheet has none.
    pub parts: Vec<Column>,
    pub count: usize,
}

impl Columns {
    const WITHOUT_HEADINGS: Self = Self {
        student: Column(0),
        id: None,
        score: Column(1),
        comment: Some(Column(2)),
        parts: Vec::new(),
        count: 3,
    };

    pub fn is_heading(row: &Row) -> bool {
        row.column(&STUDENT).or(row.column(&ID)).is_some() && row.column(&SCORE).is_some()
    }

    pub fn begins_with_a_score(table: &Table) -> bool {
        table.rows.first().is_some_and(|row| has_score(row, Self::WITHOUT_HEADINGS.score))
    }

    /// With the students' rows. What is passed over is added to `unread`.
    pub fn of<'a>(table: &'a Table, unread: &mut Vec<String>) -> Result<(Self, &'a [Row]), String> {
        let Some(sheet) = table.split_at(Self::is_heading) else {
            return Ok((Self::WITHOUT_HEADINGS, &table.rows));
        };
        let heading = sheet.heading;
        let on_line = |cause: String| format!("line {}: {cause}", heading.line);
        let columns = Self::under(heading).map_err(on_line)?;
        if let Some(row) = sheet.above.iter().find(|row| has_score(row, columns.score)) {
            return Err(format!("line {} is above the headings. Move it below them.", row.line));
        }
        unread.extend(sheet.lines_above());
        let is_filled = |&column: &Column| sheet.rows.iter().any(|it| !it.cell(column).is_empty());
        for column in columns.unknown(heading).into_iter().filter(is_filled) {
            let name = match heading.cell(column) {
                "" => format!("column {}, which has no heading", column.0 + 1),
                name => format!("the column \"{name}\""),
            };
            if columns.comment.is_none() {
                return Err(on_line(format!(
                    "it cannot be told what to do with {name}. If students are to read it, head it \
                     \"comment\". If not, delete it, or add an empty column headed \"comment\"."
                )));
            }
            unread.push(name);
        }
        Ok((columns, sheet.rows))
    }

    fn under(heading: &Row) -> Result<Self, String> {
        let only = |headings: &[&str]| match heading.columns_under(headings)[..] {
            [first, second, ..] => Err(format!(
                "both \"{}\" and \"{}\" could be the {}. Rename or delete one.",
                heading.cell(first),
                heading.cell(second),
                headings[0]
            )),
            ref found => Ok(found.first().copied()),
        };
        let mut parts = heading.columns_under(&Part::ALL.map(Part::name));
        if parts.len() != Part::ALL.len() {
            if heading.column(&["look at"]).is_some() {
                return Err(
                    "it is a copy of scores.csv without all of the parts, so the scores that \
                            you changed cannot be told from ours. Keep every column, or keep only \
                            student, id and score in the rows that you changed."
                        .into(),
                );
            }
            parts.clear();
        }
        let id = heading.column(&ID);
        Ok(Self {
            student: heading.column(&STUDENT).or(id).ok_or("no column names the student.")?,
            id,
            score: only(&SCORE)?.ok_or("no column holds the score.")?,
            comment: only(&COMMENT)?,
            parts,
            count: heading.cells.len(),
        })
    }

    fn unknown(&self, heading: &Row) -> Vec<Column> {
        let mut known = vec![self.student, self.score];
        known.extend(self.id.iter().chain(&self.comment).chain(&self.parts));
        if !self.parts.is_empty() {
            known.extend(heading.columns_under(&OUR_NOTES));
        }
        heading.columns().filter(|column| !known.contains(column)).collect()
    }
}

fn has_score(row: &Row, column: Column) -> bool {
    Change::parse(row.cell(column), Points::MOST).is_ok()
}
