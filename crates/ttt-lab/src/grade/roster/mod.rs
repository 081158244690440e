//! Gives each submission to its authors. Of a student's submissions, the last counts.

use std::collections::BTreeMap;

use super::class_list::{Answer, Basis, ClassList, Match, StudentNumber};
use super::download::{ReturnAddress, Submission};
use super::gradebook::{Gradebook, Listing};
use super::identity::Identity;
use super::layout::Layout;
use super::name;
use crate::text::listed;

#[derive(Default)]
pub struct Roster {
    pub list: ClassList,
    /// By their numbers.
    pub students: Vec<Student>,
    /// By their numbers, which include those that later ones have replaced.
    pub submissions: Vec<Submission>,
    /// Whose earlier work was replaced, as lines for the teacher.
    pub replaced: Vec<String>,
}

pub struct Student {
    pub who: Identity,
    /// Their row in the gradebook.
    pub listing: Option<Listing>,
    pub submission: Option<SubmissionNumber>,
    pub address: Option<ReturnAddress>,
    /// Where it is not proved that work is theirs.
    pub doubts: Vec<String>,
}

/// A submission's place in the order in which they were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SubmissionNumber(pub usize);

impl Roster {
    /// Without a gradebook it begins empty, and each download adds those whom it does not know.
    pub fn new(gradebook: Option<&Gradebook>) -> Self {
        let mut roster = Self::default();
        let Some(gradebook) = gradebook else { return roster };
        let mut groups = BTreeMap::<&str, Vec<StudentNumber>>::new();
        for listing in &gradebook.listings {
            let number = roster.enrol(&listing.who, gradebook.system.layout());
            roster.students[number.0].listing = Some(listing.clone());
            if let Some(group) = &listing.group {
                groups.entry(group).or_default().push(number);
            }
        }
        for (group, members) in groups {
            roster.list.add_group(group, members);
        }
        roster
    }

    /// Whether the name of a folder or a file is that of somebody in the class.
    pub fn knows(&self, name: &str) -> bool {
        // A folder called `2` is more often a second attempt than participant 2.
        !name::personal_words(name).is_empty() && !matches!(self.list.find(name), Ok(None))
    }

    /// Adds submissions that came together, so that none of them is later than another.
    pub fn add(&mut self, batch: Vec<Submission>) -> Result<(), String> {
        let first_of_batch = SubmissionNumber(self.submissions.len());
        let follows_a_platform = self.submissions.iter().any(|it| it.layout != Layout::ByHand);
        let numbers_are_students = batch.iter().any(|it| self.has_name_and_number_of(it));
        let mut newcomers = Vec::new();
        for mut submission in batch {
            submission.is_late |= follows_a_platform && submission.layout == Layout::ByHand;
            let found =
                self.authors_of(&submission, numbers_are_students).map_err(|ambiguity| {
                    format!("{} {ambiguity}. {}", submission.path, how_to_settle(&submission))
                })?;
            let found = found.map(|Match { party, basis }| {
                (party.who.to_string(), party.members.clone(), basis)
            });
            let number = SubmissionNumber(self.submissions.len());
            self.submissions.push(submission);
            let Some((party, authors, basis)) = found else {
                newcomers.push(number);
                continue;
            };
            self.refuse_second_of_batch(number, &authors, first_of_batch)?;
            self.share_identity(number, &authors);
            for author in authors {
                self.note_doubts(number, author, &party, basis);
                self.credit(number, author);
            }
        }
        // They join last, because two names in one download are two people.
        for number in newcomers {
            self.add_newcomer(number);
        }
        Ok(())
    }

