//! The teacher's own sheet of scores and comments.

use std::path::Path;

use super::identity::Identity;
use super::points::Points;
use super::roster::Student;
use super::table::{Column, Row, Table};
use crate::text::listed;

#[derive(Clone, PartialEq)]
pub struct Adjustment {
    /// `None` leaves ours.
    pub score: Option<Points>,
    pub comment: String,
}

struct Columns {
    student: Column,
    id: Option<Column>,
    score: Column,
    comment: Option<Column>,
    count: usize,
}

impl Columns {
    const WITHOUT_HEADINGS: Self =
        Self { student: Column(0), id: None, score: Column(1), comment: Some(Column(2)), count: 3 };

    fn under(heading: &Row) -> Option<Self> {
        let id = heading.column(&["id"]);
        Some(Self {
            student: heading.column(&["student", "name", "full name", "student name"]).or(id)?,
            id,
            score: heading.column(&["score", "grade", "mark", "points"])?,
            comment: heading.column(&["comment", "comments", "feedback"]),
            count: heading.cells.len(),
        })
    }
}

/// Gives each student who is named in the sheet their adjustment.
pub fn apply(sheet: &Path, students: &mut [Student], out_of: Points) -> Result<(), String> {
    let cannot_use = |cause: String| format!("cannot use {}: {cause}", sheet.display());
    let readings = Table::readings(sheet).map_err(cannot_use)?;
    let (table, columns, rows) = understand(&readings).ok_or_else(|| {
        cannot_use("its first row must be the headings student, score and comment.".into())
    })?;
    for row in rows {
        let on_line = |cause| cannot_use(format!("line {}: {cause}", row.line));
        let adjustment = read(row, &columns, table, out_of).map_err(on_line)?;
        for student in named(row, &columns, students).map_err(on_line)? {
            if student.adjustment.replace(adjustment.clone()).is_some() {
                return Err(on_line(format!("{} has a row already.", student.who.name_and_id())));
            }
        }
    }
    Ok(())
}

fn understand(readings: &[Table]) -> Option<(&Table, Columns, &[Row])> {
    for table in readings {
        if let Some((heading, rows)) = table.split_at(|row| Columns::under(row).is_some()) {
            return Some((table, Columns::under(heading)?, rows));
        }
    }
    let columns = Columns::WITHOUT_HEADINGS;
    let has_score = |row: &Row| row.cell(columns.score).parse::<Points>().is_ok();
    let table = readings.iter().find(|table| table.rows.first().is_some_and(has_score))?;
    Some((table, columns, &table.rows))
}

fn read(row: &Row, columns: &Columns, table: &Table, out_of: Points) -> Result<Adjustment, String> {
    let comment = columns.comment.map_or("", |column| row.cell(column));
    let is_cut_at_decimal_comma = table.separator == b',' && comment.parse::<u8>().is_ok();
    if row.cells.len() > columns.count || is_cut_at_decimal_comma {
        return Err("it has a cell too many. Put quotes around a name, a score or a comment \
                    that has a comma in it."
            .into());
    }
    let score = match row.cell(columns.score) {
        "" => None,
        text => Some(text.parse().map_err(|cause| format!("the score {cause}."))?),
    };
    if let Some(score) = score.filter(|&score| score > out_of) {
        return Err(format!("the score {score} is above the maximum, which is {out_of}."));
    }
    Ok(Adjustment { score, comment: comment.into() })
}

/// One student, or each member of a group.
fn named<'a>(
    row: &Row,
    columns: &Columns,
    students: &'a mut [Student],
) -> Result<Vec<&'a mut Student>, String> {
    let name = row.cell(columns.student);
    let id = columns.id.map_or("", |column| row.cell(column));
    let text = if name.is_empty() { id } else { name };
    let with_id = students.iter().filter(|student| id.is_empty() || student.who.id == id);
    let found = Identity::called(text, with_id, |student| &student.who);
    let found: Vec<_> = found.iter().map(|student| student.who.name_and_id()).collect();
    let named: Vec<_> = match &found[..] {
        [] => students.iter_mut().filter(|student| student.is_in_group(text)).collect(),
        [only] => students.iter_mut().filter(|it| it.who.name_and_id() == *only).collect(),
        several => {
            let several = listed(several, 5);
            return Err(format!("\"{text}\" could be any of {several}. Write one of those."));
        }
    };
    if named.is_empty() {
        let written = Identity::new(name, id).name_and_id();
        return Err(format!("\"{written}\" matches nobody. Write the name as scores.csv has it."));
    }
    Ok(named)
}
