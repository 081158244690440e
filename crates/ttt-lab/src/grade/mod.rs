//! From a class's download to its marks.
//!
//! A `bundle` lists the download, `roster` sorts its entries by student, `unpack` copies one
//! student's files, `engine` picks the one to check, and `sheet` and `feedback` write the results.

mod blackboard;
mod bundle;
mod engine;
mod feedback;
mod header;
mod mark;
mod naming;
mod roster;
mod sheet;
mod student;
mod summary;
mod unpack;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::check::Checker;
use crate::parallel;
use bundle::Bundle;
use roster::Roster;

const SHEET: &str = "marks.csv";
const FEEDBACK: &str = "feedback";
const MOODLE_FEEDBACK: &str = "feedback.zip";

/// A download that has been sorted by student, and a folder that is ready for its marks.
pub struct Class {
    download: Bundle,
    roster: Roster,
    out: PathBuf,
    /// The copies that are run.
    copies: TempDir,
    secrets: Vec<PathBuf>,
}

impl Class {
    /// Runs nothing yet. The error says what is wrong, and what to do.
    pub fn open(download: &Path, out: &Path) -> Result<Self, String> {
        let shown = download.display();
        let bundle = Bundle::open(download).map_err(|cause| {
            format!("cannot read {shown}: {cause}. Give the class's zip or folder; for one file, use `check`.")
        })?;
        let roster =
            Roster::of(&bundle).map_err(|cause| format!("cannot grade {shown}: {cause}"))?;
        prepare(out, download)?;
        let copies =
            TempDir::new().map_err(|error| format!("cannot make a temporary folder: {error}"))?;
        let secrets = [download, out, copies.path()].map(PathBuf::from).into();
        Ok(Self { download: bundle, roster, out: out.into(), copies, secrets })
    }

    /// How many students there are.
    pub fn size(&self) -> usize {
        self.roster.students.len()
    }

    /// Whose layout the download has, such as `Moodle`.
    pub fn layout(&self) -> &'static str {
        self.roster.layout.name()
    }

    /// Goes by itself, unless the program is ended by a signal.
    pub fn temporary_folder(&self) -> &Path {
        self.copies.path()
    }

    /// Checks everyone, confined, writes the marks and the feedback, and gives a summary.
    pub fn grade(&self, checker: Checker, mut on_each: impl FnMut()) -> Result<String, String> {
        let checker = checker.confined(&self.secrets);
        let mut marks = Vec::new();
        parallel::in_order(
            &self.roster.students,
            |student| mark::mark(student, &self.download, &checker, self.copies.path()),
            |student, mark| {
                on_each();
                let mark = mark.map_err(|error| {
                    format!("cannot copy the files of {}: {error}", student.name)
                })?;
                marks.push((student, mark));
                Ok::<(), String>(())
            },
        )?;
        let mut written = Vec::new();
        let mut write = |name, writer: &dyn Fn(&Path) -> std::io::Result<()>| {
            let path = self.out.join(name);
            writer(&path).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
            written.push(path);
            Ok::<(), String>(())
        };
        write(SHEET, &|path| sheet::write(path, &marks))?;
        write(FEEDBACK, &|path| feedback::write_folder(path, &marks))?;
        if self.roster.layout == naming::Layout::Moodle {
            write(MOODLE_FEEDBACK, &|path| feedback::write_for_moodle(path, &marks))?;
        }
        Ok(summary::summary(&marks, &self.roster.strays, &written))
    }
}

/// Finds out now whether the marks can be written, and not after the whole class has been checked.
fn prepare(out: &Path, download: &Path) -> Result<(), String> {
    let shown = out.display();
    let mut ours = [SHEET, FEEDBACK, MOODLE_FEEDBACK].into_iter();
    if let Some(name) = ours.find(|name| out.join(name).symlink_metadata().is_ok()) {
        return Err(format!(
            "{shown} already holds {name}, which is left as it is. Give another --out folder."
        ));
    }
    let absolute = std::path::absolute(out).unwrap_or_default();
    let existing = absolute.ancestors().find_map(|folder| folder.canonicalize().ok());
    if existing
        .zip(download.canonicalize().ok())
        .is_some_and(|(out, download)| out.starts_with(download))
    {
        return Err(format!(
            "{shown} is inside the download, which is never changed. Give another --out folder."
        ));
    }
    let probe = fs::create_dir_all(out).and_then(|()| tempfile::tempfile_in(out));
    probe.map(drop).map_err(|error| format!("cannot write in {shown}: {error}"))
}
