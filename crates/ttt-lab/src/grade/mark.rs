//! One student's mark.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use super::bundle::Bundle;
use super::student::Student;
use super::unpack::{Stopped, Unpacked, unpack};
use super::{engine, header};
use crate::check::{Checker, Report, Rule, Verdict};

pub struct Mark {
    /// `None` where nothing usable was handed in.
    pub checked: Option<Checked>,
    pub remarks: Vec<String>,
}

pub struct Checked {
    pub report: Report,
    pub file: String,
    pub header: String,
    /// The same for files that differ in nothing but their line endings.
    pub digest: u64,
}

/// The whole class, in order.
pub type Marks<'a> = [(&'a Student, Mark)];

impl Mark {
    pub fn result(&self) -> &'static str {
        match &self.checked {
            Some(checked) if checked.report.passed => "pass",
            Some(_) => "fail",
            None => "missing",
        }
    }

    pub fn verdict(&self, rule: Rule) -> Verdict {
        self.checked.as_ref().map_or(Verdict::NotReached, |checked| checked.report.verdict(rule))
    }

    /// How many of the rules that can fail a file were passed or allowed, and how many there are.
    pub fn points(&self) -> (usize, usize) {
        let counted = Rule::ALL.into_iter().filter(|&rule| rule != Rule::NonSquare);
        let kept = |&rule: &Rule| matches!(self.verdict(rule), Verdict::Pass | Verdict::Allowed);
        (counted.clone().filter(kept).count(), counted.count())
    }
}

/// An error is the machine's, and never the student's.
pub fn mark(
    student: &Student,
    download: &Bundle,
    checker: &Checker,
    copies: &Path,
) -> io::Result<Mark> {
    let folder = TempDir::new_in(copies)?;
    let mut remarks = student.remarks.clone();
    let Unpacked { files, remarks: on_files, .. } =
        match unpack(download, &student.uploads, folder.path()) {
            Ok(unpacked) => unpacked,
            Err(Stopped::NoRoom(error)) => return Err(error),
            Err(Stopped::Refused(reason)) => {
                remarks.push(format!("The submission was refused. {reason}"));
                return Ok(Mark { checked: None, remarks });
            }
        };
    remarks.extend(on_files.into_iter().take(5));
    let choice = engine::choose(&files);
    if choice.as_ref().map_or(files.iter().any(|file| file.late), |choice| choice.file.late) {
        remarks.insert(0, "Handed in late.".into());
    }
    let Some(choice) = choice else {
        let names = Vec::from_iter(files.iter().take(5).map(|file| file.shown.as_str())).join(", ");
        remarks.push(match files.len() {
            0 => "There is no file to check.".into(),
            1..=5 => format!("There is no ttt_logic.py, only {names}."),
            count => format!("There is no ttt_logic.py among {count} files, such as {names}."),
        });
        return Ok(Mark { checked: None, remarks });
    };
    remarks.extend(choice.remarks);
    // Under the name by which the presentation, or a helper beside it, would import it.
    let engine = choice.file.path.with_file_name("ttt_logic.py");
    let _not_a_folder = fs::remove_dir_all(&engine);
    fs::rename(&choice.file.path, &engine)?;
    let mut digest = DefaultHasher::new();
    choice.source.trim_end().hash(&mut digest);
    let checked = Checked {
        report: checker.examine(&engine).named(&choice.file.shown),
        file: choice.file.shown.clone(),
        header: header::header(&choice.source),
        digest: digest.finish(),
    };
    Ok(Mark { checked: Some(checked), remarks })
}
