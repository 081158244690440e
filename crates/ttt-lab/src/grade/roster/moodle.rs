//! Decides whose a Moodle submission is.
//!
//! The number in a Moodle folder's name is a student's id or a group's, and the grading worksheet has only students'
//! ids. So a group is matched by name, and numbers are trusted only once a name and a number fit the same student.

use std::collections::BTreeMap;

use crate::grade::class_list::{Basis, ClassList, Found, Lookup, StudentNumber};
use crate::grade::download::{FeedbackAddress, Submission, moodle};
use crate::grade::gradebook::Gradebook;
use crate::grade::identity::Identity;
use crate::grade::layout::DownloadLayout;
use crate::grade::name;

/// The members of each group, by its name. Those who are in no group are under the empty name.
type Groups = BTreeMap<String, Vec<StudentNumber>>;

/// Matches Moodle's submissions to people, by what the downloads have shown so far.
#[derive(Default)]
pub struct Matcher {
    has_worksheet: bool,
    /// For each column of the worksheet that may hold groups, those groups. It is emptied once a download shows
    /// whether the assignment is for groups.
    possible_groups: Vec<Groups>,
    has_groups: bool,
    /// How many submissions, in all the batches so far, have fitted somebody in the class list.
    students_seen: usize,
    /// The numbers in the present batch are students' ids, and not groups'.
    numbers_are_students: bool,
}

impl Matcher {
    pub fn of(gradebook: &Gradebook) -> Self {
        let mut possible_groups = vec![Groups::new(); gradebook.listings[0].possible_groups.len()];
        for (index, listing) in gradebook.listings.iter().enumerate() {
            for (groups, group) in possible_groups.iter_mut().zip(&listing.possible_groups) {
                groups.entry(group.clone()).or_default().push(StudentNumber(index));
            }
        }
        let has_worksheet = gradebook.import_format.layout == DownloadLayout::Moodle;
        Self { has_worksheet, possible_groups, ..Self::default() }
    }

    /// Works out whether a batch is students' work or groups'. If more submissions are named for the groups of some
    /// column than for students, the column that fits most of them has its groups added to the class list.
    pub fn learn_from(&mut self, batch: &[Submission], class: &mut ClassList) {
        let is_unknown = |submission: &&Submission| match submission.layout {
            DownloadLayout::Moodle => !has_name_and_number(class, &submission.who),
            _ => matches!(class.find(&submission.who.name), Ok(None)),
        };
        let (unknown, students): (Vec<_>, Vec<_>) = batch.iter().partition(is_unknown);
        self.numbers_are_students = students.iter().any(|it| it.layout == DownloadLayout::Moodle);
        self.students_seen += students.len();
        let count_named_for = |groups: &&Groups| {
            let mut list = ClassList::default();
            add_groups(groups, &mut list);
            // The list holds only groups, so any match counts, even an ambiguous one.
            let is_group =
                |name| !matches!((list.find_group(name), list.find(name)), (Ok(None), Ok(None)));
            unknown.iter().filter(|it| is_group(&it.who.name)).count()
        };
        if let Some(groups) = self
            .possible_groups
            .iter()
            .filter(|it| count_named_for(it) > self.students_seen)
            .max_by_key(count_named_for)
        {
            add_groups(groups, class);
            self.has_groups = true;
        }
        if self.has_groups || self.numbers_are_students {
            self.possible_groups.clear();
        }
    }

    /// Finds a submission's authors. Returns `None` for one that is not Moodle's.
    pub fn authors_of<'a>(
        &self,
        submission: &Submission,
        class: &'a ClassList,
    ) -> Option<Lookup<'a>> {
        let who = &submission.who;
        (submission.layout == DownloadLayout::Moodle).then(|| {
            if let Some(group) = class.find_group(&who.name)? {
                return Ok(Some(group));
            }
            Ok(match class.find_from(DownloadLayout::Moodle, who)? {
                // The number is a student's, but the name is not theirs. A group may happen to have that number too.
                Some(found) if found.basis == Basis::Id && !has_name_and_number(class, who) => {
                    if !matches!(class.find(&who.name), Ok(None)) && self.numbers_are_students {
                        // The number is one student's and the name another's. `find` reports that as an ambiguity.
                        return class.find(&who.to_string());
                    }
                    let is_student = self.numbers_are_students && !self.has_groups;
                    is_student.then_some(Found { basis: Basis::IdAgainstName, ..found })
                }
                found => found,
            })
        })
    }

    /// Makes a feedback address, in the form of the `known` one, for a participant who handed in nothing.
    /// In a group assignment there is none, since Moodle would take the participant's number for a group's.
    pub fn address_of(
        &self,
        who: &Identity,
        known: Option<&FeedbackAddress>,
    ) -> Option<FeedbackAddress> {
        // While any possible groups remain, no download has shown that the assignment is for individuals.
        let is_for_individuals =
            self.has_worksheet && !self.has_groups && self.possible_groups.is_empty();
        is_for_individuals.then(|| moodle::address_like(known, who))
    }
}

fn add_groups(groups: &Groups, class: &mut ClassList) {
    for (group, members) in groups.iter().filter(|(group, _)| !group.is_empty()) {
        class.add_group(group, &moodle::as_in_download(group), members.clone());
    }
}

/// Tells whether one student has both this Moodle id and this name. In blind marking the name is only a word such as
/// `Participant`, so it is joined to the id and compared with the worksheet's identifier, which is among the aliases.
fn has_name_and_number(class: &ClassList, Identity { name, id, .. }: &Identity) -> bool {
    let when_anonymous = [format!("{name} {id}"), format!("{name}{id}")];
    class.with_id_from(DownloadLayout::Moodle, id).any(|party| {
        name::are_alike(&moodle::as_in_download(&party.who.name), name)
            || party.who.aliases.iter().any(|alias| when_anonymous.contains(alias))
    })
}
