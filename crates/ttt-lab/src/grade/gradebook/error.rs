//! Why a sheet cannot be used as the gradebook.

use crate::grade::identity::Identity;
use crate::grade::sheet::{self, BadCell};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sheet(#[from] sheet::Error),
    #[error(transparent)]
    Cell(#[from] BadCell),
    #[error(
        "it is neither Moodle's grading worksheet, with a row for each participant, nor Canvas's gradebook export, which begins Student, ID."
    )]
    UnknownFormat,
    #[error("{0} has two rows.")]
    TwoRows(Identity),
    #[error("it lists no student.")]
    NoStudent,
    #[error("it has no Section column, without which Canvas imports nothing.")]
    NoSection,
    #[error("row {row}: \"{name}\" has no whole number as its ID.")]
    BadId { row: u32, name: String },
    #[error("it has no column like \"Lab 1 (123)\".")]
    NoAssignment,
    #[error("give --column with one of its assignments: {0}.")]
    WhichAssignment(String),
    #[error("Moodle's worksheet is for one assignment. Leave out --column.")]
    NeedlessColumn,
    #[error("row {0} is cut short. Download it again.")]
    RowCutShort(u32),
    #[error("its first column has no heading.")]
    NoFirstHeading,
    #[error(
        "it has no column of grades with one maximum beside it and a date after it. Keep its columns as Moodle wrote them, and have the assignment graded by points, not on a scale."
    )]
    NoGrades,
}
