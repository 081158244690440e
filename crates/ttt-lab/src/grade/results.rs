//! The marked class, as every output sees it.

use std::collections::HashMap;

use super::adjustment::{Adjustment, Adjustments, Change};
use super::class_list::{ClassList, StudentNumber};
use super::download::Submission;
use super::gradebook::{Gradebook, Listing, Status};
use super::layout::Layout;
use super::marking::{Checked, Mark};
use super::roster::{Roster, Student, SubmissionNumber};
use crate::score::{Points, Scale};

pub struct Results<'a> {
    /// One for each submission that counts.
    pub works: &'a [Work<'a>],
    /// One for each student, in the order of their names.
    pub standings: Vec<Standing<'a>>,
    pub class: &'a ClassList,
    pub scale: &'a Scale,
    pub gradebook: Option<&'a Gradebook>,
    /// The places among the standings of those for whom each submission counts.
    authors: HashMap<SubmissionNumber, Vec<usize>>,
}

pub struct Work<'a> {
    pub number: SubmissionNumber,
    pub submission: &'a Submission,
    pub mark: Mark,
}

pub struct Standing<'a> {
    pub number: StudentNumber,
    pub student: &'a Student,
    pub work: Option<&'a Work<'a>>,
    /// Before any adjustment.
    pub our_score: Option<Points>,
    pub adjustment: Option<&'a Adjustment>,
}

impl<'a> Results<'a> {
    pub fn new(
        works: &'a [Work],
        roster: &'a Roster,
        adjustments: &'a Adjustments,
        scale: &'a Scale,
        gradebook: Option<&'a Gradebook>,
    ) -> Self {
        let by_number: HashMap<_, _> = works.iter().map(|work| (work.number, work)).collect();
        let mut standings = Vec::new();
        for (place, student) in roster.students.iter().enumerate() {
            let number = StudentNumber(place);
            let work = student.submission.map(|submission| by_number[&submission]);
            let score = work.and_then(|work| work.mark.score());
            let our_score = score.map(|score| score.total());
            let adjustment = adjustments.by_student.get(&number);
            standings.push(Standing { number, student, work, our_score, adjustment });
        }
        standings.sort_by_cached_key(|standing| standing.student.who.name.to_lowercase());
        let mut authors = HashMap::<_, Vec<_>>::new();
        for (place, standing) in standings.iter().enumerate() {
            if let Some(work) = standing.work {
                authors.entry(work.number).or_default().push(place);
            }
        }
        Self { works, standings, class: &roster.list, scale, gradebook, authors }
    }

    /// Those for whom it counts.
    pub fn authors(&self, work: &Work) -> impl Iterator<Item = &Standing<'a>> {
        self.authors[&work.number].iter().map(|&place| &self.standings[place])
    }

    /// What the teacher has still to decide.
    pub fn doubts(&self, standing: &Standing) -> Vec<String> {
        let mut doubts = standing.student.doubts.clone();
        match standing.work {
            _ if standing.is_decided_by_teacher() => {}
            Some(work) => doubts.extend(work.mark.doubts.clone()),
            None => doubts.push("Nothing was handed in.".into()),
        }
        doubts.extend(standing.doubts_about_adjustment());
        let about_import = match standing.student.listing.as_ref().map(|listing| listing.status) {
            None if self.gradebook.is_some() => Some("Not in the gradebook."),
            Some(Status::Excused) if standing.import().is_none() => Some(
                "Excused in the gradebook, which stays so unless you set a score with --adjust.",
            ),
            Some(Status::Locked) if standing.score().is_some() => {
                Some("The grade is locked in Moodle, so the import cannot change it.")
            }
            _ => None,
        };
        doubts.extend(about_import.map(String::from));
        doubts
    }
}

impl<'a> Standing<'a> {
    pub fn score(&self) -> Option<Points> {
        self.teachers_score().or(self.our_score)
    }

    /// One that only repeats ours, and has no comment, is not the teacher's.
    pub fn teachers_score(&self) -> Option<Points> {
        let score = self.change()?.applied_to(self.our_score);
        score.filter(|_| score != self.our_score || !self.comment().is_empty())
    }

    pub fn change(&self) -> Option<Change> {
        self.adjustment?.change
    }

    /// A deduction decides nothing, since it rests on our score.
    fn is_decided_by_teacher(&self) -> bool {
        matches!(self.change(), Some(Change::Set(_))) && self.teachers_score().is_some()
    }

    /// The row of the gradebook that is to be changed, and its new grade.
    pub fn import(&self) -> Option<(&'a Listing, Points)> {
        let listing = self.student.listing.as_ref()?;
        let stays =
            listing.status == Status::Excused && !matches!(self.change(), Some(Change::Set(_)));
        self.score().filter(|_| !stays).map(|score| (listing, score))
    }

    /// The teacher's. It may be empty.
    pub fn comment(&self) -> &'a str {
        self.adjustment.map_or("", |adjustment| &adjustment.comment)
    }

    pub fn is_late(&self) -> bool {
        let Some(Work { submission, mark, .. }) = self.work else { return false };
        let is_late_in_worksheet = self.student.listing.as_ref().is_some_and(|it| it.is_late);
        submission.is_late
            || mark.is_late
            || (submission.layout == Layout::Moodle && is_late_in_worksheet)
    }

    /// What the teacher has changed, in sentences for the sheets.
    pub fn adjustment_in_words(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(score) = self.teachers_score() {
            let ours = self.our_score.map_or("a blank".into(), |ours| ours.to_string());
            sentences.push(format!("The teacher's score, {score}, replaces {ours}."));
        }
        if !self.comment().is_empty() {
            let on_one_line = self.comment().lines().collect::<Vec<_>>().join(" ");
            sentences.push(format!("The teacher's comment: {on_one_line}"));
        }
        sentences
    }

    fn doubts_about_adjustment(&self) -> Vec<String> {
        let Some(Adjustment { change, sum_of_parts, doubt, .. }) = self.adjustment else {
            return Vec::new();
        };
        let other_sum = sum_of_parts.filter(|&sum| Some(sum) != self.our_score);
        let unused = match (*change, other_sum) {
            (Some(Change::Deduct(points)), _) if self.our_score.is_none() => {
                Some(format!("There is no score to deduct your {points} from."))
            }
            (None, Some(sum)) => Some(format!(
                "Your sheet has {sum}, the sum of its parts, so that was taken for our earlier \
                 score and not for yours."
            )),
            (Some(Change::Set(score)), Some(_)) if Some(score) == self.our_score => {
                Some("Your sheet has other parts than ours, but only its score is read.".into())
            }
            _ => None,
        };
        doubt.iter().cloned().chain(unused).collect()
    }

    pub fn checked(&self) -> Option<&'a Checked> {
        self.work?.mark.checked.as_ref()
    }
}
