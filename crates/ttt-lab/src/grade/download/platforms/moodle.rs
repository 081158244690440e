//! Moodle: `Full Name_123_assignsubmission_file`, and then `/FILE`, `_/FILE` or `_FILE`.

use crate::grade::download::item::Item;
use crate::grade::download::platform::{Platform, is_number};
use crate::grade::download::submission::{ReturnAddress, Stamp, Submission, Submissions};
use crate::grade::layout::Layout;

pub static PLATFORM: Platform = Platform {
    layout: Layout::Moodle,
    claims: |item| parse(&item.name).is_some(),
    is_borne_out: |_| true,
    submissions,
};

#[derive(Debug, PartialEq)]
struct Name<'a> {
    student: &'a str,
    /// The group's, for a group. Empty for those who are in no group.
    id: &'a str,
    form: Form<'a>,
}

/// Each release of Moodle wants its feedback in the form that it gave.
#[derive(Debug, PartialEq)]
enum Form<'a> {
    Folder,
    FolderWithUnderscore,
    File(&'a str),
}

fn parse(name: &str) -> Option<Name<'_>> {
    let (who, what) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let form = match what.split_once('_') {
        None => Form::Folder,
        Some((_plugin, "")) => Form::FolderWithUnderscore,
        Some((_plugin, file)) => Form::File(file),
    };
    Some(Name { student, id, form })
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, String> {
    let mut submissions = Submissions::default();
    for item in items {
        let Some(Name { student, id, form }) = parse(&item.name) else { continue };
        let (file, ending) = match form {
            Form::Folder => (None, "/"),
            Form::FolderWithUnderscore => (None, "_/"),
            Form::File(file) => (Some(file), "_"),
        };
        let submission = submissions.of(Layout::Moodle, student, id);
        submission.add(item, file, Stamp::default());
        if !id.is_empty() {
            let (name, id) = (student.into(), id.into());
            submission.address = Some(ReturnAddress::Moodle { name, id, ending });
        }
    }
    Ok(submissions.into_vec())
}

#[test]
fn underscores_and_digits_may_be_in_any_name() {
    assert_eq!(
        parse("de_la Cruz 2_12_assignsubmission_file_my_1_2_file.py"),
        Some(Name { student: "de_la Cruz 2", id: "12", form: Form::File("my_1_2_file.py") })
    );
}
