//! What a gradebook says, whichever platform it came from.

use crate::grade::identity::Identity;
use crate::grade::layout::DownloadLayout;
use crate::score::Points;

/// What has to be known of a platform to write a file for its import.
pub struct ImportFormat {
    /// The layout of this platform's downloads, which use the same student ids as its gradebook.
    pub layout: DownloadLayout,
    pub has_byte_order_mark: bool,
    /// How a score of 0 has to be written.
    pub zero: &'static str,
    /// Returns the teacher's steps for the upload, given the file to import and the students who are in it.
    pub upload_steps: fn(&str, &[&Listing]) -> Vec<String>,
}

pub struct Gradebook {
    pub import_format: &'static ImportFormat,
    /// Full marks, where the file gives them.
    pub maximum: Option<Points>,
    pub listings: Vec<Listing>,
    /// The rows above the students' in the file to import.
    pub heading_rows: Vec<Vec<String>>,
}

/// One student's row.
#[derive(Clone, Default)]
pub struct Listing {
    pub who: Identity,
    /// The student's cell in each column of Moodle's worksheet that may name the students' groups.
    pub possible_groups: Vec<String>,
    /// The grade that the gradebook already has, or an empty text.
    pub earlier_grade: String,
    /// The student is excused, so the grade stays unless the teacher sets a score.
    pub is_excused: bool,
    /// A sentence for the teacher, if the grade seems to be locked so that the import would skip it.
    pub lock_warning: Option<String>,
    /// The platform says that the student's work came late.
    pub is_late: bool,
    /// Where the date in the row to import comes from, if it has one. Moodle keeps a grade that is newer than that.
    pub dated_by: Option<DateSource>,
    /// The cells that come before the grade in the file to import.
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DateSource {
    /// A date in the sheet, which is in the teacher's time zone.
    Sheet,
    /// The time at which the file was saved.
    File,
}
