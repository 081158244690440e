//! What one student, or one group, has handed in.

use std::collections::BTreeMap;

use super::entry::Entry;
use super::item::Item;
use crate::grade::identity::Identity;
use crate::grade::layout::Layout;

pub struct Submission {
    pub who: Identity,
    pub layout: Layout,
    /// The folder or file in the download that says whose it is.
    pub item_name: String,
    /// Where the teacher finds that item.
    pub path: String,
    pub uploads: Vec<Upload>,
    /// For the student and the teacher.
    pub remarks: Vec<String>,
    /// What the teacher has to decide.
    pub doubts: Vec<String>,
    pub address: Option<ReturnAddress>,
    /// The same for those who handed in one set of files together.
    pub team: Option<String>,
    /// Whether the teacher has added it as late work. Canvas stamps each upload instead.
    pub is_late: bool,
    pub replaces_another: bool,
}

/// How a file in `feedback.zip` has to be named, for the platform to know whose it is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReturnAddress {
    /// The `ending` parts the address from the file's own name, and depends on Moodle's release.
    Moodle { name: String, id: String, ending: &'static str },
    /// The name that one of the student's files has in the download.
    Canvas { file_name: String },
}

impl Submission {
    pub fn new(layout: Layout, name: &str, id: &str) -> Self {
        Self {
            who: Identity::new(name, id),
            layout,
            item_name: String::new(),
            path: String::new(),
            uploads: Vec::new(),
            remarks: Vec::new(),
            doubts: Vec::new(),
            address: None,
            team: None,
            is_late: false,
            replaces_another: false,
        }
    }

    /// Adds an item's files, under the name that the student gave the item, if they gave it one.
    pub fn add(&mut self, item: &Item, own_name: Option<&str>, stamp: Stamp) {
        if self.item_name.is_empty() {
            self.item_name = item.name.clone();
        }
        let entries = item.entries_under(own_name).into_iter();
        self.uploads.extend(entries.map(|entry| Upload { entry, stamp }));
    }

    pub fn note_attempts(&mut self, attempts: usize) {
        if attempts > 1 {
            self.remarks.push(format!("The last of {attempts} attempts counts."));
        }
    }
}

/// Submissions that may each be spread over several items.
#[derive(Default)]
pub struct Submissions(BTreeMap<(String, String), Submission>);

impl Submissions {
    /// The one with this name and id, which is added if it is not there.
    pub fn of(&mut self, layout: Layout, name: &str, id: &str) -> &mut Submission {
        self.0.entry((name.into(), id.into())).or_insert_with(|| Submission::new(layout, name, id))
    }

    pub fn into_vec(self) -> Vec<Submission> {
        self.0.into_values().collect()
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
