//! CSV, with tabs, semicolons or commas.

use super::table::{Row, Table};

pub fn readings(text: &str) -> Result<Vec<Table>, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    b"\t;,".iter().map(|&separator| parse(&text, separator)).collect()
}

fn parse(text: &str, separator: u8) -> Result<Table, String> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut table = Table { separator: Some(separator.into()), rows: Vec::new(), flaw: None };
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut start = reader.position().clone();
    while reader.read_record(&mut record).map_err(|error| format!("{error}."))? {
        let end = reader.position().clone();
        let written = &text[start.byte() as usize..end.byte() as usize];
        let empty_lines = written.len() - written.trim_start_matches('\n').len();
        let line = start.line() + empty_lines as u64;
        if table.flaw.is_none() && record.iter().any(|cell| lacks_closing_quote(cell, written)) {
            table.flaw = Some(format!(
                "line {line}: a quote is opened and not closed, so the lines below would become a \
                 part of that cell. Close it."
            ));
        }
        table.rows.extend(Row::new(line, record.iter()));
        start = end;
    }
    Ok(table)
}

/// The reader forgives any quoting, so a cell of several lines is compared with what was written.
fn lacks_closing_quote(cell: &str, written: &str) -> bool {
    cell.contains('\n') && !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}
