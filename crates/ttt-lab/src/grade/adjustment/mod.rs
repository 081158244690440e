//! The teacher's own sheet of scores and comments.

mod change;
mod columns;

use std::collections::HashMap;
use std::path::Path;

pub use change::Change;
use columns::Columns;

use super::class_list::{Basis, ClassList, Match, StudentNumber};
use super::identity::Identity;
use super::sheet::{Readings, Row, Table};
use crate::score::Points;

#[derive(Clone)]
pub struct Adjustment {
    /// `None` leaves our score.
    pub change: Option<Change>,
    pub comment: String,
    /// What the row's parts add up to, where the sheet is a copy of `scores.csv`.
    pub sum_of_parts: Option<Points>,
    /// Where it is not proved that the row is this student's.
    pub doubt: Option<String>,
}

#[derive(Default)]
pub struct Adjustments {
    pub by_student: HashMap<StudentNumber, Adjustment>,
    /// The parts of the file that were passed over, for the teacher.
    pub unread: Vec<String>,
}

impl Adjustments {
    pub fn read(path: &Path, class: &ClassList, out_of: Points) -> Result<Self, String> {
        read(path, class, out_of).map_err(|cause| format!("cannot use {}: {cause}", path.display()))
    }
}

fn read(path: &Path, class: &ClassList, out_of: Points) -> Result<Adjustments, String> {
    let readings = Readings::of(path)?;
    let found = match readings.only(|table| table.rows.iter().any(Columns::is_heading))? {
        None => readings.only(Columns::begins_with_a_score)?,
        headed => headed,
    };
    let (table, mut unread) =
        found.ok_or("its first row must be the headings student, score and comment.")?;
    let (columns, rows) = Columns::of(table, &mut unread)?;
    let sheet = Sheet { table, columns, class, out_of };
    let mut by_student = HashMap::new();
    for row in rows {
        sheet.add(row, &mut by_student).map_err(|cause| format!("line {}: {cause}", row.line))?;
    }
    Ok(Adjustments { by_student, unread })
}

struct Sheet<'a> {
    table: &'a Table,
    columns: Columns,
    class: &'a ClassList,
    out_of: Points,
}

impl Sheet<'_> {
    fn add(&self, row: &Row, all: &mut HashMap<StudentNumber, Adjustment>) -> Result<(), String> {
        let mut adjustment = self.adjustment(row)?;
        let written = self.student_in(row);
        let Match { party, basis } = match self.class.find(&written) {
            Ok(Some(found)) => found,
            // A row of scores.csv that was never touched says nothing about anybody.
            _ if !self.columns.parts.is_empty()
                && adjustment.change.is_none()
                && adjustment.comment.is_empty() =>
            {
                return Ok(());
            }
            Ok(None) => {
                return Err(format!(
                    "\"{written}\" matches nobody. Write the name as scores.csv has it."
                ));
            }
            Err(ambiguity) => {
                return Err(format!("\"{written}\" {ambiguity}. Write one of those."));
            }
        };
        let party_name = party.who.to_string();
        if matches!(basis, Basis::LooseName | Basis::IdAgainstName) {
            adjustment.doubt = Some(format!(
                "Your row for \"{written}\" was taken to be for {party_name}, though the names are \
                 not the same."
            ));
        }
        for &member in &party.members {
            if all.insert(member, adjustment.clone()).is_some() {
                let whose = if party.members.len() > 1 { "a member of " } else { "" };
                return Err(format!("{whose}{party_name} has a row already."));
            }
        }
        Ok(())
    }

    fn student_in(&self, row: &Row) -> String {
        let id = self.columns.id.map_or("", |column| row.cell(column));
        match row.cell(self.columns.student) {
            name if name.is_empty() || name == id => id.into(),
            name => Identity::new(name, id).to_string(),
        }
    }

    fn adjustment(&self, row: &Row) -> Result<Adjustment, String> {
        let comment = self.columns.comment.map_or("", |column| row.cell(column));
        let score = row.cell(self.columns.score);
        let may_be_cut_at_decimal_comma = self.table.separator == Some(',')
            && !score.is_empty()
            && comment.trim_end_matches('%').parse::<u8>().is_ok();
        if row.cells.len() > self.columns.count || may_be_cut_at_decimal_comma {
            return Err("it has a cell too many. Put quotes around a name, a score or a comment \
                        that has a comma in it, and give every column a heading."
                .into());
        }
        if let Some(swallowed) = comment.lines().skip(1).find(|line| self.is_a_row(line)) {
            return Err(format!(
                "its comment goes on with \"{swallowed}\", which looks like another student's row. \
                 Close the comment's quote on its own line."
            ));
        }
        let sum_of_parts = self.sum_of_parts(row);
        let is_untouched = sum_of_parts.is_some() && score.parse().ok() == sum_of_parts;
        let change = match score {
            _ if is_untouched => None,
            "" => None,
            text => Some(Change::parse(text, self.out_of)?),
        };
        Ok(Adjustment { change, comment: comment.into(), sum_of_parts, doubt: None })
    }

    fn is_a_row(&self, line: &str) -> bool {
        let Some(separator) = self.table.separator else { return false };
        let student = line.split(separator).nth(self.columns.student.0).unwrap_or_default();
        line.contains(separator) && !matches!(self.class.find(student), Ok(None))
    }

    /// In `scores.csv` the parts add up to our score, so any other score is the teacher's.
    fn sum_of_parts(&self, row: &Row) -> Option<Points> {
        let parts = self.columns.parts.iter().map(|&column| row.cell(column).parse().ok());
        parts.collect::<Option<Vec<Points>>>()?.into_iter().reduce(Points::plus)
    }
}
