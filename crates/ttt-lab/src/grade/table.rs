//! A CSV file, as a platform or a spreadsheet has saved it.

use std::path::Path;

use crate::text::decode;

pub struct Table {
    pub separator: u8,
    /// Without the empty ones.
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Column(pub usize);

impl Row {
    pub fn cell(&self, column: Column) -> &str {
        self.cells.get(column.0).map_or("", String::as_str)
    }

    pub fn columns(&self) -> impl DoubleEndedIterator<Item = Column> + use<> {
        (0..self.cells.len()).map(Column)
    }

    /// The column under the first of these headings that there is. They are in lower case.
    pub fn column(&self, headings: &[&str]) -> Option<Column> {
        let under = |heading| self.columns().find(|&it| self.cell(it).to_lowercase() == heading);
        headings.iter().copied().find_map(under)
    }
}

impl Table {
    /// The file as each separator would have it. Whoever knows its headings can tell which is right.
    pub fn readings(path: &Path) -> Result<Vec<Self>, String> {
        let bytes = std::fs::read(path).map_err(|error| format!("{error}."))?;
        let workbooks: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
        if workbooks.iter().any(|start| bytes.starts_with(start)) {
            return Err("it is a workbook or a zip. Save the sheet as CSV.".into());
        }
        let text = decode(&bytes);
        b"\t;,".iter().map(|&separator| Self::parse(&text, separator)).collect()
    }

    /// The first row that is the heading, and those below it. Above it may be a title.
    pub fn split_at(&self, is_heading: impl Fn(&Row) -> bool) -> Option<(&Row, &[Row])> {
        self.rows[self.rows.iter().position(is_heading)?..].split_first()
    }

    fn parse(text: &str, separator: u8) -> Result<Self, String> {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(separator);
        let mut rows = Vec::new();
        for record in builder.from_reader(text.as_bytes()).records() {
            let record = record.map_err(|error| format!("{error}."))?;
            let mut cells: Vec<String> = record.iter().map(|cell| cell.trim().into()).collect();
            while cells.last().is_some_and(String::is_empty) {
                cells.pop();
            }
            if !cells.is_empty() {
                rows.push(Row { line: line_of(&record, text), cells });
            }
        }
        Ok(Self { separator, rows })
    }
}

/// The reader's own count stops before the line endings and empty lines that precede a record.
fn line_of(record: &csv::StringRecord, text: &str) -> u64 {
    let Some(position) = record.position() else { return 0 };
    let from_there = text.as_bytes().iter().skip(position.byte() as usize);
    let endings = from_there.take_while(|byte| matches!(byte, b'\r' | b'\n'));
    position.line() + endings.filter(|&&byte| byte == b'\n').count() as u64
}
