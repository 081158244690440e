//! Gives each submission to its authors. Of a student's submissions, the latest counts.

mod moodle;

use std::collections::HashMap;

use super::class_list::{Ambiguity, Basis, ClassList, Found, Lookup, StudentNumber};
use super::download::{FeedbackAddress, Submission, UnclearOrder};
use super::gradebook::{Gradebook, Listing};
use super::identity::Identity;
use super::layout::DownloadLayout;
use super::name;
use crate::text::listed;

const MAX_STUDENTS_NAMED: usize = 3;

#[derive(Default)]
pub struct Roster {
    pub list: ClassList,
    /// The students, indexed by `StudentNumber`.
    pub students: Vec<Student>,
    /// The submissions, indexed by `SubmissionNumber`. They include those that a later one replaces.
    pub submissions: Vec<Submission>,
    moodle: moodle::Matcher,
}

#[derive(Default)]
pub struct Student {
    pub who: Identity,
    /// The student's row in the gradebook.
    pub listing: Option<Listing>,
    /// The submission that counts.
    pub submission: Option<SubmissionNumber>,
    pub address: Option<FeedbackAddress>,
    /// A warning for each submission that was taken to be this student's on doubtful evidence.
    pub warnings: Vec<String>,
}

/// A submission's index, in the order in which the submissions were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SubmissionNumber(pub usize);

/// Why submissions cannot be given to their authors.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "{0} {1}. Rename it as one of those, with the id in brackets if there is one. If those are groups, rename one on the platform and download again."
    )]
    AmbiguousAuthor(String, Ambiguity),
    #[error(
        "both {other} and {path} seem to be the work of {who}. Leave one out, or rename it for its own student, with their id in brackets."
    )]
    SameAuthor { other: String, path: String, who: Identity },
    #[error(transparent)]
    Order(#[from] UnclearOrder),
    #[error(
        "nobody in the download is in the gradebook, which has {0}. Export it from the same assignment. Canvas's anonymous names match only once the grades are posted."
    )]
    NobodyInGradebook(String),
}

impl Roster {
    /// Begins with the gradebook's students. Each download then adds those who are not known yet.
    pub fn of(gradebook: &Gradebook) -> Self {
        let mut roster = Self { moodle: moodle::Matcher::of(gradebook), ..Self::default() };
        for listing in &gradebook.listings {
            let number = roster.enrol(&listing.who, gradebook.import_format.layout);
            roster.students[number.0].listing = Some(listing.clone());
        }
        roster
    }

    /// Tells whether the name of a folder or a file is that of somebody in the class.
    pub fn knows(&self, name: &str) -> bool {
        // A folder called `2` is more often a second attempt than participant 2.
        !name::personal_words(name).is_empty() && !matches!(self.list.find(name), Ok(None))
    }

    /// Adds submissions that came together, so that none of them is later than another. Refuses two by one student.
    pub fn add(&mut self, batch: Vec<Submission>) -> Result<(), Error> {
        let follows_a_platform =
            self.submissions.iter().any(|it| it.layout != DownloadLayout::ByHand);
        self.moodle.learn_from(&batch, &mut self.list);
        let (mut newcomers, mut path_by_author) = (Vec::new(), HashMap::new());
        for mut submission in batch {
            // Work added by hand after a platform's download is late work.
            submission.is_late |= follows_a_platform && submission.layout == DownloadLayout::ByHand;
            let path = submission.path.clone();
            let found = self
                .authors_of(&submission)
                .map_err(|it| Error::AmbiguousAuthor(path.clone(), it))?;
            // The match borrows `self`, which changes below, so its parts are copied.
            let found = found.map(|Found { party, basis }| {
                (party.who.to_string(), party.members.clone(), basis)
            });
            let number = SubmissionNumber(self.submissions.len());
            self.submissions.push(submission);
            let Some((party, authors, basis)) = found else {
                newcomers.push(number);
                continue;
            };
            self.share_identity(number, &authors);
            for author in authors {
                let student = &mut self.students[author.0];
                if let Some(other) = path_by_author.insert(author, path.clone()) {
                    return Err(Error::SameAuthor { other, path, who: student.who.clone() });
                }
                if matches!(basis, Basis::LooseName | Basis::IdAgainstName) {
                    student.warnings.push(format!(
                        "{path} was taken to be the work of {party}, though the names are not the same."
                    ));
                }
                self.credit(number, author, basis)?;
            }
        }
        // Newcomers join the list last, so that two similar names in one batch are not matched as one person.
        newcomers.into_iter().try_for_each(|number| self.add_newcomer(number))
    }

