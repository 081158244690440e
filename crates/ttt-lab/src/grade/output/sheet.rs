//! Writes CSV.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::grade::gradebook::Gradebook;
use crate::grade::results::Results;
use crate::score::Points;
use crate::text::escape_formulas;

/// The start of a UTF-8 file, without which Excel garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The most classmates that one cell names.
pub const MAX_NAMED: usize = 50;

/// Writes a sheet with its text quoted, since a spreadsheet may be set to split at semicolons or spaces.
pub fn write_for_people(
    path: &Path,
    headings: &str,
    rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let rows = rows.map(|row| row.iter().map(|cell| escape_formulas(cell)).collect());
    write(path, &format!("{BYTE_ORDER_MARK}{headings}\r\n"), QuoteStyle::NonNumeric, rows)
}

/// Writes `gradebook.csv`. Only students with a score get a row, since a blank can clear a grade.
pub fn write_for_import(path: &Path, gradebook: &Gradebook, results: &Results) -> io::Result<()> {
    let imports = results.students.iter().filter_map(|result| result.gradebook_update());
    let rows = imports.map(|(listing, score)| {
        let grade = if score == Points::ZERO {
            gradebook.import_format.zero.into()
        } else {
            score.to_string()
        };
        [&listing.cells[..], &[grade]].concat()
    });
    let start = if gradebook.import_format.has_byte_order_mark { BYTE_ORDER_MARK } else { "" };
    write(path, start, QuoteStyle::Necessary, gradebook.heading_rows.iter().cloned().chain(rows))
}

/// Writes the text `start` as it is, and then the rows as CSV.
fn write(
    path: &Path,
    start: &str,
    quotes: QuoteStyle,
    mut rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(start.as_bytes())?;
    let mut sheet =
        WriterBuilder::new().quote_style(quotes).terminator(Terminator::CRLF).from_writer(file);
    rows.try_for_each(|row| sheet.write_record(row))?;
    sheet.flush()
}
