//! What `grade` writes: the sheets, the feedback, and a summary for the teacher.

mod feedback;
mod file_stems;
mod folder;
mod marks_sheet;
mod scores_sheet;
mod sheet;
mod summary;
mod upload_steps;

use std::io;
use std::path::Path;

pub use file_stems::file_stems;
pub use folder::{Folder, Output};
pub use summary::summary;

use super::gradebook::{Grade, Gradebook};
use super::results::Results;

/// All but the marked files, which are there already.
pub fn write_all(folder: &Folder, results: &Results) -> Result<(), String> {
    folder.write(Output::Scores, |path| scores_sheet::write(path, results))?;
    folder.write(Output::Marks, |path| marks_sheet::write(path, results))?;
    folder.write(Output::Feedback, |path| feedback::write_folder(path, results))?;
    if results.works.iter().any(|work| work.submission.moodle_prefix.is_some()) {
        folder.write(Output::MoodleFeedback, |path| feedback::write_for_moodle(path, results))?;
    }
    if let Some(gradebook) = results.gradebook {
        folder.write(Output::Gradebook, |path| write_gradebook(path, gradebook, results))?;
    }
    Ok(())
}

fn write_gradebook(path: &Path, gradebook: &Gradebook, results: &Results) -> io::Result<()> {
    let mut grades = Vec::new();
    for standing in &results.standings {
        if let Some(listing) = &standing.student.listing {
            grades.push(Grade { listing, score: standing.score(), comment: standing.comment() });
        }
    }
    sheet::write_for_import(path, &gradebook.rows(&grades))
}
