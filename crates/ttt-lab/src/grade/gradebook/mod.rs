//! A platform's own sheet of the class: read as the class list, and written back with the scores.

mod canvas;
mod listing;
mod moodle;
mod moodle_columns;

use std::collections::HashSet;
use std::path::Path;

pub use listing::{Gradebook, Listing, Status, System};

use super::sheet::{Readings, Row};

const NEITHER: &str = "it is neither Moodle's grading worksheet, with Identifier, Grade and Last \
    modified (grade), nor Canvas's gradebook export, which begins Student, ID.";

impl Gradebook {
    /// `column` is the title of one of Canvas's assignments.
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self, String> {
        read(path, column).map_err(|cause| format!("cannot use {}: {cause}", path.display()))
    }
}

fn read(path: &Path, column: Option<&str>) -> Result<Gradebook, String> {
    let is_heading = |row: &Row| canvas::is_heading(row) || moodle_columns::is_heading(row);
    let readings = Readings::of(path)?;
    let (table, mut unread) = readings.only(|it| it.rows.iter().any(is_heading))?.ok_or(NEITHER)?;
    let sheet = table.split_at(is_heading).ok_or(NEITHER)?;
    let gradebook = if canvas::is_heading(sheet.heading) {
        canvas::read(sheet.heading, sheet.rows, column)?
    } else {
        let saved = path.metadata().and_then(|it| it.modified()).map_err(|it| format!("{it}."))?;
        moodle::read(sheet.heading, sheet.rows, column, saved)?
    };
    unread.extend(sheet.lines_above());
    let mut ids = HashSet::new();
    match gradebook.listings.iter().find(|listing| !ids.insert(&listing.who.id)) {
        Some(again) => Err(format!("{} has two rows.", again.who)),
        None if gradebook.listings.is_empty() => Err("it lists no student.".into()),
        None => Ok(Gradebook { unread, ..gradebook }),
    }
}
