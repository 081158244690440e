//! One submission's mark.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use super::engine::{Candidate, Candidates, Likeness};
use super::header::Header;
use super::unpack::{Copied, Stopped, is_for_lack_of_room, unpack};
use crate::check::{Checker, Concern, Report, Rule, Verdict};
use crate::grade::download::Submission;
use crate::grade::file_name;
use crate::handout::STARTER;
use crate::score::{self, Scale, Score, Unscored};
use crate::text::listed;

const MOST_FILES_NAMED: usize = 5;

pub struct Mark {
    /// `None` where nothing usable was handed in.
    pub checked: Option<Checked>,
    /// For the student and the teacher.
    pub remarks: Vec<String>,
    /// What the teacher has to decide.
    pub doubts: Vec<String>,
    /// Whether the platform has stamped the file as late.
    pub is_late: bool,
}

pub struct Checked {
    pub report: Report,
    pub score: Result<Score, Unscored>,
    pub file: String,
    pub header: Header,
    /// The same for files that differ in nothing but their line endings.
    pub text: Digest,
    /// The same for files that differ only in comments, layout and names. The starter has none.
    pub code: Option<Digest>,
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
            Some(checked) if checked.report.passed => "pass",
            Some(_) => "fail",
            None => "missing",
        }
    }

    pub fn score(&self) -> Option<&Score> {
        self.checked.as_ref()?.score.as_ref().ok()
    }

    /// A rule is passed only if it was seen to be kept.
    pub fn verdict(&self, rule: Rule) -> Verdict {
        let Some(checked) = &self.checked else { return Verdict::NotReached };
        let is_borne_out = checked.report.passed || score::bears_out(self.score(), rule);
        match checked.report.verdict(rule) {
            Verdict::Pass if !is_borne_out => Verdict::NotReached,
            verdict => verdict,
        }
    }

    /// How many of the rules that can fail a file were passed or allowed.
    pub fn rules_kept(&self) -> usize {
        let is_kept = |&rule: &Rule| matches!(self.verdict(rule), Verdict::Pass | Verdict::Allowed);
        Rule::binding().filter(is_kept).count()
    }

    fn note_lateness(&mut self) {
        self.is_late = true;
        self.remarks.insert(0, "Handed in late.".into());
    }

    fn remark_and_doubt(&mut self, sentence: String) {
        self.remarks.push(sentence.clone());
        self.doubts.push(sentence);
    }
}

/// Every error of its methods is the machine's, and never a student's.
pub struct Marker<'a> {
    pub checker: &'a Checker,
    pub scale: &'a Scale,
    /// Where the copies that are run are put.
    pub copies: &'a Path,
}

