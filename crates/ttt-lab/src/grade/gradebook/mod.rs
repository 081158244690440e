//! A platform's own sheet of the class: read as the class list, and written back with the scores.

mod canvas;
mod error;
mod listing;
mod moodle;
mod moodle_columns;

use std::collections::HashSet;
use std::path::Path;

pub use error::Error;
pub use listing::{Gradebook, Listing};

use super::sheet::{self, Table};

/// Reads the gradebook. `column` is the title of the assignment to use.
/// A description of each sheet and row that is passed over is added to `unread`.
pub fn read(
    path: &Path,
    column: Option<&str>,
    unread: &mut Vec<String>,
) -> Result<Gradebook, Error> {
    let heading_in =
        |table: &Table| canvas::heading_in(table).or_else(|| moodle::heading_in(table));
    let tables = sheet::tables_in(path)?;
    let chosen = sheet::choose(&tables, |table| heading_in(table).is_some(), unread)?;
    let table = chosen.ok_or(Error::UnknownFormat)?;
    let index = heading_in(table).ok_or(Error::UnknownFormat)?;
    let sheet = table.headed_at(index);
    let gradebook = match canvas::heading_in(table) {
        Some(_) => canvas::read(&sheet, column)?,
        None => moodle::read(&sheet, column, path)?,
    };
    unread.extend(sheet.describe_rows_above());
    let mut ids = HashSet::new();
    for listing in &gradebook.listings {
        if !ids.insert(&listing.who.id) {
            return Err(Error::TwoRows(listing.who.clone()));
        }
    }
    if gradebook.listings.is_empty() { Err(Error::NoStudent) } else { Ok(gradebook) }
}
