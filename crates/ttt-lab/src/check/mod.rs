//! Has the judge examine students' files, and prints what it finds.
//!
//! The judge is the Python in `lab/judge`, which the students' tests run too. Nothing here decides a
//! verdict or a point.

mod error;
mod find;
mod judge;
mod report;
mod rule;
mod text_report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use error::Error;
pub use find::files;
use judge::Judge;
pub use report::{Report, RuleResult};
pub use rule::Rule;
pub use text_report::write_closing;

use crate::sandbox::{self, Scratch};
use crate::score::Scale;
use crate::{parallel, python_source};

/// Judges files with one Python.
pub struct Checker {
    /// The judges that are waiting for a file. They are reused, since each has to prepare its test games first.
    idle: Mutex<Vec<Judge>>,
    python: PathBuf,
    /// Python's version.
    pub(crate) version: String,
    judge_source: String,
    judge_arguments: Vec<OsString>,
    pub(crate) scratch: Scratch,
}

impl Checker {
    /// Starts a judge with the given Python, or else the one on the path.
    /// Breaking an `allowed` rule is only a note. The `secrets` are paths that the sandbox hides from students' code.
    pub fn new(
        python: Option<&Path>,
        allowed: &[Rule],
        scale: &Scale,
        secrets: &[PathBuf],
    ) -> Result<Self, Error> {
        let parent = std::path::absolute(std::env::temp_dir()).unwrap_or_default();
        let scratch = Scratch::new(&parent, "tictactoe-")
            .map_err(|cause| Error::NoTemporarySpace(parent, cause))?;
        // The scratch folder is secret too, since other students' files are copied there.
        let secrets = [secrets, &[scratch.path().into()]].concat();
        let launch_command = sandbox::launcher(&secrets).map_err(Error::NoLauncher)?;
        let judge_arguments = [vec![scratch.path().into()], launch_command].concat();
        let judge_source = python_source::judge_for_commands(&scale.as_python(allowed));
        let start = |name: &Path| match Judge::start(name, &judge_source, &judge_arguments) {
            Ok((judge, version)) => Ok((name.to_path_buf(), judge, version)),
            Err(cause) => Err(Error::NoPython(name.into(), cause)),
        };
        let (python, judge, version) = match python {
            Some(name) => start(name),
            // On Windows `python` may be only a stub that opens the Microsoft Store, and `py` may be missing.
            None if cfg!(windows) => start("python".as_ref())
                .or_else(|first_error| start("py".as_ref()).or(Err(first_error))),
            None => start("python3".as_ref()),
        }?;
        let idle = Mutex::new(vec![judge]);
        Ok(Self { idle, python, version, judge_source, judge_arguments, scratch })
    }

    /// Judges a file, and scores it if asked to. An `Err` is a failure of the machine, never of the student's code.
    pub(crate) fn examine(&self, file: &Path, is_scored: bool) -> Result<Report, Error> {
        let waiting = self.idle().pop();
        let mut judge = match waiting {
            Some(judge) => judge,
            None => {
                let started = Judge::start(&self.python, &self.judge_source, &self.judge_arguments);
                let (judge, _version) = started.map_err(Error::CannotRunCode)?;
                judge
            }
        };
        let Some(reply) = judge.judge(file, is_scored) else {
            return Ok(Report::of_dead_judge(file));
        };
        self.idle().push(judge);
        Ok(reply.map_err(Error::CannotRunCode)?.with_file(file))
    }

    /// Examines files on every core without scoring them, and gives `take` their reports in the files' order.
    pub fn examine_all<E: From<Error>>(
        &self,
        files: &[PathBuf],
        mut take: impl FnMut(Report) -> Result<(), E>,
    ) -> Result<(), E> {
        parallel::in_order(files, |file| self.examine(file, false), |_, report| take(report?))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Judge>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
