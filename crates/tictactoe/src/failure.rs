//! How the program says that something went wrong.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use ttt_match::words::printable;

#[derive(Debug)]
pub enum Failure {
    /// The command failed. The error gives the cause and the remedy.
    Failed(Box<dyn Error>),
    /// The command line has to say more, such as which game to review. The exit code is 2, as for clap's errors.
    Usage(Box<dyn Error>),
    /// The output has already said what failed.
    Reported,
    /// Whoever was reading our output has stopped, which is their right.
    ClosedPipe,
}

impl Failure {
    pub fn of(error: impl Into<Box<dyn Error>>) -> Self {
        Self::Failed(error.into())
    }

    /// Prints the cause, and returns the program's exit code.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Failed(error) => {
                warn(&error.to_string());
                ExitCode::FAILURE
            }
            Self::Usage(error) => {
                warn(&error.to_string());
                ExitCode::from(2)
            }
            Self::Reported => ExitCode::FAILURE,
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

impl From<ttt_lab::check::Error> for Failure {
    fn from(error: ttt_lab::check::Error) -> Self {
        Self::of(error)
    }
}

/// Takes any bare I/O error for one of the standard streams. Code that uses a file words its own error, with the path.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::of(format!("cannot use standard input or output: {error}")),
        }
    }
}

/// Writes one line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: &str) {
    let _ = try_warn(message);
}

/// Warns as [`warn`] does, but fails on a closed pipe, so that a loop that writes only warnings
/// can stop when its reader has gone.
pub fn try_warn(message: &str) -> io::Result<()> {
    match writeln!(io::stderr(), "tictactoe: {}", printable(message)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(error),
        // Any other error, such as a full disk under the log, must not stop the answers on standard output.
        _ => Ok(()),
    }
}
