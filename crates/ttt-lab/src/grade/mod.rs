//! Turns a class's downloads into its marks, in a series of steps that each use only those before.
//!
//! 1. The `gradebook` is read, and begins the `class_list`.
//! 2. Each `download` is sorted into submissions.
//! 3. The `roster` matches each submission to students of the class list. Each `adjustment` is matched likewise.
//! 4. `marking` checks and scores the submissions that count, which are those that no other has replaced.
//! 5. The `output` is written from the `results`.

mod adjustment;
mod class_list;
mod date;
mod download;
mod error;
mod file_name;
mod gradebook;
mod identity;
mod layout;
mod marking;
mod name;
mod output;
mod results;
mod roster;
mod sheet;
mod source;

use std::path::{Path, PathBuf};

use adjustment::Adjustments;
use download::{OpenedDownload, Submission};
pub use error::Error;
use gradebook::Gradebook;
pub use layout::DownloadLayout;
use output::{Folder, Notes, Output};
use results::{MarkedWork, Results};
use roster::Roster;

use crate::check::{Checker, Rule};
use crate::parallel;
use crate::score::{Points, Scale, Weights};
use crate::text::printable;

/// What the teacher has asked for.
pub struct Request<'a> {
    /// The downloads, the oldest first.
    pub downloads: &'a [PathBuf],
    /// Where the marks go.
    pub out: &'a Path,
    /// The layout to use in place of the one that a download seems to have.
    pub layout: Option<DownloadLayout>,
    /// A platform's sheet of the class.
    pub gradebook: Option<&'a Path>,
    /// The assignment's title, where the gradebook has several.
    pub column: Option<&'a str>,
    /// The teacher's own scores and comments.
    pub adjustments: Option<&'a Path>,
    /// Full marks, in place of the gradebook's maximum or 100.
    pub out_of: Option<Points>,
    pub weights: Weights,
    /// The rules that cost nothing.
    pub allowed: &'a [Rule],
    /// The Python to run the students' code with, in place of the one on the path.
    pub python: Option<&'a Path>,
}

/// Downloads that have been sorted by student, and a folder that is ready for their marks.
pub struct Class {
    roster: Roster,
    adjustments: Adjustments,
    gradebook: Option<Gradebook>,
    scale: Scale,
    notes: Notes,
    out: Folder,
    checker: Checker,
}

impl Class {
    /// Reads the sheets and the downloads, and prepares the folder. It runs no student's code yet.
    pub fn open(request: Request) -> Result<Self, Error> {
        let mut notes = Notes::default();
        let gradebook = request.gradebook.map(|path| {
            let read = gradebook::read(path, request.column, notes.unread_in(path));
            read.map_err(|error| Error::Gradebook(path.into(), error.into()))
        });
        let gradebook = gradebook.transpose()?;
        let out_of = out_of(request.out_of, gradebook.as_ref())?;
        let roster = read_downloads(&request, gradebook.as_ref(), &mut notes)?;
        let adjustments = match request.adjustments {
            Some(path) => adjustment::read(path, &roster.list, out_of, notes.unread_in(path))
                .map_err(|error| Error::Adjustments(path.into(), error.into()))?,
            None => Adjustments::default(),
        };
        let scale = Scale { out_of, weights: request.weights };
        let out = Folder::prepare(request.out, request.downloads)?;
        // The students' code must not read their classmates' work, the marks or the teacher's sheets.
        let others =
            [Some(request.out), request.gradebook, request.adjustments].into_iter().flatten();
        let secrets: Vec<_> =
            request.downloads.iter().cloned().chain(others.map(PathBuf::from)).collect();
        let checker = Checker::new(request.python, request.allowed, &scale, &secrets)?;
        notes.python = checker.version.clone();
        Ok(Self { roster, adjustments, gradebook, scale, notes, out, checker })
    }

    /// Counts the submissions that are to be checked.
    pub fn size(&self) -> usize {
        self.roster.submissions_that_count().len()
    }

    /// Returns a line for each layout in each download, with its number of submissions.
    pub fn layouts(&self) -> &[String] {
        &self.notes.layouts
    }

    /// Checks everyone, writes the marks and the feedback, and returns a summary. Calls `on_each` once per submission.
    pub fn grade(&self, on_each: impl FnMut()) -> Result<String, Error> {
        let works = self.mark_all(on_each)?;
        let results = Results::new(
            &works,
            &self.roster,
            &self.adjustments,
            &self.scale,
            self.gradebook.as_ref(),
        )
        .map_err(Error::StaleAdjustments)?;
        Ok(output::write_all(&self.out, &results, &self.notes)?)
    }

    fn mark_all(&self, mut on_each: impl FnMut()) -> Result<Vec<MarkedWork<'_>>, Error> {
        let copies = self.out.draft_of(Output::Submissions);
        let counting = self.roster.submissions_that_count();
        let submissions =
            counting.iter().map(|&number| (number, &self.roster.submissions[number.0]));
        let stems = output::file_stems(submissions.clone().map(|(_, it)| &it.who));
        let named: Vec<_> = submissions.zip(stems).collect();
        let mut works = Vec::new();
        parallel::in_order(
            &named,
            |((_, submission), stem)| {
                marking::mark(&self.checker, submission, &copies.join(format!("{stem}.py")))
            },
            |&((number, submission), _), mark| {
                on_each();
                works.push(MarkedWork { number, submission, mark: mark? });
                Ok::<(), Error>(())
            },
        )?;
        Ok(works)
    }
}

fn read_downloads(
    request: &Request,
    gradebook: Option<&Gradebook>,
    notes: &mut Notes,
) -> Result<Roster, Error> {
    let mut roster = gradebook.map(Roster::of).unwrap_or_default();
    for (argument_index, path) in request.downloads.iter().enumerate() {
        let source =
            OpenedDownload::open(path).map_err(|it| Error::UnreadableDownload(path.clone(), it))?;
        let download = source
            .sort(request.layout, &|name| roster.knows(name))
            .map_err(|it| Error::Download(path.clone(), it))?;
        notes.strays.extend(download.strays);
        for batch in download.batches {
            // A batch is never empty, and all its submissions have one layout.
            let (count, layout) = (batch.submissions.len(), batch.submissions[0].layout.name());
            let noun = if count == 1 { "submission" } else { "submissions" };
            let line = format!("{}: {count} {noun} ({layout})", batch.path.display());
            notes.layouts.push(printable(&line));
            roster.add(
                batch
                    .submissions
                    .into_iter()
                    .map(|it| Submission { argument_index, ..it })
                    .collect(),
            )?;
        }
    }
    // Any file name fits `ByHand` and `Sections`, so only a platform's layout can be the wrong one.
    if let Some(layout) = request.layout
        && !matches!(layout, DownloadLayout::ByHand | DownloadLayout::Sections)
        && !roster.submissions.iter().any(|submission| submission.layout == layout)
    {
        return Err(Error::WrongLayout(layout));
    }
    if gradebook.is_some() {
        roster.reconcile()?;
    }
    Ok(roster)
}

fn out_of(asked: Option<Points>, gradebook: Option<&Gradebook>) -> Result<Points, Error> {
    let Some(gradebook) = gradebook else { return Ok(asked.unwrap_or(Points::HUNDRED)) };
    match (asked, gradebook.maximum) {
        (Some(asked), Some(maximum)) if asked > maximum => {
            Err(Error::AboveMaximum { asked, maximum })
        }
        (Some(asked), _) => Ok(asked),
        (None, Some(maximum)) => Ok(maximum),
        (None, None) => Err(Error::NoMaximum),
    }
}
