//! Canvas: `lastfirst_[LATE_]456_789_FILE`, or when anonymous `[LATE_]anon_AbC12_789_FILE`.
//! Here `456` or `AbC12` is the student's id, and `789` is Canvas's number for the upload.

use std::collections::{HashMap, HashSet};

use crate::grade::download::error::Error;
use crate::grade::download::item::Item;
use crate::grade::download::platform::{Evidence, Platform, is_number};
use crate::grade::download::submission::{FeedbackAddress, Submission, Submissions, UploadInfo};
use crate::grade::layout::DownloadLayout;
use crate::grade::{file_name, name};

pub static PLATFORM: Platform = Platform {
    layout: DownloadLayout::Canvas,
    claims: |item| !item.is_folder() && parse(&item.name).is_some(),
    is_confirmed,
    submissions,
};

const LATE: [&str; 2] = ["LATE", "late"];

#[derive(Debug, PartialEq)]
struct Name<'a> {
    student: String,
    id: &'a str,
    is_late: bool,
    /// Canvas's number for the upload, or `None` for text that was typed in.
    attachment: Option<u64>,
    file: String,
}

fn parse(name: &str) -> Option<Name<'_>> {
    let parts: Vec<_> = name.split('_').collect();
    let id_index = match parts[..] {
        ["anon", ..] => 1,
        [late, "anon", ..] if LATE.contains(&late) => 2,
        _ => (1..parts.len()).find(|&index| begins_with_id(&parts[index..]))?,
    };
    let (who, [id, after_id @ ..]) = parts.split_at_checked(id_index)? else { return None };
    let (attachment, file) = parse_upload(after_id)?;
    let student: Vec<_> = who.iter().copied().filter(|part| !LATE.contains(part)).collect();
    let is_late = student.len() < who.len();
    Some(Name { student: student.join("_"), id, is_late, attachment, file })
}

/// Tells whether the first of the parts is the student's id, and not still a part of the student's name.
fn begins_with_id(parts: &[&str]) -> bool {
    let [id, after_id @ ..] = parts else { return false };
    let Some((attachment, _)) = parse_upload(after_id) else { return false };
    // In `team_1_456_789_FILE`, the 1 ends the group's name: it is short, and an id and an upload follow it.
    // In `ann_7_789_1_x.py`, the 7 is the id: an upload's number is taken to be above the id, and 1 is below 789.
    let next_upload = after_id.get(1..).and_then(parse_upload);
    let ends_a_name =
        id.len() <= 2 && next_upload.is_some_and(|(next, _)| next.is_none() || next > attachment);
    is_number(id) && !ends_a_name
}

/// Reads the parts after the id as a [`Name`]'s `attachment` and `file`.
fn parse_upload(parts: &[&str]) -> Option<(Option<u64>, String)> {
    match parts {
        [typed @ ("text.html" | "link.html")] => Some((None, typed.to_string())),
        [number, file @ ..] if is_number(number) && !file.is_empty() => {
            Some((Some(number.parse().ok()?), file.join("_")))
        }
        _ => None,
    }
}

/// Tells whether the numbers in the names are Canvas's, and not dates as in `ann_2024_09_x.py`. Canvas never gives
/// one id to two names or one number to two of a student's uploads, and begins no upload's number with 0.
fn is_confirmed(evidence: &Evidence) -> bool {
    let mut students = HashMap::new();
    let mut attachments = HashSet::new();
    for item in &evidence.claimed {
        let Some(name) = parse(&item.name) else { continue };
        let has_leading_zero = item.name.contains(&format!("_{}_0", name.id));
        let first_student_with_id = students.entry(name.id).or_insert(name.student.clone());
        if has_leading_zero || *first_student_with_id != name.student {
            return false;
        }
        if let Some(attachment) = name.attachment
            && !attachments.insert((name.id, attachment))
        {
            return false;
        }
    }
    // A file such as `lab_1_2_x.py` fits the pattern too.
    let names_somebody = students.values().any(|student| !name::is_only_about_lab(student));
    names_somebody && evidence.is_majority()
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, Error> {
    let mut files: Vec<_> =
        items.iter().filter_map(|item| Some((item, parse(&item.name)?))).collect();
    // The feedback file is named after the last `.py`, `.txt` or `.zip` file. Python files sort last, to be preferred.
    files.sort_by_key(|(_, name)| (file_name::python_stem(&name.file).is_some(), name.attachment));
    let mut submissions = Submissions::default();
    for (item, name) in files {
        let info = UploadInfo { attachment: name.attachment, is_late: name.is_late };
        let submission =
            submissions.get_or_insert(DownloadLayout::Canvas, &name.student, name.id, None);
        submission.add(item, Some(&name.file), info);
        submission.attempt = submission.attempt.max(name.attachment);
        if file_name::without_ending(&name.file, &[".py", ".txt", ".zip"]).is_some() {
            let upload_command = "\"Re-Upload Submissions\", on the assignment's page";
            submission.address =
                Some(FeedbackAddress { file_name: item.name.clone(), upload_command });
        }
    }
    Ok(submissions.into_vec())
}

#[test]
fn underscores_and_digits_may_be_in_any_name() {
    for (name, student, id, is_late, file) in [
        ("o_neil2_LATE_456_789_lab_3_4_x.py", "o_neil2", "456", true, "lab_3_4_x.py"),
        ("team_1_456_789_x.py", "team_1", "456", false, "x.py"),
        ("ann_7_789_1_x.py", "ann", "7", false, "1_x.py"),
        ("LATE_anon_AbC12_789_x.py", "anon", "AbC12", true, "x.py"),
    ] {
        let (student, file) = (student.into(), file.into());
        assert_eq!(parse(name), Some(Name { student, id, is_late, attachment: Some(789), file }));
    }
}
