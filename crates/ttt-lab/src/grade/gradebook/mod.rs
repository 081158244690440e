//! A platform's own sheet of the class: read as the class list, and written back with the scores.

mod canvas;
mod moodle;

use std::path::Path;

use super::identity::Identity;
use super::points::Points;
use super::table::Table;

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Moodle,
    Canvas,
}

pub struct Gradebook {
    pub system: System,
    /// `None` where the file does not say.
    pub maximum: Option<Points>,
    pub listings: Vec<Listing>,
    /// The rows above the students', each as far as the grade's column.
    head: Vec<Vec<String>>,
    /// `None` where the file takes no comments.
    comment_heading: Option<String>,
}

/// One student's row.
#[derive(Clone)]
pub struct Listing {
    pub who: Identity,
    pub group: Option<String>,
    /// Empty where there is none yet.
    pub earlier_grade: String,
    earlier_comment: String,
    /// What the import needs before the grade.
    cells: Vec<String>,
}

/// What goes into one student's row.
pub struct Grade<'a> {
    pub listing: &'a Listing,
    pub score: Option<Points>,
    /// The teacher's. It may be empty.
    pub comment: &'a str,
}

impl Gradebook {
    /// `column` is the title of one of Canvas's assignments.
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self, String> {
        let gradebook = Table::readings(path).and_then(|tables| Self::among(&tables, column));
        gradebook.map_err(|cause| format!("cannot use {}: {cause}", path.display()))
    }

    fn among(readings: &[Table], column: Option<&str>) -> Result<Self, String> {
        for table in readings {
            if let Some((heading, rows)) = table.split_at(canvas::is_heading) {
                return canvas::read(heading, rows, column)?.with_distinct_students();
            }
            if let Some((heading, rows)) = table.split_at(moodle::is_heading) {
                return moodle::read(heading, rows, column)?.with_distinct_students();
            }
        }
        Err("it is neither Moodle's grading worksheet, with Identifier, Grade and Last modified \
             (grade), nor Canvas's gradebook export, which begins Student, ID."
            .into())
    }

    fn with_distinct_students(self) -> Result<Self, String> {
        let mut ids = std::collections::HashSet::new();
        match self.listings.iter().find(|listing| !ids.insert(&listing.who.id)) {
            Some(again) => Err(format!("{} has two rows.", again.who.name_and_id())),
            None if self.listings.is_empty() => Err("it lists no student.".into()),
            None => Ok(self),
        }
    }

    /// Those of the file to import.
    pub fn rows(&self, grades: &[Grade]) -> Vec<Vec<String>> {
        match self.system {
            System::Moodle => moodle::rows(self, grades),
            System::Canvas => canvas::rows(self, grades),
        }
    }
}
