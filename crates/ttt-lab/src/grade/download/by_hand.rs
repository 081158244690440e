//! Submissions "by hand": a folder, a zip or a file that a person, and no platform, has named for its student.

use super::item::Item;
use super::submission::{Submission, Submissions, UploadInfo};
use crate::grade::file_name;
use crate::grade::layout::DownloadLayout;

/// The extensions of a student's file. One that cannot be checked, like `.rar`, still shows that work was handed in.
const ENDINGS: [&str; 8] = [".py.txt", ".py.py", ".py", ".zip", ".ipynb", ".rar", ".7z", ".tar.gz"];

/// Returns the student's name in an item's name, or `None` for a file that is nobody's.
pub fn student_of(item: &Item) -> Option<&str> {
    if item.is_folder() {
        return Some(&item.name);
    }
    if file_name::is_from_handout(&item.name) {
        return None;
    }
    let stem = file_name::without_ending(&item.name, &ENDINGS);
    // A link may stand for a folder, so it needs no extension.
    if item.is_link() { stem.or(Some(&item.name)) } else { stem }
}

/// The submissions found so far. Until `finish`, each has the path of its parent folder as its id.
#[derive(Default)]
pub struct ByHand {
    submissions: Submissions,
}

impl ByHand {
    pub fn add(&mut self, item: &Item, student: &str, folder: &str) -> &mut Submission {
        let submission =
            self.submissions.get_or_insert(DownloadLayout::ByHand, student, folder, None);
        let own_name = if item.is_folder() { None } else { Some(item.name.as_str()) };
        submission.add(item, own_name, UploadInfo::default());
        submission
    }

    /// Returns the submissions. Only students who share a name keep their parent folder as their id.
    pub fn finish(self) -> Vec<Submission> {
        // They come sorted by name, so namesakes are neighbours.
        let mut submissions = self.submissions.into_vec();
        for namesakes in submissions.chunk_by_mut(|one, next| one.who.name == next.who.name) {
            if let [only] = namesakes {
                only.who.id.clear();
                continue;
            }
            for submission in namesakes {
                submission.warnings.push("Another folder has a student of this name.".into());
            }
        }
        submissions
    }
}