    fn authors_of(&self, submission: &Submission) -> Lookup<'_> {
        self.moodle.authors_of(submission, &self.list).unwrap_or_else(|| match submission.layout {
            DownloadLayout::ByHand => self.list.find(&submission.who.name),
            platform => self.list.find_from(platform, &submission.who),
        })
    }

    /// Gives a submission and its sole author the same name and id. A submission named by hand takes the student's,
    /// unless it is their first and has their name already. A student with no id takes a platform's name and id.
    fn share_identity(&mut self, number: SubmissionNumber, authors: &[StudentNumber]) {
        let &[author] = authors else { return };
        let (student, submission) = (&mut self.students[author.0], &mut self.submissions[number.0]);
        if submission.layout == DownloadLayout::ByHand {
            if student.submission.is_some() || submission.who.name != student.who.name {
                submission.who = student.who.clone();
            }
        } else if student.who.id.is_empty() {
            student.who = submission.who.clone();
            self.list.add_student(author, &student.who, submission.layout);
        }
    }

    /// Gives the author this submission, unless they have a later one.
    fn credit(
        &mut self,
        new: SubmissionNumber,
        author: StudentNumber,
        basis: Basis,
    ) -> Result<(), Error> {
        let student = &mut self.students[author.0];
        let mut latest = new;
        if let Some(old) = student.submission {
            let (first, second) = (&self.submissions[old.0], &self.submissions[new.0]);
            let is_same_work = first.has_same_files(second);
            let (mut later, mut earlier) = (second, first);
            if !second.is_later_than(first, is_same_work)? {
                latest = old;
                (later, earlier) = (first, second);
            }
            if !is_same_work && matches!(basis, Basis::Name | Basis::LooseName) {
                student
                    .warnings
                    .push(format!("{} replaces {}, on the name alone.", later.path, earlier.path));
            }
            // A second copy of the same files replaces only what the first copy replaced.
            self.submissions[latest.0].replaces_another = !is_same_work || first.replaces_another;
        }
        student.submission = Some(latest);
        // Late work added by hand has no address, so the student keeps the one from the platform.
        student.address = self.submissions[latest.0].address.clone().or(student.address.take());
        Ok(())
    }

    /// Enrols the author of a submission that matched nobody. If it is named by hand as `Ann Lee (12)`, 12 is their id.
    fn add_newcomer(&mut self, number: SubmissionNumber) -> Result<(), Error> {
        let submission = &mut self.submissions[number.0];
        if submission.layout == DownloadLayout::ByHand
            && let Some(written) = Identity::with_id_in_brackets(&submission.who.name)
            && name::has_digit(&written.id)
            && submission.who.id.is_empty()
        {
            submission.who = written;
        }
        let (who, layout) = (submission.who.clone(), submission.layout);
        let author = self.enrol(&who, layout);
        // The basis makes no difference, since a newcomer has no other submission.
        self.credit(number, author, Basis::Id)
    }

    /// Adds a student. `issuer` is the platform that their id comes from.
    fn enrol(&mut self, who: &Identity, issuer: DownloadLayout) -> StudentNumber {
        let number = StudentNumber(self.students.len());
        self.list.add_student(number, who, issuer);
        self.students.push(Student { who: who.clone(), ..Student::default() });
        number
    }

    /// Checks that the downloads fit the gradebook, and makes feedback addresses for the students who lack one.
    /// Call it after the last `add`.
    pub fn reconcile(&mut self) -> Result<(), Error> {
        let mut in_gradebook: Vec<_> =
            self.students.iter_mut().filter(|it| it.listing.is_some()).collect();
        if in_gradebook.iter().all(|student| student.submission.is_none()) {
            let names = listed(in_gradebook.iter().map(|student| &student.who), MAX_STUDENTS_NAMED);
            return Err(Error::NobodyInGradebook(names));
        }
        let known_address = in_gradebook.iter().find_map(|student| student.address.clone());
        for student in in_gradebook.iter_mut().filter(|student| student.address.is_none()) {
            student.address = self.moodle.address_of(&student.who, known_address.as_ref());
        }
        Ok(())
    }

    /// Lists the submissions that count for somebody, in the order of their names.
    pub fn submissions_that_count(&self) -> Vec<SubmissionNumber> {
        let mut numbers: Vec<_> = self.students.iter().filter_map(|it| it.submission).collect();
        numbers.sort_by_cached_key(|&it| (self.submissions[it.0].who.name.to_lowercase(), it));
        numbers.dedup();
        numbers
    }
}

#[cfg(test)]
mod tests;
