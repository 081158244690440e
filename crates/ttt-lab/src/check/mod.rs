//! Whether a student's `ttt_logic.py` is right, and if not, why.
//!
//! `examine` has `python` run the `scripts`, `judge` compares the answers with our engine's,
//! and `shrink` turns a difference into a minimal example for the `report`.

mod call;
mod examine;
mod find;
mod finding;
mod judge;
mod python;
mod report;
mod rule;
mod scripts;
mod shrink;

use std::path::{Path, PathBuf};

pub use find::files;
pub use report::{Report, write_closing};
pub use rule::Rule;

use crate::parallel;

/// Checks files with one Python.
pub struct Checker {
    python: PathBuf,
}

impl Checker {
    /// The error says why that Python cannot be used.
    pub fn new(python: Option<&Path>) -> Result<Self, String> {
        Ok(Self { python: python::locate(python)? })
    }

    /// Runs one file.
    pub fn examine(&self, file: &Path) -> Report {
        Report::new(file, examine::examine(&self.python, file))
    }

    /// Examines files on every core, and hands over their reports in the files' order.
    pub fn examine_all<Error>(
        &self,
        files: &[PathBuf],
        mut take: impl FnMut(Report) -> Result<(), Error>,
    ) -> Result<(), Error> {
        parallel::in_order(files, |file| self.examine(file), |_, report| take(report))
    }
}
