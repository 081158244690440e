//! Reads CSV, with tabs, semicolons or commas.

use super::cell::{Cell, CellValue};
use super::error::Error;
use super::table::{Origin, Table, TableBuilder};
use crate::text::decode;

/// Reads the text once with each separator, and returns all three tables for the caller to choose from.
pub fn tables(bytes: &[u8]) -> Result<Vec<Table>, Error> {
    // Older encodings can only be guessed, and a short Western text is often guessed wrongly. So a second guess favours
    // Western encodings, as for a `.fr` site, and the file is refused if the two guesses differ.
    let (text, western) = (decode(bytes, None), decode(bytes, Some(b"fr")));
    let is_gap = |c: char| c.is_ascii_whitespace() || c.is_ascii_punctuation();
    if let Some((one, other)) = western.split(is_gap).zip(text.split(is_gap)).find(|(a, b)| a != b)
    {
        return Err(Error::UnknownEncoding(one.into(), other.into()));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    b"\t;,".iter().map(|&separator| parse(&text, separator)).collect()
}

fn parse(text: &str, separator: u8) -> Result<Table, Error> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let (mut grid, mut unclosed_quote) = (TableBuilder::default(), None);
    let (mut row, mut start_byte) = (0, 0);
    while reader.read_record(&mut record)? {
        let written = &text[start_byte..reader.position().byte() as usize];
        // The reader skips blank lines, but a spreadsheet counts them as rows.
        row += written.bytes().take_while(|&byte| byte == b'\n').count() as u32;
        for (column, text) in (0..).zip(&record) {
            if lacks_closing_quote(text, written) {
                unclosed_quote.get_or_insert(row + 1);
            }
            if let Some(cell) = Cell::new(text, CellValue::Text) {
                grid.put((row, column), cell);
            }
        }
        row += 1;
        start_byte += written.len();
    }
    Ok(Table { unclosed_quote, ..grid.into_table(Origin::Text(separator.into())) })
}

/// Tells whether a cell of several lines lacks its closing quote in `written`, the raw text of its row.
/// The CSV reader itself reports no error for that.
fn lacks_closing_quote(cell: &str, written: &str) -> bool {
    cell.contains('\n') && !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}
