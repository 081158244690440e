//! Moodle: `Full Name_123_assignsubmission_file`, and then `/FILE`, `_/FILE` or `_FILE`.

use crate::grade::download::error::Error;
use crate::grade::download::item::Item;
use crate::grade::download::platform::{Platform, is_number};
use crate::grade::download::submission::{FeedbackAddress, Submission, Submissions, UploadInfo};
use crate::grade::identity::Identity;
use crate::grade::layout::DownloadLayout;

pub(super) static PLATFORM: Platform = Platform {
    layout: DownloadLayout::Moodle,
    claims: |item| parse(&item.name).is_some(),
    is_confirmed: |_| true,
    submissions,
};

#[derive(Debug, PartialEq)]
struct Name<'a> {
    student: &'a str,
    /// The student's id, or a group's. It is empty for those who are in no group of a group assignment.
    id: &'a str,
    /// The student's own name for the file, where the download has no folders.
    file: Option<&'a str>,
    /// What stands between `_assignsubmission_file` and a file's name. Feedback must use the same separator,
    /// which differs between releases of Moodle.
    separator: &'static str,
}

fn parse(name: &str) -> Option<Name<'_>> {
    let (who, what) = name.split_once("_assignsubmission_")?;
    let (student, id) = match who.rsplit_once('_') {
        Some((student, id)) if is_number(id) => (student, id),
        _ => (who, ""),
    };
    // The plugin is the kind of submission, such as `file` or `onlinetext`.
    let (file, separator) = match what.split_once('_') {
        None => (None, "/"),
        Some((_plugin, "")) => (None, "_/"),
        Some((_plugin, file)) => (Some(file), "_"),
    };
    Some(Name { student, id, file, separator })
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, Error> {
    let mut submissions = Submissions::default();
    for item in items {
        let Some(Name { student, id, file, separator }) = parse(&item.name) else { continue };
        let submission = submissions.get_or_insert(DownloadLayout::Moodle, student, id, None);
        submission.add(item, file, UploadInfo::default());
        let ending = format!("{separator}feedback.txt");
        submission.address = (!id.is_empty()).then(|| address(student, id, &ending));
    }
    Ok(submissions.into_vec())
}

fn address(name: &str, id: &str, ending: &str) -> FeedbackAddress {
    FeedbackAddress {
        file_name: format!("{name}_{id}_assignsubmission_file{ending}"),
        upload_command: "\"Upload multiple feedback files in a zip\"",
    }
}

/// Makes the feedback address of someone in the worksheet, with the separator of a `known` address from the download.
pub fn address_like(known: Option<&FeedbackAddress>, who: &Identity) -> FeedbackAddress {
    let parts = known.and_then(|it| it.file_name.rsplit_once("_assignsubmission_file"));
    address(
        &as_in_download(&who.name),
        &who.id,
        parts.map_or("/feedback.txt", |(_, ending)| ending),
    )
}

/// Returns a name as Moodle writes it in the name of a folder: escaped for HTML, and then without the `&` of each
/// escape or any other character that it forbids in file names.
pub fn as_in_download(name: &str) -> String {
    let escaped = name.replace('&', "amp;").replace('<', "lt;").replace('>', "gt;");
    escaped.replace('_', " ").replace(|c: char| c.is_control() || "\"`|':\\/".contains(c), "")
}

#[test]
fn underscores_and_digits_may_be_in_any_name() {
    assert_eq!(
        parse("de_la Cruz 2_12_assignsubmission_file_my_1_2_file.py"),
        Some(Name {
            student: "de_la Cruz 2",
            id: "12",
            file: Some("my_1_2_file.py"),
            separator: "_"
        })
    );
}
