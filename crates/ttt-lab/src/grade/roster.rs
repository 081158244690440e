//! Everyone who gets a score, each with the submission that counts for them.

use super::adjustment::Adjustment;
use super::download::Layout;
use super::gradebook::{Gradebook, Listing, System};
use super::identity::{Identity, are_one_name};
use super::submission::Submission;
use crate::text::listed;

pub struct Student {
    pub who: Identity,
    pub submission: Option<SubmissionNumber>,
    /// Their row in the gradebook.
    pub listing: Option<Listing>,
    pub adjustment: Option<Adjustment>,
}

/// A place in the class's list of submissions.
#[derive(Clone, Copy, PartialEq)]
pub struct SubmissionNumber(pub usize);

impl Student {
    pub fn is_in_group(&self, name: &str) -> bool {
        let group = self.listing.as_ref().and_then(|listing| listing.group.as_ref());
        group.is_some_and(|group| are_one_name(group, name))
    }

    fn unlisted(submission: &Submission, number: SubmissionNumber) -> Self {
        let who = submission.who.clone();
        Self { who, submission: Some(number), listing: None, adjustment: None }
    }

    fn listed(listing: &Listing) -> Self {
        let who = listing.who.clone();
        Self { who, submission: None, listing: Some(listing.clone()), adjustment: None }
    }
}

/// Those of the gradebook and those of the downloads, in the order of their names.
pub fn students(
    submissions: &[Submission],
    gradebook: Option<&Gradebook>,
) -> Result<Vec<Student>, String> {
    let listings = gradebook.map_or(&[][..], |gradebook| &gradebook.listings);
    let mut students: Vec<_> = listings.iter().map(Student::listed).collect();
    let mut unlisted = Vec::new();
    for (place, submission) in submissions.iter().enumerate() {
        let number = SubmissionNumber(place);
        let authors = match gradebook {
            Some(gradebook) => authors(submission, &students, gradebook.system)?,
            None => Vec::new(),
        };
        if authors.is_empty() {
            unlisted.push(Student::unlisted(submission, number));
        }
        for author in authors {
            credit(&mut students[author], number, submissions)?;
        }
    }
    if gradebook.is_some() && unlisted.len() == submissions.len() {
        return Err(format!(
            "nobody in the download is in the gradebook, which has {}. Export it from the same \
             assignment. Canvas's anonymous names match only once the grades are posted.",
            listed(students.iter().map(|student| student.who.name_and_id()), 3)
        ));
    }
    students.extend(unlisted);
    students.sort_by_cached_key(|student| student.who.name.to_lowercase());
    Ok(students)
}

/// The places among `students` of a submission's one author, or of its group's members.
fn authors(
    submission: &Submission,
    students: &[Student],
    system: System,
) -> Result<Vec<usize>, String> {
    let Identity { name, id, .. } = &submission.who;
    let places_where = |holds: &dyn Fn(&Student) -> bool| -> Vec<usize> {
        (0..students.len()).filter(|&place| holds(&students[place])).collect()
    };
    let members = places_where(&|student| student.is_in_group(name));
    if !members.is_empty() {
        return Ok(members);
    }
    match (system, submission.layout) {
        (System::Canvas, Layout::Canvas) => return Ok(places_where(&|it| it.who.id == *id)),
        // A group's number may be some student's too, so the name has to agree.
        (System::Moodle, Layout::Moodle) => {
            return Ok(places_where(&|it| it.who.id == *id && are_one_name(&it.who.name, name)));
        }
        _ => {}
    }
    let candidates: Vec<_> = students.iter().enumerate().collect();
    match &submission.who.namesakes(&candidates, |(_, student)| &student.who)[..] {
        [] => Ok(Vec::new()),
        [(place, _)] => Ok(vec![*place]),
        several => Err(format!(
            "it cannot be told which student of the gradebook {} is: {}. Rename it as one of those.",
            submission.who.name_and_id(),
            listed(several.iter().map(|(_, student)| student.who.name_and_id()), 5)
        )),
    }
}

/// Unless the student has a later one, as when one of a group has handed in again alone.
fn credit(
    student: &mut Student,
    number: SubmissionNumber,
    submissions: &[Submission],
) -> Result<(), String> {
    let new = &submissions[number.0];
    match student.submission.map(|known| &submissions[known.0]) {
        Some(known) if known.batch > new.batch => {}
        Some(known) if known.batch == new.batch => {
            return Err(format!(
                "both {} and {} seem to be the work of {} in the gradebook. Rename or leave out one.",
                known.who.name_and_id(),
                new.who.name_and_id(),
                student.who.name_and_id()
            ));
        }
        _ => student.submission = Some(number),
    }
    Ok(())
}
