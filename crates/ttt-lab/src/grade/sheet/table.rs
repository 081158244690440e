//! Rows of cells, wherever they came from.

pub struct Table {
    /// A workbook has none.
    pub separator: Option<char>,
    /// Without the empty ones.
    pub rows: Vec<Row>,
    /// Why the rows cannot be trusted, if this table is the one that is meant.
    pub flaw: Option<String>,
}

#[derive(Clone)]
pub struct Row {
    /// As an editor or a spreadsheet numbers it.
    pub line: u64,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Column(pub usize);

impl Row {
    /// `None` for an empty one.
    pub fn new(line: u64, cells: impl Iterator<Item = impl AsRef<str>>) -> Option<Self> {
        let mut cells: Vec<String> = cells.map(|cell| cell.as_ref().trim().into()).collect();
        while cells.last()?.is_empty() {
            cells.pop();
        }
        Some(Self { line, cells })
    }

    pub fn cell(&self, column: Column) -> &str {
        self.cells.get(column.0).map_or("", String::as_str)
    }

    pub fn columns(&self) -> impl DoubleEndedIterator<Item = Column> + use<> {
        (0..self.cells.len()).map(Column)
    }

    /// The column under the first of these headings that there is. They are in lower case.
    pub fn column(&self, headings: &[&str]) -> Option<Column> {
        self.columns_under(headings).first().copied()
    }

    /// In the order of the `headings`, which are in lower case.
    pub fn columns_under(&self, headings: &[&str]) -> Vec<Column> {
        let plain = |column| {
            let words: Vec<_> = self.cell(column).split([' ', '_', '\u{a0}', '\n']).collect();
            words.join(" ").to_lowercase()
        };
        let under = |&heading| self.columns().filter(move |&column| plain(column) == heading);
        headings.iter().flat_map(under).collect()
    }
}

/// A table in three parts.
pub struct Headed<'a> {
    /// Such as a title.
    pub above: &'a [Row],
    pub heading: &'a Row,
    pub rows: &'a [Row],
}

impl Headed<'_> {
    /// What is above the headings, as the teacher is told of it. `sep=;` is only for Excel.
    pub fn lines_above(&self) -> Vec<String> {
        let for_people = self.above.iter().filter(|row| !row.cells[0].starts_with("sep="));
        for_people.map(|row| format!("line {}, which is above the headings", row.line)).collect()
    }
}

impl Table {
    pub fn split_at(&self, is_heading: impl Fn(&Row) -> bool) -> Option<Headed<'_>> {
        let (above, rest) = self.rows.split_at(self.rows.iter().position(is_heading)?);
        rest.split_first().map(|(heading, rows)| Headed { above, heading, rows })
    }
}
