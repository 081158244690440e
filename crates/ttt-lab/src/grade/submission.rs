//! What one student, or one group, has handed in.

use super::download::{Entry, Layout};
use super::identity::Identity;

pub struct Submission {
    pub who: Identity,
    pub layout: Layout,
    pub batch: Batch,
    pub uploads: Vec<Upload>,
    /// For the student and the teacher.
    pub remarks: Vec<String>,
    /// What the teacher has to decide.
    pub doubts: Vec<String>,
    /// How the name of a feedback file has to begin, for Moodle to know whose it is.
    pub moodle_prefix: Option<String>,
    /// The same for those who handed in one set of files together.
    pub team: Option<String>,
}

/// Submissions that came together. A later batch's replace an earlier one's.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Batch(pub usize);

impl Submission {
    pub fn new(layout: Layout, name: &str, id: &str) -> Self {
        Self {
            who: Identity::new(name, id),
            layout,
            batch: Batch::default(),
            uploads: Vec::new(),
            remarks: Vec::new(),
            doubts: Vec::new(),
            moodle_prefix: None,
            team: None,
        }
    }

    /// The one among `submissions` with this name and id, which is added if it is not there.
    pub fn among<'a>(
        submissions: &'a mut Vec<Self>,
        layout: Layout,
        name: &str,
        id: &str,
    ) -> &'a mut Self {
        let known = submissions.iter().position(|it| it.who.name == name && it.who.id == id);
        match known {
            Some(place) => &mut submissions[place],
            None => submissions.push_mut(Self::new(layout, name, id)),
        }
    }

    pub fn note_attempts(&mut self, attempts: usize) {
        if attempts > 1 {
            self.remarks.push(format!("The last of {attempts} attempts counts."));
        }
    }
}

pub struct Upload {
    /// With the path that the student gave it.
    pub entry: Entry,
    pub stamp: Stamp,
}

/// What the platform tells of an upload.
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    /// Canvas's number for it, which is greater for a later one.
    pub attachment: Option<u64>,
    pub is_late: bool,
}
