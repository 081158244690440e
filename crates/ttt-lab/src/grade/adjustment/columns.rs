//! Finds which column of the teacher's sheet holds what. No column is passed over in silence.

use std::collections::BTreeSet;

use super::change::ScoreChange;
use super::error::Error;
use crate::grade::sheet::{Column, Row, Table};
use crate::score::{Part, Points};

const STUDENT: [&str; 5] = ["student", "name", "full name", "student name", "group"];
const FIRST_NAME: [&str; 4] = ["first name", "firstname", "given name", "forename"];
/// Beside a column of first names, "name" means the last name.
const LAST_NAME: [&str; 5] = ["last name", "lastname", "family name", "surname", "name"];
const ID: [&str; 6] = ["id", "identifier", "student id", "email", "email address", "login"];
const SCORE: [&str; 4] = ["score", "grade", "mark", "points"];
const COMMENT: [&str; 6] =
    ["comment", "comments", "feedback", "feedback comments", "remark", "remarks"];
/// The headings of the columns that `scores.csv` has for the teacher's information, with a space for each `_`.
const OUR_NOTES: [&str; 5] = ["look at", "partners", "similar to", "late", "our score"];

pub struct Columns {
    /// The columns that together hold the name. There are none where only an id is given.
    pub name: Vec<Column>,
    pub id: Option<Column>,
    pub score: Column,
    pub comment: Option<Column>,
    /// The columns for the parts of the score, if the sheet has them all, as a copy of `scores.csv` does.
    pub parts: Vec<Column>,
    /// The column of a copy of `scores.csv` that holds the score which the marking gave.
    pub our_score: Option<Column>,
    /// The last column that has a heading, or the third in a sheet without headings. A cell beyond it is refused.
    pub last: Column,
}

impl Columns {
    /// Finds the index of the row of headings.
    pub fn heading_in(table: &Table) -> Option<usize> {
        let names_a_student =
            |row: &Row| !name_columns(row).is_empty() || row.column_headed(&ID).is_some();
        table
            .rows
            .iter()
            .position(|row| names_a_student(row) && row.column_headed(&SCORE).is_some())
    }

    /// Tells whether the first row has a score in its second column, as in a sheet without headings.
    pub fn begins_with_a_score(table: &Table) -> bool {
        table.rows.first().is_some_and(|row| has_score(row, Column(1)))
    }

    /// Returns the columns and the students' rows. What is passed over is added to `unread`.
    pub fn of<'a>(table: &'a Table, unread: &mut Vec<String>) -> Result<(Self, &'a [Row]), Error> {
        let Some(heading_index) = Self::heading_in(table) else {
            let columns = Self {
                name: vec![Column(0)],
                id: None,
                score: Column(1),
                comment: Some(Column(2)),
                parts: Vec::new(),
                our_score: None,
                last: Column(2),
            };
            return Ok((columns, &table.rows));
        };
        let sheet = table.headed_at(heading_index);
        let filled: BTreeSet<_> = sheet.rows.iter().flat_map(Row::columns).collect();
        let columns = Self::from_headings(sheet.heading, &filled)?;
        if let Some(row) = sheet.above.iter().find(|row| has_score(row, columns.score)) {
            return Err(Error::RowAboveHeadings(row.number));
        }
        unread.extend(sheet.describe_rows_above());
        for column in filled.difference(&columns.known(sheet.heading)) {
            let name = match sheet.heading.text(*column) {
                "" => format!("column {column}, which has no heading"),
                name => format!("the column \"{name}\""),
            };
            // With no column of comments, the unknown column may hold them, so the teacher has to say.
            if columns.comment.is_none() {
                return Err(Error::UnknownColumn(name));
            }
            unread.push(name);
        }
        Ok((columns, sheet.rows))
    }

    fn from_headings(heading: &Row, filled: &BTreeSet<Column>) -> Result<Self, Error> {
        // Of the columns with these headings, the filled one is picked, or else the first. Two filled are an error.
        let only_column = |headings: &[&'static str]| {
            let all = heading.columns_headed(headings);
            let in_use: Vec<_> = all.iter().copied().filter(|it| filled.contains(it)).collect();
            match in_use[..] {
                [] => Ok(all.first().copied()),
                [only] => Ok(Some(only)),
                [first, second, ..] => Err(Error::TwoColumns {
                    first: heading.text(first).into(),
                    second: heading.text(second).into(),
                    role: headings[0],
                }),
            }
        };
        let mut parts = heading.columns_headed(&Part::ALL.map(Part::name));
        if parts.len() != Part::ALL.len() {
            let is_copy_of_scores_csv = heading.column_headed(&["look at", "our score"]).is_some();
            if is_copy_of_scores_csv {
                return Err(Error::PartsMissing);
            }
            // The teacher's own sheet has the heading of a part only by chance.
            parts.clear();
        }
        let score = only_column(&SCORE)?.ok_or(Error::NoScoreColumn)?;
        Ok(Self {
            name: name_columns(heading),
            id: heading.column_headed(&ID),
            score,
            comment: only_column(&COMMENT)?,
            parts,
            our_score: heading.column_headed(&["our score"]),
            last: heading.columns().next_back().unwrap_or(score),
        })
    }

    /// Lists the columns that are read, and the notes in a copy of `scores.csv`, which need no mention.
    fn known(&self, heading: &Row) -> BTreeSet<Column> {
        let notes =
            if self.parts.is_empty() { Vec::new() } else { heading.columns_headed(&OUR_NOTES) };
        let single = [Some(self.score), self.id, self.comment].into_iter().flatten();
        single.chain([&self.name[..], &self.parts, &notes].concat()).collect()
    }
}

fn name_columns(heading: &Row) -> Vec<Column> {
    match heading.column_headed(&FIRST_NAME).zip(heading.column_headed(&LAST_NAME)) {
        Some((first, last)) => vec![first, last],
        None => heading.column_headed(&STUDENT).into_iter().collect(),
    }
}

/// Tells whether a cell seems to be meant as a score. One that begins with a digit does, even if it is faulty.
fn has_score(row: &Row, column: Column) -> bool {
    let text = row.text(column);
    !text.is_empty()
        && (ScoreChange::parse(text, Points::MAX).is_ok() || text.starts_with(char::is_numeric))
}
