//! The marked class, as every output sees it.

use super::adjustment::Adjustment;
use super::gradebook::Gradebook;
use super::mark::{Checked, Mark};
use super::points::{Points, Scale};
use super::roster::Student;
use super::submission::Submission;

pub struct Results<'a> {
    /// One for each submission.
    pub works: &'a [Work<'a>],
    /// One for each student.
    pub standings: Vec<Standing<'a>>,
    pub scale: &'a Scale,
    pub gradebook: Option<&'a Gradebook>,
}

pub struct Work<'a> {
    pub submission: &'a Submission,
    pub mark: Mark,
}

pub struct Standing<'a> {
    pub student: &'a Student,
    pub work: Option<&'a Work<'a>>,
    /// Before any adjustment.
    pub our_score: Option<Points>,
}

impl<'a> Results<'a> {
    pub fn new(
        works: &'a [Work],
        students: &'a [Student],
        scale: &'a Scale,
        gradebook: Option<&'a Gradebook>,
    ) -> Self {
        let mut standings = Vec::new();
        for student in students {
            let work = student.submission.map(|number| &works[number.0]);
            let score = work.and_then(|work| work.mark.score());
            let our_score = score.map(|score| scale.total(&score.tally));
            standings.push(Standing { student, work, our_score });
        }
        Self { works, standings, scale, gradebook }
    }

    /// Those for whom it counts.
    pub fn authors(&self, work: &Work) -> Vec<&Standing<'a>> {
        self.standings.iter().filter(|standing| standing.has(work)).collect()
    }

    /// What the teacher has still to decide. A score of their own has decided it.
    pub fn doubts(&self, standing: &Standing) -> Vec<String> {
        let mut doubts = match standing.work {
            _ if standing.teachers_score().is_some() => Vec::new(),
            Some(work) => work.mark.doubts.clone(),
            None => vec!["Nothing was handed in.".into()],
        };
        if self.gradebook.is_some() && standing.student.listing.is_none() {
            doubts.push("Not in the gradebook.".into());
        }
        doubts
    }
}

impl<'a> Standing<'a> {
    pub fn score(&self) -> Option<Points> {
        self.teachers_score().or(self.our_score)
    }

    /// One that only repeats ours is not the teacher's, so that a copy of `scores.csv` can be edited.
    pub fn teachers_score(&self) -> Option<Points> {
        let Adjustment { score, comment } = self.student.adjustment.as_ref()?;
        score.filter(|_| *score != self.our_score || !comment.is_empty())
    }

    /// The teacher's. It may be empty.
    pub fn comment(&self) -> &'a str {
        self.student.adjustment.as_ref().map_or("", |adjustment| &adjustment.comment)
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

    pub fn checked(&self) -> Option<&'a Checked> {
        self.work?.mark.checked.as_ref()
    }

    pub fn has(&self, work: &Work) -> bool {
        self.work.is_some_and(|own| std::ptr::eq(own, work))
    }
}
