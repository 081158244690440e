//! Marks one submission.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::engine::{Candidate, EngineCandidates, Likeness};
use super::header::Header;
use super::unpack::{Copied, Stopped, is_for_lack_of_room, unpack};
use crate::check::{self, Checker, Report, Rule, RuleResult};
use crate::grade::download::Submission;
use crate::grade::file_name;
use crate::score::LabScore;
use crate::text::listed;

const MAX_FILES_NAMED: usize = 5;

pub struct Mark {
    /// What the judge found, or `None` where nothing usable was handed in.
    pub checked: Option<Checked>,
    /// Sentences that both the student and the teacher are to read.
    pub remarks: Vec<String>,
    /// What the teacher has to decide.
    pub warnings: Vec<String>,
    /// The platform has marked the file as late.
    pub is_late: bool,
}

pub struct Checked {
    pub report: Report,
    pub header: Header,
    /// A digest that files share if they differ in nothing but line endings and white space at the very end.
    pub text_digest: Digest,
    /// A digest that files share if they differ only in comments, layout and names. The starter has none.
    pub code_digest: Option<Digest>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest(u64);

impl Digest {
    fn of(text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl Mark {
    /// Returns the `result` of `marks.csv`.
    pub fn outcome(&self) -> &'static str {
        match &self.checked {
            Some(checked) if checked.report.passed() => "pass",
            Some(_) => "fail",
            None => "missing",
        }
    }

    pub fn score(&self) -> Option<&LabScore> {
        self.checked.as_ref()?.report.score.as_ref()
    }

    pub fn verdict(&self, rule: Rule) -> RuleResult {
        self.checked.as_ref().map_or(RuleResult::NotReached, |checked| checked.report.verdict(rule))
    }

    /// Counts the rules that can fail a file, and were passed or allowed.
    pub fn rules_kept(&self) -> usize {
        let is_kept =
            |&rule: &Rule| matches!(self.verdict(rule), RuleResult::Pass | RuleResult::Allowed);
        Rule::mandatory().filter(is_kept).count()
    }

    fn note_lateness(&mut self) {
        self.is_late = true;
        self.remarks.insert(0, "Handed in late.".into());
    }

    fn remark_and_warn(&mut self, sentence: String) {
        self.remarks.push(sentence.clone());
        self.warnings.push(sentence);
    }
}

/// Why a submission could not be marked. The fault lies with the machine, and never with the student.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Check(#[from] check::Error),
    #[error("cannot mark {0}: {1}")]
    CannotMark(String, io::Error),
    #[error("cannot write {0}: {1}.")]
    CannotKeep(PathBuf, io::Error),
}

/// Marks a submission, and writes the file that was marked to `keep_as`.
pub fn mark(checker: &Checker, submission: &Submission, keep_as: &Path) -> Result<Mark, Error> {
    let (mark, bytes) = mark_a_copy(checker, submission).map_err(|error| {
        if is_for_lack_of_room(&error) {
            check::Error::NoTemporarySpace(std::env::temp_dir(), error).into()
        } else {
            Error::CannotMark(submission.path.clone(), error)
        }
    })?;
    if let Some(bytes) = bytes {
        fs::write(keep_as, bytes).map_err(|error| Error::CannotKeep(keep_as.into(), error))?;
    }
    Ok(mark)
}

/// Marks an unpacked copy of a submission. Returns the bytes of the file that was marked too, if any.
fn mark_a_copy(checker: &Checker, submission: &Submission) -> io::Result<(Mark, Option<Vec<u8>>)> {
    let (remarks, warnings) = (submission.remarks.clone(), submission.warnings.clone());
    let mut mark = Mark { checked: None, remarks, warnings, is_late: false };
    if submission.replaces_another {
        mark.remarks.push("It replaces an earlier submission.".into());
    }
    let folder = TempDir::new_in(checker.scratch.path())?;
    let unpacked = match unpack(&submission.uploads, folder.path()) {
        Ok(unpacked) => unpacked,
        Err(Stopped::NoRoom(error)) => return Err(error),
        Err(Stopped::Refused(reason)) => {
            mark.remark_and_warn(format!("The submission was refused. {reason}"));
            return Ok((mark, None));
        }
    };
    for failure in unpacked.failures.iter().take(MAX_FILES_NAMED) {
        mark.remark_and_warn(failure.clone());
    }
    let candidates = EngineCandidates::among(&unpacked.files);
    let Some((chosen, checked)) = best_of(checker, &candidates)? else {
        if unpacked.files.iter().any(|file| file.info.is_late) {
            mark.note_lateness();
        }
        let has_every_file_failed = unpacked.files.is_empty() && !unpacked.failures.is_empty();
        if !has_every_file_failed {
            mark.remark_and_warn(no_engine_among(&unpacked.files));
        }
        return Ok((mark, None));
    };
    if chosen.file.info.is_late {
        mark.note_lateness();
    }
    explain_choice(&mut mark, chosen, &candidates, &submission.item_name);
    // The starter already has a warning of its own.
    if chosen.likeness != Likeness::Starter && !checked.report.for_teacher.is_empty() {
        mark.warnings.push(checked.report.for_teacher.clone());
    }
    Ok((Mark { checked: Some(checked), ..mark }, Some(chosen.bytes.clone())))
}

/// Picks the candidate that scores most, or the likelier of two that score the same. Once the best so far passes,
/// no more are tried.
fn best_of<'c>(
    checker: &Checker,
    candidates: &'c EngineCandidates,
) -> io::Result<Option<(&'c Candidate<'c>, Checked)>> {
    let total_score = |checked: &Checked| checked.report.score.as_ref().map(|score| score.total);
    let mut best: Option<(&Candidate, Checked)> = None;
    for candidate in candidates.worth_trying() {
        if best.as_ref().is_some_and(|(_, leader)| leader.report.passed()) {
            break;
        }
        let checked = check(checker, candidate)?;
        if best.as_ref().is_none_or(|(_, leader)| total_score(&checked) > total_score(leader)) {
            best = Some((candidate, checked));
        }
    }
    Ok(best)
}

