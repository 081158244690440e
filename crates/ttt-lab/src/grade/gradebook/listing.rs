//! What a gradebook says, whichever platform it came from.

use crate::grade::identity::Identity;
use crate::grade::layout::Layout;
use crate::score::Points;

/// Moodle takes a 0 for no change where a student has a comment and no grade. It rounds this to 0.
const MOODLES_ZERO: &str = "0.000001";

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Moodle,
    Canvas,
}

impl System {
    /// That of the download which has the same ids.
    pub fn layout(self) -> Layout {
        match self {
            Self::Moodle => Layout::Moodle,
            Self::Canvas => Layout::Canvas,
        }
    }
}

pub struct Gradebook {
    pub system: System,
    /// `None` where the file does not say.
    pub maximum: Option<Points>,
    pub listings: Vec<Listing>,
    /// The rows above the students' in the file to import.
    pub head: Vec<Vec<String>>,
    /// Whether its headings show that it is Moodle's, and that it is not for a group assignment.
    pub is_for_moodle_individuals: bool,
    /// The parts of the file that were passed over, for the teacher.
    pub unread: Vec<String>,
}

/// One student's row.
#[derive(Clone)]
pub struct Listing {
    pub who: Identity,
    pub group: Option<String>,
    /// Empty where there is none yet.
    pub earlier_grade: String,
    pub status: Status,
    /// Whether the platform says that what it was given came late.
    pub is_late: bool,
    /// Whether only the file's own date guards a newer grade, because the row has none to go by.
    pub is_dated_by_file: bool,
    /// What the import needs before the grade.
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Open,
    /// Canvas's `EX`, or its `N/A` for one who was not given the assignment.
    Excused,
    /// Moodle will not change the grade.
    Locked,
}

impl Gradebook {
    /// A student's row in the file to import.
    pub fn row(&self, listing: &Listing, score: Points) -> Vec<String> {
        let needs_moodles_zero = self.system == System::Moodle
            && score == Points::ZERO
            && listing.earlier_grade.is_empty();
        let mut row = listing.cells.clone();
        row.push(if needs_moodles_zero { MOODLES_ZERO.into() } else { score.to_string() });
        row
    }
}