    fn authors_of(&self, submission: &Submission, numbers_are_students: bool) -> Answer<'_> {
        let who = &submission.who;
        if submission.layout == Layout::ByHand {
            return self.list.find(&who.name);
        }
        if submission.layout != Layout::Moodle {
            return self.list.find_from(submission.layout, who);
        }
        if let Some(group) = self.list.find_moodle_group(&who.name)? {
            return Ok(Some(group));
        }
        Ok(match self.list.find_from(Layout::Moodle, who)? {
            Some(found) if found.basis == Basis::Id && !self.has_name_and_number_of(submission) => {
                numbers_are_students.then_some(Match { basis: Basis::IdAgainstName, ..found })
            }
            found => found,
        })
    }

    /// Moodle numbers groups and students alike. One such match shows which a download's numbers are.
    fn has_name_and_number_of(&self, submission: &Submission) -> bool {
        let Identity { name, id, .. } = &submission.who;
        let when_anonymous = format!("{name} {id}");
        self.list.with_id_from(Layout::Moodle, id).any(|party| {
            name::are_alike(&name::moodle_form(&party.who.name), name)
                || party.who.aliases.contains(&when_anonymous)
        })
    }

    fn refuse_second_of_batch(
        &self,
        number: SubmissionNumber,
        authors: &[StudentNumber],
        first_of_batch: SubmissionNumber,
    ) -> Result<(), String> {
        for author in authors.iter().map(|author| &self.students[author.0]) {
            if let Some(other) = author.submission.filter(|&other| other >= first_of_batch) {
                return Err(format!(
                    "both {} and {} seem to be the work of {}. Leave one out, or rename it for its \
                     own student, with their id in brackets.",
                    self.submissions[other.0].path, self.submissions[number.0].path, author.who
                ));
            }
        }
        Ok(())
    }

    /// Once work is matched, the side that was only named by hand takes the other's name and id.
    fn share_identity(&mut self, number: SubmissionNumber, authors: &[StudentNumber]) {
        let &[author] = authors else { return };
        let (student, submission) = (&mut self.students[author.0], &mut self.submissions[number.0]);
        if submission.layout == Layout::ByHand {
            if student.submission.is_some() || submission.who.name != student.who.name {
                submission.who = student.who.clone();
            }
        } else if student.who.id.is_empty() {
            student.who = submission.who.clone();
            self.list.add_student(author, &student.who, submission.layout);
        }
    }

    fn note_doubts(
        &mut self,
        number: SubmissionNumber,
        author: StudentNumber,
        party: &str,
        basis: Basis,
    ) {
        let (student, path) = (&mut self.students[author.0], &self.submissions[number.0].path);
        if matches!(basis, Basis::LooseName | Basis::IdAgainstName) {
            student.doubts.push(format!(
                "{path} was taken to be the work of {party}, though the names are not the same."
            ));
        }
        if let Some(earlier) = student.submission
            && matches!(basis, Basis::Name | Basis::LooseName)
        {
            let earlier = &self.submissions[earlier.0].path;
            student.doubts.push(format!("{path} replaces {earlier}, on the name alone."));
        }
    }

    fn credit(&mut self, number: SubmissionNumber, author: StudentNumber) {
        let (student, submission) = (&mut self.students[author.0], &mut self.submissions[number.0]);
        if student.submission.replace(number).is_some() {
            self.replaced.push(format!("{}, from {}", student.who, submission.path));
            submission.replaces_another = true;
        }
        if submission.address.is_some() {
            student.address = submission.address.clone();
        }
    }

    fn add_newcomer(&mut self, number: SubmissionNumber) {
        let submission = &mut self.submissions[number.0];
        if submission.layout == Layout::ByHand
            && let Some(written) = Identity::with_id_in_brackets(&submission.who.name)
            && name::has_digit(&written.id)
            && submission.who.id.is_empty()
        {
            submission.who = written;
        }
        let (who, layout) = (submission.who.clone(), submission.layout);
        let author = self.enrol(&who, layout);
        self.credit(number, author);
    }

    fn enrol(&mut self, who: &Identity, issuer: Layout) -> StudentNumber {
        let number = StudentNumber(self.students.len());
        self.list.add_student(number, who, issuer);
        self.students.push(Student {
            who: who.clone(),
            listing: None,
            submission: None,
            address: None,
            doubts: Vec::new(),
        });
        number
    }

    /// For when every download has been added.
    pub fn reconcile_with(&mut self, gradebook: &Gradebook) -> Result<(), String> {
        let in_gradebook = || self.students.iter().filter(|student| student.listing.is_some());
        if in_gradebook().all(|student| student.submission.is_none()) {
            return Err(format!(
                "nobody in the download is in the gradebook, which has {}. Export it from the same \
                 assignment. Canvas's anonymous names match only once the grades are posted.",
                listed(in_gradebook().map(|student| student.who.to_string()), 3)
            ));
        }
        // In a group assignment Moodle would take a participant's number for a group's.
        let own_address = |student: &Student| match student.address.clone()? {
            ReturnAddress::Moodle { id, ending, .. } if id == student.who.id => Some(ending),
            _ => None,
        };
        let has_groups = gradebook.listings.iter().any(|listing| listing.group.is_some());
        let ending = in_gradebook().find_map(own_address).filter(|_| !has_groups);
        let Some(ending) = ending.or(gradebook.is_for_moodle_individuals.then_some("/")) else {
            return Ok(());
        };
        for student in self.students.iter_mut().filter(|student| student.listing.is_some()) {
            let (name, id) = (name::moodle_form(&student.who.name), student.who.id.clone());
            student.address.get_or_insert(ReturnAddress::Moodle { name, id, ending });
        }
        Ok(())
    }

    /// Those that count for somebody, in the order of their names.
    pub fn counting(&self) -> Vec<SubmissionNumber> {
        let mut numbers: Vec<_> = self.students.iter().filter_map(|it| it.submission).collect();
        numbers.sort_by_cached_key(|&it| (self.submissions[it.0].who.name.to_lowercase(), it));
        numbers.dedup();
        numbers
    }
}

fn how_to_settle(submission: &Submission) -> &'static str {
    match submission.layout {
        Layout::ByHand => "Rename it as one of those, with the id in brackets if there is one.",
        Layout::Moodle => {
            "If those are groups, rename one in Moodle and download again. If not, rename it as \
             one of those."
        }
        _ => "Take it out of the download, and add it as a file that is named as one of those.",
    }
}

#[cfg(test)]
mod tests;
