//! Why files cannot be found or judged. None of these is a fault in a student's code.

use std::io;
use std::path::PathBuf;

/// The environment variable that names the temporary folder.
const TEMP_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot check {0}: it is neither a file nor a folder")]
    NeitherFileNorFolder(PathBuf),
    #[error("cannot check {0}: {1}. Give a Python file, or a folder of them.")]
    UnreadablePath(PathBuf, io::Error),
    #[error(
        "{0} was not checked: Python imports only the exact name ttt_logic.py. Rename it, or give its path."
    )]
    Misnamed(PathBuf),
    #[error("cannot search all of {0}: {1}")]
    UnsearchableFolder(PathBuf, walkdir::Error),
    #[error("there is no ttt_logic.py in {0}. To check a file of another name, give its path.")]
    NoEngineIn(PathBuf),
    #[error(
        "cannot write in the temporary folder {0}: {1}. Make room there, or name another folder in {TEMP_VARIABLE}."
    )]
    NoTemporarySpace(PathBuf, io::Error),
    /// The sandbox starts students' code through this program's `confine` command, so it needs the program's path.
    #[error("cannot find this program: {0}")]
    NoLauncher(io::Error),
    #[error("cannot run {0}: {1}. Install Python 3, or name one with --python.")]
    NoPython(PathBuf, io::Error),
    #[error("cannot run the students' code: {0}. Try another --python.")]
    CannotRunCode(io::Error),
}
