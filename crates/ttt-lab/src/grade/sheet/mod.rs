//! The teacher's sheets, as a platform or a spreadsheet has saved them.

mod cell;
mod delimited;
mod error;
mod ods;
mod row;
mod table;
mod xlsx;

use std::io::{self, Cursor};
use std::path::Path;

pub use error::{BadCell, CellFault, Error};
pub use row::{Column, Row};
pub use table::{Headed, Origin, Table};
use zip::ZipArchive;

use crate::text::listed;

const MAX_SHEETS_NAMED: usize = 5;

/// Returns a table for each sheet of a workbook, or for each separator that a text file may have.
pub fn tables_in(path: &Path) -> Result<Vec<Table>, Error> {
    let bytes = std::fs::read(path)?;
    // These are the first bytes of a zip (`.xlsx`, `.ods`), and of an OLE file (`.xls`, or an encrypted `.xlsx`).
    if bytes.starts_with(b"PK\x03\x04") {
        workbook(&bytes).map_err(Error::DamagedWorkbook)
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        Err(Error::OldOrLockedWorkbook)
    } else {
        delimited::tables(&bytes)
    }
}

fn workbook(bytes: &[u8]) -> Result<Vec<Table>, Box<dyn std::error::Error + Send + Sync>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    // Only an `.ods` has this file.
    if let Ok(content) = zip.by_name("content.xml") {
        return ods::tables(&io::read_to_string(content)?);
    }
    xlsx::tables(bytes, &io::read_to_string(zip.by_name("xl/workbook.xml")?)?)
}

/// Picks the suitable table. If several separators suit a text file, the first is taken, but a workbook with several
/// suitable sheets is refused. Adds the sheets passed over to `unread`.
pub fn choose<'a>(
    tables: &'a [Table],
    is_suitable: impl Fn(&Table) -> bool,
    unread: &mut Vec<String>,
) -> Result<Option<&'a Table>, Error> {
    let (suitable, others): (Vec<_>, Vec<_>) = tables.iter().partition(|table| is_suitable(table));
    let Some(&chosen) = suitable.first() else { return Ok(None) };
    let sheet_name = |table: &Table| match &table.origin {
        Origin::Sheet(name) if !table.rows.is_empty() => Some(format!("\"{name}\"")),
        _ => None,
    };
    let names: Vec<_> = suitable.into_iter().filter_map(sheet_name).collect();
    if names.len() > 1 {
        return Err(Error::SeveralSheets(listed(names, MAX_SHEETS_NAMED)));
    }
    unread
        .extend(others.into_iter().filter_map(sheet_name).map(|name| format!("the sheet {name}")));
    match chosen.unclosed_quote {
        Some(row) => Err(Error::UnclosedQuote(row)),
        None => Ok(Some(chosen)),
    }
}
