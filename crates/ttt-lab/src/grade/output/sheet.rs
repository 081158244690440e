//! Writes CSV.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::grade::sheet::cell::inert;

/// Without it, Excel garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// In one cell.
pub const MOST_NAMED: usize = 50;

/// Text is quoted, since a spreadsheet may also be set to split at semicolons or spaces.
pub fn write_for_people(path: &Path, headings: &str, rows: &[Vec<String>]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    write!(file, "{BYTE_ORDER_MARK}{headings}\r\n")?;
    let mut sheet = writer(file, QuoteStyle::NonNumeric);
    for row in rows {
        sheet.write_record(row.iter().map(|cell| inert(cell)))?;
    }
    sheet.flush()
}

/// The cells are written as they are.
pub fn write_for_import(path: &Path, rows: &[Vec<String>]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    write!(file, "{BYTE_ORDER_MARK}")?;
    let mut sheet = writer(file, QuoteStyle::Necessary);
    for row in rows {
        sheet.write_record(row)?;
    }
    sheet.flush()
}

fn writer(file: File, quotes: QuoteStyle) -> csv::Writer<File> {
    WriterBuilder::new().quote_style(quotes).terminator(Terminator::CRLF).from_writer(file)
}
