//! `tictactoe handout`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use ttt_lab::score::{Points, Scale, Weights};
use ttt_match::words::printable;

use super::flags::{AllowFlag, ScaleFlags};
use crate::failure::{self, Failure};

#[derive(Debug, Args)]
pub struct Handout {
    /// Where to write them
    folder: PathBuf,
    #[command(flatten)]
    scale: ScaleFlags,
    #[command(flatten)]
    allow: AllowFlag,
}

pub fn run(request: &Handout) -> Result<(), Failure> {
    let out_of = request.scale.out_of.unwrap_or(Points::HUNDRED);
    let scale =
        Scale { out_of, weights: Weights::new(&request.scale.weight).map_err(Failure::of)? };
    let written = ttt_lab::handout::write(&request.folder, &scale, &request.allow.rules)
        .map_err(Failure::of)?;
    for file in &written {
        writeln!(io::stdout(), "{}", printable(&file.display().to_string()))?;
    }
    // An assignment.md that differs from ours is the teacher's own, and is not overwritten.
    if !written.iter().any(|file| file.ends_with("assignment.md")) {
        failure::warn("assignment.md is left as it is. See that its table of parts is still true.");
    }
    Ok(())
}
