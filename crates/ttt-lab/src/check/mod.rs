//! Whether a student's `ttt_logic.py` is right, and if not, why.
//!
//! `examine` has the student's `program` run the `sweep`, and if anything is amiss the `scripts`. `judge` compares
//! the answers with our engine's, and `shrink` turns a difference into a minimal example for the `report`.

mod call;
mod clock;
mod dialect;
mod examine;
mod find;
mod finding;
mod group;
mod judge;
mod mismatch;
mod model;
mod process;
mod program;
mod python;
mod report;
mod rule;
mod scripts;
mod shrink;
mod survey;
mod sweep;
mod text_report;
mod trouble;
mod value;

use std::path::{Path, PathBuf};

pub use find::files;
pub use process::stop_everything;
pub use report::{Report, Verdict};
pub use rule::Rule;
pub use text_report::write_closing;

pub(crate) use call::{Argument, Call, Function};
pub(crate) use clock::awake;
pub(crate) use dialect::Dialect;
pub(crate) use finding::Finding;
pub(crate) use program::{Answers, Leniency, Program, Reading};
pub(crate) use scripts::POSITIONS;
pub(crate) use shrink::{PATIENCE, SHORT_PATIENCE};
pub(crate) use survey::{Slip, Survey};
pub(crate) use trouble::{Concern, Trouble};
pub(crate) use value::Value;

use crate::confinement::Confinement;
use crate::parallel;

/// Checks files with one Python.
pub struct Checker {
    python: python::Python,
    pub(crate) allowed: Vec<Rule>,
}

impl Checker {
    /// The error says why that Python cannot be used.
    pub fn new(python: Option<&Path>, allowed: &[Rule]) -> Result<Self, String> {
        Ok(Self { python: python::locate(python)?, allowed: allowed.into() })
    }

    /// One whose students' code is confined, and cannot read the `secrets`.
    pub fn confined(mut self, secrets: &[PathBuf]) -> Self {
        self.python.confinement = Some(Confinement::new(&self.python.folders, secrets));
        self
    }

    /// Starts a file, for calls other than the check's own.
    pub(crate) fn start(
        &self,
        file: &Path,
        reading: Reading,
    ) -> Result<(Program<'_>, Survey), Trouble> {
        Program::start(&self.python, file, reading)
    }

    /// Only loads a file. The error says what happened instead.
    pub(crate) fn load(&self, file: &Path) -> Result<(), String> {
        let loaded = self.start(file, Reading::AsWritten).and_then(|(mut it, _)| it.load());
        match loaded {
            Ok(_missing_functions) => Ok(()),
            Err(trouble) => Err(Finding::from_trouble(&trouble).detail),
        }
    }

    /// Runs one file.
    pub fn examine(&self, file: &Path) -> Report {
        examine::examine(&self.python, file, &self.allowed)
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
