//! Why the teacher's own sheet cannot be used.

use crate::grade::class_list::Ambiguity;
use crate::grade::identity::Identity;
use crate::grade::sheet::{self, BadCell};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sheet(#[from] sheet::Error),
    #[error(transparent)]
    Cell(#[from] BadCell),
    #[error("row {0}: {1}")]
    Row(u32, RowFault),
    #[error(
        "no row has the two headings student and score. Head the columns just so, and any comments with comment."
    )]
    NoHeadings,
    #[error("row {0} is above the headings. Move it below them.")]
    RowAboveHeadings(u32),
    #[error(
        "it cannot be told what to do with {0}. Head it \"score\" if it is the one that counts, or \"comment\" if students are to read it. To have it passed over, add an empty column headed \"comment\"."
    )]
    UnknownColumn(String),
    #[error("both \"{first}\" and \"{second}\" could be the {role}. Rename or delete one.")]
    TwoColumns { first: String, second: String, role: &'static str },
    #[error(
        "it is a copy of scores.csv without all of the parts. Keep every column, or keep only student, id and score in the rows that you changed."
    )]
    PartsMissing,
    #[error("no column holds the score.")]
    NoScoreColumn,
}

#[derive(Debug, thiserror::Error)]
pub enum RowFault {
    #[error("\"{0}\" {1}. Write one of those.")]
    Ambiguous(String, Ambiguity),
    #[error("\"{0}\" matches nobody. Write the name as scores.csv has it.")]
    UnknownStudent(String),
    #[error("{0} has a row already, alone or in a group.")]
    StudentRepeated(Identity),
    #[error("a member of {0} has a row already, alone or in a group.")]
    MemberRepeated(Identity),
    #[error(
        "it has a cell too many. Put quotes around a name, a score or a comment that has a comma in it, and give every column a heading."
    )]
    ExtraCell,
    #[error(
        "its comment goes on with \"{0}\", which looks like another student's row. Close the comment's quote on its own line."
    )]
    SwallowedRow(String),
}
