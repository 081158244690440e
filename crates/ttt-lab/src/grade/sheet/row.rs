//! One row of a sheet, which keeps only its used cells.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use super::cell::Cell;

/// A column's place, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column(pub u32);

/// Writes the column's letters, as a spreadsheet shows them.
impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 26 {
            Self(self.0 / 26 - 1).fmt(f)?;
        }
        char::from(b'A' + (self.0 % 26) as u8).fmt(f)
    }
}

#[derive(Default)]
pub struct Row {
    /// The number that a spreadsheet shows beside the row.
    pub number: u32,
    pub(super) cells: BTreeMap<Column, Cell>,
    /// The columns that a merged cell covers to the right of its first.
    pub(super) covered: Vec<RangeInclusive<Column>>,
}

impl Row {
    /// Returns what a cell shows. What a student's marks rest on goes through [`Self::read`].
    pub fn text(&self, column: Column) -> &str {
        self.cells.get(&column).map_or("", |cell| &cell.text)
    }

    /// Returns what a cell shows, unless that is no result or stands under another heading too.
    pub fn read(&self, column: Column) -> Result<&str, String> {
        if self.covered.iter().any(|columns| columns.contains(&column)) {
            let number = self.number;
            return Err(format!(
                "cell {column}{number} is merged with another column. Unmerge it."
            ));
        }
        let result = self.cells.get(&column).map_or(Ok(()), Cell::require_result);
        result.map(|()| self.text(column)).map_err(|cause| self.refusal(column, &cause))
    }

    /// Reads a cell that holds a number. The error of `parse` is a predicate about its text.
    pub fn parse<T>(
        &self,
        column: Column,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        self.read(column)?;
        let parsed = self.cells.get(&column).map(|cell| parse(&cell.number_text()?));
        parsed.transpose().map_err(|cause| self.refusal(column, &cause))
    }

    /// Words the refusal of a cell. The `cause` is a predicate about its text, such as "is not a number".
    pub fn refusal(&self, column: Column, cause: &str) -> String {
        format!("cell {column}{}: \"{}\" {cause}.", self.number, self.text(column))
    }

    /// Lists the columns in which the row shows something.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = Column> {
        self.cells.keys().copied()
    }

    /// Finds the column under the first of these lower-case headings that the row has.
    pub fn column(&self, headings: &[&str]) -> Option<Column> {
        self.columns_under(headings).first().copied()
    }

    /// Finds the columns under these lower-case headings, in their order.
    pub fn columns_under(&self, headings: &[&str]) -> Vec<Column> {
        let plain = |column| self.text(column).replace(['_', '\u{a0}', '\n'], " ").to_lowercase();
        let under = |&heading| self.columns().filter(move |&column| plain(column) == heading);
        headings.iter().flat_map(under).collect()
    }
}
