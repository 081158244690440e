//! The lab's commands.

pub mod check;
pub mod grade;

use std::io::{self, Write};
use std::path::Path;

use ttt_match::words::printable;

use crate::failure::Failure;

pub fn handout(folder: &Path) -> Result<(), Failure> {
    for file in ttt_lab::handout::write(folder)? {
        writeln!(io::stdout(), "{}", printable(&file.display().to_string()))?;
    }
    Ok(())
}
