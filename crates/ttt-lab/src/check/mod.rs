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
mod session;
mod shrink;
mod survey;
mod sweep;
mod text_report;
mod trouble;
mod value;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use find::files;
pub use process::stop_everything;
pub use report::{Report, Verdict};
pub use rule::Rule;
pub use text_report::write_closing;

pub(crate) use call::Function;
use finding::Finding;
use program::Program;
use serde::de::DeserializeOwned;
use session::Session;
pub(crate) use trouble::{Concern, Trouble};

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
        let mut python = python::locate(python)?;
        python.confinement = Confinement::new(&python.folders, &[]);
        Ok(Self { python, allowed: allowed.into() })
    }

    /// One for copies of a class's files, which cannot read the `secrets`.
    pub fn for_copies(mut self, secrets: &[PathBuf]) -> Self {
        self.python.confinement = Confinement::new(&self.python.folders, secrets);
        self.python.runs_copies = true;
        self
    }

    /// Runs another Python program on a file, confined as the check is, for its one line of JSON.
    pub(crate) fn run_once<T: DeserializeOwned>(
        &self,
        program: &str,
        file: &Path,
        briefing: serde_json::Value,
        patience: Duration,
    ) -> Result<T, Trouble> {
        let mut room = self.python.room_for(file);
        Session::start(&self.python, program, file, briefing)?.receive(patience, &mut room)
    }

    /// Only loads a file. The error says what happened instead.
    pub(crate) fn load(&self, file: &Path) -> Result<(), String> {
        let loaded = Program::start(&self.python, file).and_then(|(mut it, _)| it.load());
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
