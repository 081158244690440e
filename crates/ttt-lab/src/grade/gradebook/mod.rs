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

/// Reads the gradebook. `column` is the title of the assignment to use. What is passed over is added to `unread`.
pub fn read(
    path: &Path,
    column: Option<&str>,
    unread: &mut Vec<String>,
) -> Result<Gradebook, Error> {
    let heading_in =
        |table: &Table| canvas::heading_in(table).or_else(|| moodle::heading_in(table));
    let tables = sheet::tables_in(path)?;
    let chosen = sheet::choose(&tables, |table| heading_in(table).is_some(), unread)?;
    let (table, index) = chosen.zip(chosen.and_then(heading_in)).ok_or(Error::UnknownFormat)?;
    let sheet = table.headed_at(index);
    let gradebook = match canvas::heading_in(table) {
        Some(_) => canvas::read(&sheet, column)?,
        None => moodle::read(&sheet, column, path)?,
    };
    unread.extend(sheet.describe_rows_above());
    let mut ids = HashSet::new();
    match gradebook.listings.iter().find(|listing| !ids.insert(&listing.who.id)) {
        Some(again) => Err(Error::TwoRows(again.who.clone())),
        None if gradebook.listings.is_empty() => Err(Error::NoStudent),
        None => Ok(gradebook),
    }
}
