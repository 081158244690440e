//! Why a sheet, or one cell of it, cannot be read.

use crate::score::{Points, PointsError};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}.")]
    Unreadable(#[from] std::io::Error),
    #[error("it cannot be read as .xlsx or .ods ({0}). Save it again, or as CSV.")]
    DamagedWorkbook(Box<dyn std::error::Error + Send + Sync>),
    #[error("it is an old .xls workbook, or has a password. Save it as .xlsx or as CSV.")]
    OldOrLockedWorkbook,
    #[error("any of its sheets {0} could be meant. Keep only one.")]
    SeveralSheets(String),
    #[error(
        "it does not say its encoding, so \"{0}\" could be \"{1}\". Save it as \"CSV UTF-8\", or as a workbook."
    )]
    UnknownEncoding(String, String),
    #[error("{0}.")]
    Csv(#[from] csv::Error),
    #[error(
        "row {0}: a quote is opened and not closed, so the lines below would become a part of that cell. Close it."
    )]
    UnclosedQuote(u32),
}

/// A cell that cannot be used. `name` is what a spreadsheet calls it, such as `B4`.
#[derive(Clone, Debug, thiserror::Error)]
pub enum BadCell {
    #[error("cell {name} is merged with another column. Unmerge it.")]
    Merged { name: String },
    #[error("cell {name}: \"{text}\" {fault}.")]
    Faulty { name: String, text: String, fault: CellFault },
}

/// What is wrong with a cell's text. Each message continues a sentence that begins with that text.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum CellFault {
    #[error("is a formula with no result. Open the workbook in a spreadsheet, and save it")]
    NoResult,
    #[error("is a spreadsheet's error. Mend its formula, or empty it")]
    ErrorValue,
    #[error("is a date, as a spreadsheet makes of 12/20. Write 12")]
    Date,
    #[error("stands for {0}. Type the one that you mean, in a plain format")]
    HoldsAnotherNumber(f64),
    #[error(transparent)]
    Points(#[from] PointsError),
    #[error("is not a score such as 17.5, 80%, 15/20, -2 or -10%")]
    NotAScore,
    #[error("may be a score or a bonus. Write the whole score")]
    ScoreOrBonus,
    #[error("divides by 0")]
    DividesByZero,
    #[error("may be points or a share of full marks. Write it as -0.5 or -50%")]
    PointsOrShare,
    #[error("is above the maximum, which is {0}")]
    AboveMaximum(Points),
    #[error(
        "may be your score or our earlier one, since there is no column our_score. Keep only student, id and score in the rows that you changed"
    )]
    TeachersOrOurs,
    #[error(
        "was set beside a score of ours that has changed since. If it still holds, empty the row's our_score"
    )]
    OurScoreChanged,
    #[error("is not {0}, the sum of the parts that you changed. Change it too")]
    NotSumOfParts(Points),
    #[error(
        "is not a number, so the assignment is not graded by points, and Canvas would misread a score. Set it to display its grade as points, and export again"
    )]
    NotGradedByPoints,
    #[error("is not like \"Participant 4\"")]
    NotAParticipant,
}
