//! One row of a sheet, which keeps only its used cells.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use super::cell::Cell;
use super::error::{BadCell, CellFault};

/// A column's index, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column(pub u32);

/// Writes the column's letters, as a spreadsheet shows them: `A` to `Z`, and then `AA`.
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
    /// Returns what a cell shows, unchecked. Use [`Self::read`] for a cell that a student's marks rest on.
    pub fn text(&self, column: Column) -> &str {
        self.cells.get(&column).map_or("", |cell| &cell.text)
    }

    /// Returns what a cell shows. Refuses a formula with no stored result, and a cell that a merged one covers.
    pub fn read(&self, column: Column) -> Result<&str, BadCell> {
        if self.covered.iter().any(|columns| columns.contains(&column)) {
            return Err(BadCell::Merged { name: self.name_of(column) });
        }
        if let Some(cell) = self.cells.get(&column) {
            cell.require_result().map_err(|fault| self.refusal(column, fault))?;
        }
        Ok(self.text(column))
    }

    /// Reads a cell that holds a number, after the checks of [`Self::read`]. Returns `None` for an empty one.
    pub fn parse<T>(
        &self,
        column: Column,
        parse: impl Fn(&str) -> Result<T, CellFault>,
    ) -> Result<Option<T>, BadCell> {
        self.read(column)?;
        let parsed = self.cells.get(&column).map(|cell| parse(&cell.number_text()?));
        parsed.transpose().map_err(|fault| self.refusal(column, fault))
    }

    /// Makes the error for a cell of this row.
    pub fn refusal(&self, column: Column, fault: CellFault) -> BadCell {
        BadCell::Faulty { name: self.name_of(column), text: self.text(column).into(), fault }
    }

    /// Returns what a spreadsheet calls a cell of this row, such as `B4`.
    fn name_of(&self, column: Column) -> String {
        format!("{column}{}", self.number)
    }

    /// Lists the columns in which the row shows something.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = Column> {
        self.cells.keys().copied()
    }

    /// In a row of headings, finds the column of the first of these lower-case headings that is there.
    pub fn column_headed(&self, headings: &[&str]) -> Option<Column> {
        self.columns_headed(headings).first().copied()
    }

    /// In a row of headings, finds the columns of these lower-case headings, in the order of `headings`.
    /// An `_`, a no-break space or a line break in a cell is read as a space.
    pub fn columns_headed(&self, headings: &[&str]) -> Vec<Column> {
        let plain = |column| self.text(column).replace(['_', '\u{a0}', '\n'], " ").to_lowercase();
        let under = |&heading| self.columns().filter(move |&column| plain(column) == heading);
        headings.iter().flat_map(under).collect()
    }
}
