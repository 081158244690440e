//! Why a download cannot be sorted into submissions. Each message is printed after the download's path.

/// The deepest that a student's folder may lie. There has to be a limit, since a zip can hold itself.
pub const MAX_FOLDERS_ABOVE_A_STUDENT: usize = 20;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "it holds no folder, zip or .py file that is named for a student. Give a late file its student's name. For one's own file, use `check`."
    )]
    NoStudent,
    #[error("{0} would unpack outside its folder, so it is refused.")]
    EscapingPath(String),
    #[error("its folders go more than {MAX_FOLDERS_ABOVE_A_STUDENT} deep.")]
    TooDeep,
    #[error("it cannot be told who wrote {0}. Give each its student's name.")]
    NamelessFiles(String),
    #[error(
        "it cannot be told whether {folder} is one student's, or holds the work of {pieces}. Give the class list with --gradebook, or say which with --layout by-hand or --layout sections."
    )]
    StudentOrClass { folder: String, pieces: String },
    #[error(
        "it cannot be told whose the {count} files like ttt_logic.py in {folder} are. Give each its student's name. If they are one student's, say --layout by-hand."
    )]
    HeapOfEngines { count: usize, folder: String },
    #[error("its submission_metadata.yml cannot be read: {0}.")]
    UnreadableMetadata(std::io::Error),
    #[error("its submission_metadata.yml does not say who handed in {0}.")]
    NoSubmitters(String),
}
