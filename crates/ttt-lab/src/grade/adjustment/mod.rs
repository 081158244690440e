//! The teacher's own sheet of scores and comments.

mod change;
mod columns;
mod error;
mod our_copy;

use std::collections::HashMap;
use std::path::Path;

pub use change::ScoreChange;
use columns::Columns;
pub use error::Error;
use error::RowFault;
use our_copy::Premise;

use super::class_list::{Basis, ClassList, Found, StudentNumber};
use super::identity::Identity;
use super::sheet::{self, BadCell, Column, Origin, Row, Table};
use crate::score::Points;
use crate::text::unescape_formulas;

#[derive(Clone)]
pub struct Adjustment {
    pub change: ScoreChange,
    pub comment: String,
    pub premise: Option<Premise>,
    /// A warning for the teacher, if the row's name is not exactly that of the student who gets the adjustment.
    pub warning: Option<String>,
}

pub type Adjustments = HashMap<StudentNumber, Adjustment>;

/// Reads the sheet. The parts of it that are passed over are added to `unread`.
pub fn read(
    path: &Path,
    class: &ClassList,
    out_of: Points,
    unread: &mut Vec<String>,
) -> Result<Adjustments, Error> {
    let tables = sheet::tables_in(path)?;
    // A table with headings is preferred to one without.
    let table = match sheet::choose(&tables, |it| Columns::heading_in(it).is_some(), unread)? {
        None => sheet::choose(&tables, Columns::begins_with_a_score, unread)?,
        headed => headed,
    };
    let table = table.ok_or(Error::NoHeadings)?;
    let (columns, rows) = Columns::of(table, unread)?;
    let sheet = Sheet { table, columns, class, out_of };
    let mut adjustments = HashMap::new();
    for row in rows {
        sheet.refuse_wrong_split(row).map_err(|fault| Error::Row(row.number, fault))?;
        if let Some(adjustment) = sheet.adjustment(row)? {
            let added = sheet.add(&sheet.student_in(row)?, adjustment, &mut adjustments);
            added.map_err(|fault| Error::Row(row.number, fault))?;
        }
    }
    Ok(adjustments)
}

struct Sheet<'a> {
    table: &'a Table,
    columns: Columns,
    class: &'a ClassList,
    out_of: Points,
}

impl Sheet<'_> {
    /// Gives the adjustment to the student, or to each member of the group, whose name or id is `written`.
    fn add(
        &self,
        written: &str,
        mut adjustment: Adjustment,
        all: &mut Adjustments,
    ) -> Result<(), RowFault> {
        let found =
            self.class.find(written).map_err(|it| RowFault::Ambiguous(written.into(), it))?;
        let Found { party, basis } =
            found.ok_or_else(|| RowFault::UnknownStudent(written.into()))?;
        let who = &party.who;
        if matches!(basis, Basis::LooseName | Basis::IdAgainstName) {
            adjustment.warning = Some(format!(
                "Your row for \"{written}\" was taken to be for {who}, though the names are not the same."
            ));
        }
        for &member in &party.members {
            if all.insert(member, adjustment.clone()).is_some() {
                return Err(match party.members.len() {
                    1 => RowFault::StudentRepeated(who.clone()),
                    _ => RowFault::MemberRepeated(who.clone()),
                });
            }
        }
        Ok(())
    }

    /// Returns whom the row is for, as a name, an id or `Name (id)`.
    fn student_in(&self, row: &Row) -> Result<String, BadCell> {
        let id = self.columns.id.map_or(Ok(""), |column| row.read(column))?;
        let names = self.columns.name.iter().map(|&column| row.read(column));
        Ok(match names.collect::<Result<Vec<_>, _>>()?.join(" ").trim() {
            name if name.is_empty() || name == id => id.into(),
            name => Identity::new(name, id).to_string(),
        })
    }

    /// Returns `None` for a row that says nothing.
    fn adjustment(&self, row: &Row) -> Result<Option<Adjustment>, BadCell> {
        let comment = self.columns.comment.map_or(Ok(""), |column| row.read(column))?;
        let comment = unescape_formulas(comment);
        let (is_set_by_teacher, premise) = our_copy::examine(row, &self.columns)?;
        let change = if is_set_by_teacher {
            row.parse(self.columns.score, |text| ScoreChange::parse(text, self.out_of))?
                .unwrap_or(ScoreChange::Keep)
        } else {
            ScoreChange::Keep
        };
        let matters = change != ScoreChange::Keep || !comment.is_empty() || premise.is_some();
        Ok(matters.then_some(Adjustment { change, comment, premise, warning: None }))
    }

    /// Refuses a row of a text file whose cells are split wrongly, by a stray separator or an unclosed quote.
    fn refuse_wrong_split(&self, row: &Row) -> Result<(), RowFault> {
        let Origin::Text(separator) = self.table.origin else { return Ok(()) };
        let comment = self.columns.comment.map_or("", |column| row.text(column));
        // An unquoted `18,5` becomes the score `18` and the comment `5`.
        let is_rest_of_score = separator == ','
            && !row.text(self.columns.score).is_empty()
            && comment.starts_with(char::is_numeric)
            && comment.chars().all(|c| c.is_numeric() || "%./".contains(c));
        if is_rest_of_score || row.columns().any(|column| column > self.columns.last) {
            return Err(RowFault::ExtraCell);
        }
        // After an unclosed quote, the rows that follow become further lines of the comment.
        let student_column = self.columns.name.first().or(self.columns.id.as_ref());
        let is_a_row = |line: &&str| {
            let cell = |&Column(index): &Column| line.split(separator).nth(index as usize);
            let student = student_column.and_then(cell).unwrap_or("");
            // A name that fits several students is an error, and counts as a name too.
            line.contains(separator) && !matches!(self.class.find(student), Ok(None))
        };
        match comment.lines().skip(1).find(is_a_row) {
            None => Ok(()),
            Some(swallowed) => Err(RowFault::SwallowedRow(swallowed.into())),
        }
    }
}
