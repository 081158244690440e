//! The letter of feedback that each student gets. It names no other student.

use std::path::Path;
use std::{fs, io};

use super::file_stems::file_stems;
use crate::grade::adjustment::ScoreChange;
use crate::grade::identity::Identity;
use crate::grade::results::{MarkedWork, Results, StudentResult};
use crate::score::Scale;
use crate::text::printable;

pub fn write_folder(folder: &Path, results: &Results) -> io::Result<()> {
    fs::create_dir(folder)?;
    let stems = file_stems(results.students.iter().map(|result| &result.student.who));
    for (result, stem) in results.students.iter().zip(stems) {
        fs::write(
            folder.join(stem + ".txt"),
            for_student(result, &result.student.who, results.scale),
        )?;
    }
    Ok(())
}

/// Returns a student's feedback, addressed to `who`, which may be their group.
pub fn for_student(result: &StudentResult, who: &Identity, scale: &Scale) -> String {
    let out_of = scale.out_of;
    let mut opening = vec![match (result.teachers_score(), result.our_score) {
        (Some(score), Some(_)) if let ScoreChange::Deduct(points) = result.change() => {
            format!("Score: {score} of {out_of}, after your teacher deducted {points}")
        }
        (Some(score), _) => format!("Score: {score} of {out_of}, set by your teacher"),
        (None, Some(score)) => format!("Score: {score} of {out_of}"),
        (None, None) => "Score: none yet. Your teacher will decide.".into(),
    }];
    if !result.comment().is_empty() {
        opening.push("Your teacher's comment:".into());
        opening.extend(result.comment().lines().map(|line| format!("  {line}")));
    }
    if let (Some(_), Some(ours)) = (result.teachers_score(), result.our_score) {
        opening.push(format!("The tests alone give {ours}:"));
    }
    letter(opening, who, result.work)
}

/// Returns the feedback of a group whose members do not all have the same score and comment.
pub fn for_group(work: &MarkedWork) -> String {
    let opening = "Score: see your own grade, since your teacher has adjusted some.";
    letter(vec![opening.into()], &work.submission.who, Some(work))
}

fn letter(opening: Vec<String>, who: &Identity, work: Option<&MarkedWork>) -> String {
    let mut about = vec![format!("Tic-tac-toe lab: feedback for {who}")];
    let checked = work.and_then(|work| work.mark.checked.as_ref());
    about.extend(
        checked.map(|checked| format!("The file that was marked is {}.", checked.report.file)),
    );
    about.extend(work.into_iter().flat_map(|work| work.mark.remarks.clone()));
    let reasons = match checked {
        Some(checked) => checked.report.for_student.clone(),
        None if work.is_some() => {
            vec!["Nothing could be checked. Hand in your ttt_logic.py.".into()]
        }
        None => vec!["Nothing was handed in under your name.".into()],
    };
    let blank_line = String::new();
    let lines = [opening, reasons, about].join(&blank_line);
    lines.iter().map(|line| printable(line) + "\n").collect()
}
