//! `tictactoe confine`, with which the judge starts each process that runs a student's code.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;

use crate::failure::Failure;

#[derive(Debug, Args)]
pub struct Confine {
    /// A path that stays unreadable inside the readable ones
    #[arg(long)]
    secret: Vec<PathBuf>,
    /// What the command may read
    readable: Vec<PathBuf>,
    /// The command, which may write in the working folder
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn run(request: &Confine) -> Result<(), Failure> {
    // On success the command replaces this process, so the call returns only with an error.
    let Err(error) =
        ttt_lab::sandbox::run_confined(&request.readable, &request.secret, &request.command);
    Err(Failure::of(format!("Python could not be started confined: {error}")))
}
