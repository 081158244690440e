//! The teacher's sheets, as a platform or a spreadsheet has saved them.

pub mod cell;
mod delimited;
mod ods_percentages;
mod table;
mod workbook;

use std::path::Path;

pub use table::{Column, Row, Table};

use crate::text::{decode, listed};

/// The ways in which a file can be read. Whoever knows its headings can tell which is right.
pub enum Readings {
    /// A text file, as each separator would have it.
    Separators(Vec<Table>),
    /// The sheets of a workbook that are not empty, each with its name.
    Sheets(Vec<(String, Table)>),
}

impl Readings {
    pub fn of(path: &Path) -> Result<Self, String> {
        let bytes = std::fs::read(path).map_err(|error| format!("{error}."))?;
        if bytes.starts_with(b"PK\x03\x04") {
            workbook::sheets(&bytes).map(Self::Sheets)
        } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            Err("it is an old .xls workbook, or has a password. Save it as .xlsx or as CSV.".into())
        } else {
            delimited::readings(&decode(&bytes)).map(Self::Separators)
        }
    }

    /// The table that `fits`, with a line for the teacher about each sheet that is passed over.
    pub fn only(
        &self,
        fits: impl Fn(&Table) -> bool,
    ) -> Result<Option<(&Table, Vec<String>)>, String> {
        let (table, unread) = match self {
            Self::Separators(tables) => (tables.iter().find(|table| fits(table)), Vec::new()),
            Self::Sheets(sheets) => {
                let (fitting, others): (Vec<_>, Vec<_>) =
                    sheets.iter().partition(|(_, table)| fits(table));
                if fitting.len() > 1 {
                    let names = listed(fitting.iter().map(|(name, _)| format!("\"{name}\"")), 5);
                    return Err(format!(
                        "any of its sheets {names} could be meant. Keep only one."
                    ));
                }
                let unread = others.iter().map(|(name, _)| format!("the sheet \"{name}\""));
                (fitting.first().map(|(_, table)| table), unread.collect())
            }
        };
        match table {
            Some(Table { flaw: Some(flaw), .. }) => Err(flaw.clone()),
            _ => Ok(table.map(|table| (table, unread))),
        }
    }
}
