//! The marked class, as every output sees it. A "work" is a submission with its mark, and "our score" is the score
//! that the marking gave, as against one that the teacher set.

use std::collections::HashMap;

use super::adjustment::{Adjustment, Adjustments, ScoreChange};
use super::class_list::StudentNumber;
use super::download::Submission;
use super::gradebook::{Gradebook, Listing};
use super::marking::{Checked, Mark};
use super::roster::{Roster, Student, SubmissionNumber};
use super::sheet::BadCell;
use crate::score::{Points, Scale};

pub struct Results<'a> {
    /// The submissions that count, with their marks.
    pub works: &'a [MarkedWork<'a>],
    /// The students, in the order of their names.
    pub students: Vec<StudentResult<'a>>,
    pub scale: &'a Scale,
    pub gradebook: Option<&'a Gradebook>,
}

pub struct MarkedWork<'a> {
    pub number: SubmissionNumber,
    pub submission: &'a Submission,
    pub mark: Mark,
}

pub struct StudentResult<'a> {
    pub number: StudentNumber,
    pub student: &'a Student,
    pub work: Option<&'a MarkedWork<'a>>,
    /// The score before any adjustment.
    pub our_score: Option<Points>,
    pub adjustment: Option<&'a Adjustment>,
    /// The classmates whom the opening comment of the student's file names.
    pub named_classmates: Vec<StudentNumber>,
    /// What the teacher has still to decide.
    pub warnings: Vec<String>,
}

impl<'a> Results<'a> {
    /// Gathers each student's result. Refuses each adjustment that was made beside a score of ours, in a copy of
    /// `scores.csv`, if the marking now gives another score.
    pub fn new(
        works: &'a [MarkedWork],
        roster: &'a Roster,
        adjustments: &'a Adjustments,
        scale: &'a Scale,
        gradebook: Option<&'a Gradebook>,
    ) -> Result<Self, Vec<BadCell>> {
        let by_number: HashMap<_, _> = works.iter().map(|work| (work.number, work)).collect();
        let (mut students, mut refusals) = (Vec::new(), Vec::new());
        // For each student, a warning per classmate's file that names them. It is shown only if they handed in nothing.
        let mut mentions = HashMap::<_, Vec<_>>::new();
        for (index, student) in roster.students.iter().enumerate() {
            let number = StudentNumber(index);
            let work = student.submission.map(|submission| by_number[&submission]);
            let our_score = work.and_then(|work| work.mark.score()).map(|score| score.total);
            let adjustment = adjustments.get(&number);
            if let Some(premise) = adjustment.and_then(|adjustment| adjustment.premise.as_ref())
                && Some(premise.our_score) != our_score
            {
                refusals.push(premise.refusal.clone());
            }
            let (named_classmates, warnings) = (Vec::new(), Vec::new());
            let mut result = StudentResult {
                number,
                student,
                work,
                our_score,
                adjustment,
                named_classmates,
                warnings,
            };
            result.named_classmates = named_in_header(&result, roster);
            for &classmate in &result.named_classmates {
                let score =
                    result.score().map_or("has no score".into(), |it| format!("scores {it}"));
                mentions.entry(classmate).or_default().push(format!(
                    "Nothing was handed in, but the file of {} gives this name, and {score}.",
                    student.who
                ));
            }
            students.push(result);
        }
        if !refusals.is_empty() {
            return Err(refusals);
        }
        for result in &mut students {
            let mentions = mentions.remove(&result.number).unwrap_or_default();
            result.warnings = result.find_warnings(mentions, gradebook.is_some());
        }
        students.sort_by_cached_key(|result| result.student.who.name.to_lowercase());
        Ok(Self { works, students, scale, gradebook })
    }
}

/// Finds the classmates whom a file's opening comment names. If several students share a name and one of them handed
/// in this file, the name means that student alone. The student of `own` is left out.
fn named_in_header(own: &StudentResult, roster: &Roster) -> Vec<StudentNumber> {
    let is_author = |it: &StudentNumber| roster.students[it.0].submission == own.student.submission;
    let lines = own.checked().map_or(&[][..], |checked| &checked.header.own_lines);
    let mut named_classmates = Vec::new();
    for namesakes in lines.iter().flat_map(|line| roster.list.names_in(line)) {
        let has_author = namesakes.iter().any(is_author);
        named_classmates.extend(
            namesakes.into_iter().filter(|it| *it != own.number && (is_author(it) || !has_author)),
        );
    }
    named_classmates.sort_by_cached_key(|it| (roster.students[it.0].who.name.to_lowercase(), *it));
    named_classmates.dedup();
    named_classmates
}

