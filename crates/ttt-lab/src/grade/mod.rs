//! From a class's downloads to its marks.
//!
//! Each `download` is sorted into submissions, of which a student's `latest` counts. The `roster`
//! joins them to the `gradebook`. To `mark` one is to `unpack` it, pick its `engine`, check that and
//! score it. The `output` is written from the `results`.

mod adjustment;
mod cell;
mod classmates;
mod download;
mod engine;
mod file_name;
mod gradebook;
mod header;
mod identity;
mod latest;
mod mark;
mod output;
mod points;
mod results;
mod roster;
mod source;
mod submission;
mod table;
mod unpack;

use std::path::{Path, PathBuf};

use tempfile::TempDir;

pub use download::Layout;
use gradebook::Gradebook;
use latest::{Latest, Notes};
use mark::Marker;
use output::{Folder, Output};
pub use points::Points;
use points::Scale;
use results::{Results, Work};
use roster::Student;
use submission::Submission;

use crate::check::Checker;
use crate::parallel;
use crate::score::Weights;

/// What the teacher has asked for.
pub struct Request<'a> {
    /// The earliest first.
    pub downloads: &'a [PathBuf],
    /// Where the marks go.
    pub out: &'a Path,
    /// In place of the one that a download seems to have.
    pub layout: Option<Layout>,
    /// Moodle's grading worksheet, or Canvas's export.
    pub gradebook: Option<&'a Path>,
    /// The assignment's title in Canvas's export.
    pub column: Option<&'a str>,
    /// The teacher's own scores and comments.
    pub adjustments: Option<&'a Path>,
    /// In place of the gradebook's maximum, or 100.
    pub out_of: Option<Points>,
    /// What the parts are worth.
    pub weights: Weights,
}

/// Downloads that have been sorted by student, and a folder that is ready for their marks.
pub struct Class {
    /// In the order of their names.
    submissions: Vec<Submission>,
    students: Vec<Student>,
    gradebook: Option<Gradebook>,
    scale: Scale,
    notes: Notes,
    out: Folder,
    /// The copies that are run.
    copies: TempDir,
    secrets: Vec<PathBuf>,
}

impl Class {
    /// Runs nothing yet. The error says what is wrong, and what to do.
    pub fn open(request: Request) -> Result<Self, String> {
        let Latest { submissions, notes, .. } = Latest::of(request.downloads, request.layout)?;
        let gradebook =
            request.gradebook.map(|path| Gradebook::read(path, request.column)).transpose()?;
        let out_of = out_of(request.out_of, gradebook.as_ref())?;
        let mut students = roster::students(&submissions, gradebook.as_ref())?;
        if let Some(sheet) = request.adjustments {
            adjustment::apply(sheet, &mut students, out_of)?;
        }
        let copies =
            TempDir::new().map_err(|error| format!("cannot make a temporary folder: {error}"))?;
        let out = Folder::prepare(request.out, request.downloads)?;
        let mut secrets = request.downloads.to_vec();
        let others =
            [Some(request.out), Some(copies.path()), request.gradebook, request.adjustments];
        secrets.extend(others.into_iter().flatten().map(PathBuf::from));
        let scale = Scale { out_of, weights: request.weights };
        Ok(Self { submissions, students, gradebook, scale, notes, out, copies, secrets })
    }

    /// How many submissions there are to check.
    pub fn size(&self) -> usize {
        self.submissions.len()
    }

    /// Which layout each download was taken to have, and how many students.
    pub fn layouts(&self) -> &[String] {
        &self.notes.layouts
    }

    /// They go by themselves, unless the program is ended by a signal.
    pub fn temporary_folders(&self) -> [PathBuf; 2] {
        [self.copies.path().into(), self.out.drafts().into()]
    }

    /// Checks everyone, confined, writes the marks and the feedback, and gives a summary.
    pub fn grade(&self, checker: Checker, on_each: impl FnMut()) -> Result<String, String> {
        let works = self.mark_all(&checker.confined(&self.secrets), on_each)?;
        let results = Results::new(&works, &self.students, &self.scale, self.gradebook.as_ref());
        output::write_all(&self.out, &results)?;
        Ok(output::summary(&results, &self.notes, &self.out.finish()?))
    }

    fn mark_all(
        &self,
        checker: &Checker,
        mut on_each: impl FnMut(),
    ) -> Result<Vec<Work<'_>>, String> {
        let marker = Marker { checker, weights: &self.scale.weights, copies: self.copies.path() };
        marker.try_python().map_err(|error| {
            format!(
                "cannot run even the starter, so nobody was marked. {error} Try another --python."
            )
        })?;
        let kept_in = self.out.draft_of(Output::Submissions);
        let stems = output::file_stems(self.submissions.iter().map(|it| &it.who));
        let named: Vec<_> = self.submissions.iter().zip(stems).collect();
        let mut works = Vec::new();
        parallel::in_order(
            &named,
            |(submission, stem)| marker.mark(submission, &kept_in.join(format!("{stem}.py"))),
            |&(submission, _), mark| {
                on_each();
                let mark = mark.map_err(|error| {
                    let name = &submission.who.name;
                    format!("cannot mark the files of {name}: {error}. No marks were written.")
                })?;
                works.push(Work { submission, mark });
                Ok::<(), String>(())
            },
        )?;
        Ok(works)
    }
}

fn out_of(asked: Option<Points>, gradebook: Option<&Gradebook>) -> Result<Points, String> {
    match (asked, gradebook.map(|gradebook| gradebook.maximum)) {
        (Some(asked), Some(Some(maximum))) if asked > maximum => Err(format!(
            "--out-of {asked} is above the gradebook's maximum, which is {maximum}. Leave it out."
        )),
        (Some(asked), _) => Ok(asked),
        (None, Some(Some(maximum))) => Ok(maximum),
        (None, Some(None)) => Err("the gradebook has no maximum. Give one with --out-of.".into()),
        (None, None) => Ok(Points::HUNDRED),
    }
}
