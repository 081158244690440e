//! The teacher's sheets, as a platform or a spreadsheet has saved them.

mod cell;
mod delimited;
mod ods;
mod row;
mod table;
mod xlsx;

use std::error::Error;
use std::io::{self, Cursor};
use std::path::Path;

pub use row::{Column, Row};
pub use table::{Headed, Origin, Table};
use zip::ZipArchive;

use crate::text::listed;

/// Returns a table for each sheet of a workbook, or for each separator that a text file may have.
pub fn tables_in(path: &Path) -> Result<Vec<Table>, String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{error}."))?;
    if bytes.starts_with(b"PK\x03\x04") {
        workbook(&bytes).map_err(|cause| {
            format!("it cannot be read as .xlsx or .ods ({cause}). Save it again, or as CSV.")
        })
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        Err("it is an old .xls workbook, or has a password. Save it as .xlsx or as CSV.".into())
    } else {
        delimited::tables(&bytes)
    }
}

fn workbook(bytes: &[u8]) -> Result<Vec<Table>, Box<dyn Error>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    if let Ok(content) = zip.by_name("content.xml") {
        return ods::tables(&io::read_to_string(content)?);
    }
    xlsx::tables(bytes, &io::read_to_string(zip.by_name("xl/workbook.xml")?)?)
}

/// Picks the table that `fits`, and adds each sheet that is passed over to `unread`.
pub fn choose<'a>(
    tables: &'a [Table],
    fits: impl Fn(&Table) -> bool,
    unread: &mut Vec<String>,
) -> Result<Option<&'a Table>, String> {
    let (fitting, others): (Vec<_>, Vec<_>) = tables.iter().partition(|table| fits(table));
    let Some(&chosen) = fitting.first() else { return Ok(None) };
    let sheet_name = |table: &Table| match &table.origin {
        Origin::Sheet(name) if !table.rows.is_empty() => Some(format!("\"{name}\"")),
        _ => None,
    };
    let names: Vec<_> = fitting.into_iter().filter_map(sheet_name).collect();
    if names.len() > 1 {
        return Err(format!(
            "any of its sheets {} could be meant. Keep only one.",
            listed(names, 5)
        ));
    }
    unread
        .extend(others.into_iter().filter_map(sheet_name).map(|name| format!("the sheet {name}")));
    chosen.flaw.clone().map_or(Ok(Some(chosen)), Err)
}
