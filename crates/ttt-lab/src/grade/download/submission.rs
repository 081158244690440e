//! What one student, or one group, has handed in.

use std::collections::BTreeMap;

use super::entry::Entry;
use super::item::Item;
use crate::grade::identity::Identity;
use crate::grade::layout::DownloadLayout;

#[derive(Default)]
pub struct Submission {
    pub who: Identity,
    pub layout: DownloadLayout,
    /// The name of the folder or file in the download that says whose the work is.
    pub item_name: String,
    /// Where the teacher finds that item.
    pub path: String,
    pub uploads: Vec<Upload>,
    /// Sentences that both the student and the teacher are to read.
    pub remarks: Vec<String>,
    /// What the teacher has to decide.
    pub warnings: Vec<String>,
    pub address: Option<FeedbackAddress>,
    /// The name of the team, which is the same in the submissions of all who handed in these files together.
    pub team: Option<String>,
    /// The index on the command line of the download that holds the submission.
    pub argument_index: usize,
    /// The platform's number or date for the attempt, which is greater for a later one.
    pub attempt: Option<u64>,
    /// The teacher has added the submission as late work. Canvas marks each upload as late instead.
    pub is_late: bool,
    /// The student has also handed in different work earlier, which does not count.
    pub replaces_another: bool,
}

/// How a file in `feedback.zip` has to be named, for the platform to know whose it is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct FeedbackAddress {
    pub file_name: String,
    /// Where on the platform the teacher uploads the zip.
    pub upload_command: &'static str,
}

impl Submission {
    pub fn new(layout: DownloadLayout, name: &str, id: &str) -> Self {
        Self { who: Identity::new(name, id), layout, ..Self::default() }
    }

    /// Adds an item's files. `own_name` is the student's name for the item, without what the platform added to it.
    /// With `None`, only what is inside the item is added.
    pub fn add(&mut self, item: &Item, own_name: Option<&str>, info: UploadInfo) {
        if self.item_name.is_empty() {
            self.item_name = item.name.clone();
        }
        let entries = item.entries_under(own_name).into_iter();
        self.uploads.extend(entries.map(|entry| Upload { entry, info }));
    }

    pub fn note_attempts(&mut self, count: usize) {
        if count > 1 {
            self.remarks.push(format!("The last of {count} attempts counts."));
        }
    }
}

/// Submissions that may each be spread over several items, by the student's name and id, and then by attempt.
#[derive(Default)]
pub struct Submissions(BTreeMap<(String, String), BTreeMap<Option<u64>, Submission>>);

impl Submissions {
    /// Returns the submission with this name, id and attempt, and adds it if it is not there.
    /// With `None` as the attempt, all of a student's items go into one submission.
    pub fn get_or_insert(
        &mut self,
        layout: DownloadLayout,
        name: &str,
        id: &str,
        attempt: Option<u64>,
    ) -> &mut Submission {
        let attempts = self.0.entry((name.into(), id.into())).or_default();
        attempts
            .entry(attempt)
            .or_insert_with(|| Submission { attempt, ..Submission::new(layout, name, id) })
    }

    /// Returns each student's last attempt.
    pub fn into_vec(self) -> Vec<Submission> {
        let last_of = |mut attempts: BTreeMap<_, Submission>| {
            let count = attempts.len();
            let (_, mut last) = attempts.pop_last()?;
            last.note_attempts(count);
            Some(last)
        };
        self.0.into_values().filter_map(last_of).collect()
    }
}

pub struct Upload {
    /// The file, with the path that the student gave it.
    pub entry: Entry,
    pub info: UploadInfo,
}

/// What the platform tells of an upload.
#[derive(Clone, Copy, Default)]
pub struct UploadInfo {
    /// Canvas's number for the upload, which is greater for a later one.
    pub attachment: Option<u64>,
    pub is_late: bool,
}