impl<'a> StudentResult<'a> {
    /// Returns the score that counts: the teacher's, or else ours.
    pub fn score(&self) -> Option<Points> {
        self.teachers_score().or(self.our_score)
    }

    /// Returns the score that the teacher gave, unless it only repeats ours and has no comment.
    pub fn teachers_score(&self) -> Option<Points> {
        let score = self.change().applied_to(self.our_score);
        if score == self.our_score && self.comment().is_empty() { None } else { score }
    }

    pub fn change(&self) -> ScoreChange {
        self.adjustment.map_or(ScoreChange::Keep, |adjustment| adjustment.change)
    }

    /// Returns the row of the gradebook that is to be changed, and its new grade.
    pub fn gradebook_update(&self) -> Option<(&'a Listing, Points)> {
        let listing = self.student.listing.as_ref()?;
        let stays_excused = listing.is_excused && !matches!(self.change(), ScoreChange::Set(_));
        if stays_excused { None } else { Some((listing, self.score()?)) }
    }

    /// Returns the teacher's comment, which may be empty.
    pub fn comment(&self) -> &'a str {
        self.adjustment.map_or("", |adjustment| &adjustment.comment)
    }

    pub fn checked(&self) -> Option<&'a Checked> {
        self.work?.mark.checked.as_ref()
    }

    pub fn is_late(&self) -> bool {
        let is_late_in_gradebook = self.student.listing.as_ref().is_some_and(|it| it.is_late);
        self.work.is_some_and(|work| {
            work.submission.is_late || work.mark.is_late || is_late_in_gradebook
        })
    }

    /// Tells whether the student handed in nothing, and there is no more to say.
    pub fn is_absent_with_no_remarks(&self) -> bool {
        self.work.is_none() && self.score().is_none() && self.warnings.is_empty()
    }

    /// Says how the teacher's score differs from ours.
    pub fn teachers_score_in_words(&self) -> Option<String> {
        let ours = self.our_score.map_or("a blank".into(), |ours| ours.to_string());
        self.teachers_score().map(|score| format!("The teacher's score, {score}, replaces {ours}."))
    }

    /// Returns a sentence each for the teacher's score and comment, if there are any, without line breaks.
    pub fn adjustment_in_words(&self) -> Vec<String> {
        let comment = self.comment().replace('\n', " ");
        let comment = (!comment.is_empty()).then(|| format!("The teacher's comment: {comment}"));
        self.teachers_score_in_words().into_iter().chain(comment).collect()
    }

    /// Gathers the warnings for the teacher. `mentions` has one for each classmate's file that names this student.
    fn find_warnings(&self, mentions: Vec<String>, has_gradebook: bool) -> Vec<String> {
        let mut warnings = self.student.warnings.clone();
        warnings.extend(match (self.change(), self.work) {
            // By setting a score, the teacher has settled any doubt about the work or its absence.
            (ScoreChange::Set(_), _) if self.teachers_score().is_some() => Vec::new(),
            (_, Some(work)) => work.mark.warnings.clone(),
            (_, None) => mentions,
        });
        warnings.extend(self.adjustment.and_then(|adjustment| adjustment.warning.clone()));
        if let (ScoreChange::Deduct(points), None) = (self.change(), self.our_score) {
            warnings.push(format!("There is no score to deduct your {points} from."));
        }
        warnings.extend(match &self.student.listing {
            None => has_gradebook.then(|| "Not in the gradebook.".into()),
            Some(listing) if listing.is_excused && self.gradebook_update().is_none() => Some(
                "Excused in the gradebook, which stays so unless you set a score with --adjust."
                    .into(),
            ),
            Some(listing) if self.score().is_some() => listing.lock_warning.clone(),
            Some(_) => None,
        });
        warnings
    }
}