impl Marker<'_> {
    /// Makes sure that Python runs here, so that a class is not failed because it does not.
    pub fn try_python(&self) -> Result<(), String> {
        let folder = TempDir::new_in(self.copies).map_err(|error| self.lacks_room(&error))?;
        let starter = folder.path().join(file_name::ENGINE);
        fs::write(&starter, STARTER).map_err(|error| self.lacks_room(&error))?;
        self.checker.load(&starter).map_err(|cause| {
            format!(
                "cannot run even the starter, so nobody was marked. {cause} Try another --python."
            )
        })
    }

    fn lacks_room(&self, error: &io::Error) -> String {
        format!(
            "cannot write in the temporary folder {}: {error}. Make room there, or name another \
             folder in {}. No marks were written.",
            self.copies.parent().unwrap_or(self.copies).display(),
            if cfg!(windows) { "TMP" } else { "TMPDIR" }
        )
    }

    /// The file that is marked is also written to `keep_as`.
    pub fn mark(&self, submission: &Submission, keep_as: &Path) -> Result<Mark, String> {
        let (mark, marked_file) = self.mark_a_copy(submission).map_err(|error| {
            if is_for_lack_of_room(&error) {
                return self.lacks_room(&error);
            }
            format!("cannot mark {}: {error}. No marks were written.", submission.path)
        })?;
        if let Some(bytes) = marked_file {
            fs::write(keep_as, bytes).map_err(|error| {
                format!("cannot write {}: {error}. No marks were written.", keep_as.display())
            })?;
        }
        Ok(mark)
    }

    fn mark_a_copy(&self, submission: &Submission) -> io::Result<(Mark, Option<Vec<u8>>)> {
        let mut mark = Mark {
            checked: None,
            remarks: submission.remarks.clone(),
            doubts: submission.doubts.clone(),
            is_late: false,
        };
        if submission.replaces_another {
            mark.remarks.push("It replaces an earlier submission.".into());
        }
        let folder = TempDir::new_in(self.copies)?;
        let unpacked = match unpack(&submission.uploads, folder.path()) {
            Ok(unpacked) => unpacked,
            Err(Stopped::NoRoom(error)) => return Err(error),
            Err(Stopped::Refused(reason)) => {
                mark.remark_and_doubt(format!("The submission was refused. {reason}"));
                return Ok((mark, None));
            }
        };
        for failure in unpacked.failures.iter().take(MOST_FILES_NAMED) {
            mark.remark_and_doubt(failure.clone());
        }
        let candidates = Candidates::among(&unpacked.files);
        let Some((chosen, checked)) = self.best_of(&candidates, submission, folder.path())? else {
            if unpacked.files.iter().any(|file| file.stamp.is_late) {
                mark.note_lateness();
            }
            if unpacked.failures.is_empty() || !unpacked.files.is_empty() {
                mark.remark_and_doubt(no_engine_among(&unpacked.files));
            }
            return Ok((mark, None));
        };
        explain_choice(&mut mark, chosen, &candidates, &submission.item_name);
        match &checked.score {
            Ok(_) if chosen.likeness == Likeness::Starter => {}
            Ok(score) => mark.doubts.extend(score.doubts.clone()),
            Err(unscored) => mark.doubts.push(unscored.reason.clone()),
        }
        Ok((Mark { checked: Some(checked), ..mark }, Some(chosen.bytes.clone())))
    }

    /// The candidate that scores most. Where two score the same, it is the likelier one.
    fn best_of<'c>(
        &self,
        candidates: &'c Candidates,
        submission: &Submission,
        unpacked_in: &Path,
    ) -> io::Result<Option<(&'c Candidate<'c>, Checked)>> {
        let worth = |checked: &Checked| checked.score.as_ref().ok().map(Score::total);
        let mut best: Option<(&Candidate, Checked)> = None;
        for candidate in candidates.worth_trying() {
            let checked = match &best {
                None => self.check(candidate, &candidate.file.path)?,
                Some((_, leader)) if leader.report.passed => break,
                Some(_) => self.check_in_new_copy(candidate, submission, unpacked_in)?,
            };
            if best.as_ref().is_none_or(|(_, leader)| worth(&checked) > worth(leader)) {
                best = Some((candidate, checked));
            }
        }
        Ok(best)
    }

    /// Code that has run may have left anything in its folder, such as a link that leads out of it.
    fn check_in_new_copy(
        &self,
        candidate: &Candidate,
        submission: &Submission,
        first_copy: &Path,
    ) -> io::Result<Checked> {
        let folder = TempDir::new_in(self.copies)?;
        if let Err(Stopped::NoRoom(error)) = unpack(&submission.uploads, folder.path()) {
            return Err(error);
        }
        let within = candidate.file.path.strip_prefix(first_copy).map_err(io::Error::other)?;
        self.check(candidate, &folder.path().join(within))
    }

    fn check(&self, candidate: &Candidate, copy: &Path) -> io::Result<Checked> {
        // Under the name by which the presentation, or a helper beside it, would import it.
        let engine = copy.with_file_name(file_name::ENGINE);
        let _not_a_folder = fs::remove_dir_all(&engine);
        fs::rename(copy, &engine)?;
        let mut report = self.checker.examine(&engine).named(&candidate.file.shown);
        let score = Score::of(self.checker, &engine, &report, self.scale);
        if let Err(Unscored { reason, concern: Some(Concern::NoPython) }) = score {
            return Err(io::Error::other(reason));
        }
        let text = Digest::of(candidate.source.trim_end());
        let code = match report.shape.take() {
            _ if candidate.likeness == Likeness::Starter => None,
            Some(shape) => Some(Digest::of(&shape)),
            None => report.faults().eq([Rule::Syntax]).then_some(text),
        };
        let (file, header) = (candidate.file.shown.clone(), Header::of(&candidate.source));
        Ok(Checked { report, score, file, header, text, code })
    }
}

fn explain_choice(mark: &mut Mark, chosen: &Candidate, candidates: &Candidates, item_name: &str) {
    if chosen.file.stamp.is_late {
        mark.note_lateness();
    }
    let rivals = candidates.rivals(chosen);
    if !rivals.is_empty() {
        let (count, file) = (rivals.len() + 1, &chosen.file.shown);
        let rivals = listed(rivals, MOST_FILES_NAMED);
        mark.remark_and_doubt(format!("Of {count} engines, {file} was marked, and not {rivals}."));
    }
    if chosen.likeness == Likeness::Starter {
        mark.remark_and_doubt("It is the starter, with no code added.".into());
    } else if candidates.has_starter() {
        mark.remarks.push("An unchanged starter was passed over.".into());
    }
    // A file that is handed in by hand has to be named for its student.
    if chosen.file.name_on_disk() != file_name::ENGINE && chosen.file.shown != item_name {
        mark.remarks.push("It is not named ttt_logic.py.".into());
    }
}

fn no_engine_among(files: &[Copied]) -> String {
    if files.is_empty() {
        return "There is no file to check.".into();
    }
    let names = listed(files.iter().map(|file| &file.shown), MOST_FILES_NAMED);
    format!("There is no ttt_logic.py, only {names}.")
}
