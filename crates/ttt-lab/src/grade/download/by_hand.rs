//! A folder, a zip or a file that is named for its student.

use super::item::Item;
use super::label::Label;
use super::layout::Layout;
use crate::grade::file_name;
use crate::grade::submission::{Stamp, Submission};

/// Those that cannot be checked still show that somebody has handed something in.
const ENDINGS: [&str; 8] = [".py.txt", ".py.py", ".py", ".zip", ".ipynb", ".rar", ".7z", ".tar.gz"];

/// `None` for a file that is nobody's.
pub fn student_of(item: &Item) -> Option<&str> {
    if item.is_folder() {
        return Some(&item.name);
    }
    if file_name::is_from_handout(&item.name) {
        return None;
    }
    let stem = file_name::without_ending(&item.name, &ENDINGS);
    if item.is_link() { stem.or(Some(&item.name)) } else { stem }
}

/// Until [`tell_apart`], each one's id is the folder that it lies in.
pub fn add(submissions: &mut Vec<Submission>, item: &Item, student: &str, folder: &str) {
    let submission = Submission::among(submissions, Layout::ByHand, student, folder);
    let own_name = if item.is_folder() { None } else { Some(item.name.as_str()) };
    submission.uploads.extend(item.uploads(own_name, Stamp::default()));
    if let Label::Person(words) = Label::of(student) {
        submission.who.aliases = vec![words.join(" ")];
    }
}

/// Only those who share a name keep their folder as an id.
pub fn tell_apart(submissions: &mut [Submission]) {
    let names: Vec<_> = submissions.iter().map(|it| it.who.name.clone()).collect();
    for submission in submissions {
        if names.iter().filter(|&name| *name == submission.who.name).count() > 1 {
            submission.doubts.push("Another folder has a student of this name.".into());
        } else {
            submission.who.id.clear();
        }
    }
}
