//! What `grade` writes: the sheets, the feedback, and a summary for the teacher.

mod feedback;
mod feedback_zip;
mod file_stems;
mod folder;
mod marks_sheet;
mod scores_sheet;
mod sheet;
mod summary;

use std::fs;

use feedback_zip::Delivery;
pub use file_stems::file_stems;
pub use folder::{Error, Folder, Output};
pub use summary::Notes;

use super::results::Results;

/// Writes every output but the copies of the students' files, which the marking has written. Returns the summary.
pub fn write_all(folder: &Folder, results: &Results, notes: &Notes) -> Result<String, Error> {
    folder.write(Output::Scores, |path| scores_sheet::write(path, results))?;
    folder.write(Output::Marks, |path| marks_sheet::write(path, results))?;
    folder.write(Output::Feedback, |path| feedback::write_folder(path, results))?;
    let delivery = Delivery::plan(results);
    if !delivery.letters.is_empty() {
        folder.write(Output::FeedbackZip, |path| fs::write(path, delivery.zip()?))?;
    }
    if let Some(gradebook) = results.gradebook {
        folder
            .write(Output::Gradebook, |path| sheet::write_for_import(path, gradebook, results))?;
    }
    Ok(summary::summary(results, notes, &delivery, &folder.finish()?))
}