fn check(checker: &Checker, candidate: &Candidate) -> io::Result<Checked> {
    // The file gets the name by which the presentation, or a helper beside it, would import it.
    let engine = candidate.file.path.with_file_name(file_name::ENGINE);
    // A folder of that name would block the write. There is usually none, so an error here is ignored.
    let _ = fs::remove_dir_all(&engine);
    fs::write(&engine, &candidate.bytes)?;
    let is_scored = true;
    let mut report = checker.examine(&engine, is_scored).map_err(io::Error::other)?;
    report.file = candidate.file.shown.clone();
    let text_digest = Digest::of(candidate.source.trim_end());
    let code_digest = match report.shape.take() {
        _ if candidate.likeness == Likeness::Starter => None,
        Some(shape) => Some(Digest::of(&shape)),
        // A file that does not parse has no shape, so its text stands in.
        None => report.fails_only(Rule::Syntax).then_some(text_digest),
    };
    Ok(Checked { report, header: Header::of(&candidate.source), text_digest, code_digest })
}

fn explain_choice(
    mark: &mut Mark,
    chosen: &Candidate,
    candidates: &EngineCandidates,
    item_name: &str,
) {
    let rivals = candidates.rivals(chosen);
    if !rivals.is_empty() {
        let (count, file) = (rivals.len() + 1, &chosen.file.shown);
        let rivals = listed(rivals, MAX_FILES_NAMED);
        mark.remark_and_warn(format!("Of {count} engines, {file} was marked, and not {rivals}."));
    }
    if chosen.likeness == Likeness::Starter {
        mark.remark_and_warn("It is the starter, with no code added.".into());
    } else if candidates.has_starter() {
        mark.remarks.push("An unchanged starter was passed over.".into());
    }
    // A lone file added by hand has to be named for its student, so its name earns no remark.
    if chosen.file.name_on_disk() != file_name::ENGINE && chosen.file.shown != item_name {
        mark.remarks.push("It is not named ttt_logic.py.".into());
    }
}

fn no_engine_among(files: &[Copied]) -> String {
    if files.is_empty() {
        return "There is no file to check.".into();
    }
    let names = listed(files.iter().map(|file| &file.shown), MAX_FILES_NAMED);
    format!("There is no ttt_logic.py, only {names}.")
}
