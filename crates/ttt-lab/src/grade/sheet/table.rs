//! The used rows of one sheet, which are those that show something.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::row::{Column, Row};

pub struct Table {
    pub origin: Origin,
    pub rows: Vec<Row>,
    /// The number of the first row in which a quote is opened and not closed.
    pub unclosed_quote: Option<u32>,
}

#[derive(PartialEq)]
pub enum Origin {
    /// A text file, split at this separator.
    Text(char),
    /// A workbook's sheet of this name.
    Sheet(String),
}

/// A rectangle of merged cells, by the (row, column) of its top left and bottom right corners, counted from 0.
pub struct Merge {
    pub first: (u32, u32),
    pub last: (u32, u32),
}

/// Collects a table's cells.
#[derive(Default)]
pub struct TableBuilder {
    rows: BTreeMap<u32, Row>,
    pub merges: Vec<Merge>,
}

impl TableBuilder {
    /// Puts a cell at a row and a column that are counted from 0.
    pub fn put(&mut self, (row, column): (u32, u32), cell: Cell) {
        let new_row = || Row { number: row.saturating_add(1), ..Row::default() };
        self.rows.entry(row).or_insert_with(new_row).cells.insert(Column(column), cell);
    }

    /// Makes the table. A merged cell hides what it covers, and is copied into each row that it spans, as a group's
    /// score is meant for each member. A lower row that shows nothing else gets no copy, and is dropped.
    pub fn into_table(mut self, origin: Origin) -> Table {
        // A damaged file may put a merge's top below its bottom, which would make `range_mut` panic.
        self.merges.retain(|&Merge { first: (top, _), last: (bottom, _) }| top <= bottom);
        let mut merged_cells = Vec::new();
        for merge @ &Merge { first: (top, left), last: (bottom, right) } in &self.merges {
            let first = self.rows.get(&top).and_then(|row| row.cells.get(&Column(left)));
            merged_cells.extend(first.map(|cell| (merge, cell.clone())));
            for (&index, row) in self.rows.range_mut(top..=bottom) {
                let is_covered =
                    |column| (left..=right).contains(&column) && (index, column) != merge.first;
                row.cells.retain(|column, _| !is_covered(column.0));
            }
        }
        self.rows.retain(|_, row| !row.cells.is_empty());
        for (&Merge { first: (top, left), last: (bottom, right) }, cell) in merged_cells {
            for (_, row) in self.rows.range_mut(top..=bottom) {
                row.cells.insert(Column(left), cell.clone());
                row.covered.push(Column(left + 1)..=Column(right));
            }
        }
        Table { origin, rows: self.rows.into_values().collect(), unclosed_quote: None }
    }
}

/// A table that is split at its row of headings.
pub struct Headed<'a> {
    /// The rows above the headings, such as a title.
    pub above: &'a [Row],
    pub heading: &'a Row,
    pub rows: &'a [Row],
}

impl Headed<'_> {
    /// Describes each row above the headings for the teacher, except a `sep=;` row, which is only a hint to Excel.
    pub fn describe_rows_above(&self) -> Vec<String> {
        let for_people = self.above.iter().filter(|row| !row.text(Column(0)).starts_with("sep="));
        for_people.map(|row| format!("row {}, which is above the headings", row.number)).collect()
    }
}

impl Table {
    /// Splits the table at the row of headings, which has this `index` among the used rows.
    pub fn headed_at(&self, index: usize) -> Headed<'_> {
        Headed {
            above: &self.rows[..index],
            heading: &self.rows[index],
            rows: &self.rows[index + 1..],
        }
    }
}
