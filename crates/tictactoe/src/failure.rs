//! How the program says that something went wrong.

use std::io::{self, Write};
use std::process::ExitCode;

use ttt_match::words::printable;

#[derive(Debug)]
pub enum Failure {
    /// The command failed. The text gives the cause and the remedy.
    Message(String),
    /// The command lacks something that it needs. The text gives the cause and the remedy.
    Usage(String),
    /// The output has already said what failed.
    Reported,
    /// Whoever was reading our output has stopped, which is their right.
    ClosedPipe,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            Self::Message(message) => {
                warn(&message);
                ExitCode::FAILURE
            }
            Self::Usage(message) => {
                warn(&message);
                ExitCode::from(2)
            }
            Self::Reported => ExitCode::FAILURE,
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

/// Words an error of the standard streams. Errors from files are worded where the file's name is known.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("cannot use standard input or output: {error}")),
        }
    }
}

/// Writes one line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: &str) {
    let _nowhere_to_say_it = warn_unless_closed(message);
}

/// Warns as [`warn`] does, but fails on a closed pipe. A loop that writes nothing else learns from that
/// that its reader has gone.
pub fn warn_unless_closed(message: &str) -> io::Result<()> {
    match writeln!(io::stderr(), "tictactoe: {}", printable(message)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(error),
        // A full log is no reason to withhold the answers.
        _ => Ok(()),
    }
}
