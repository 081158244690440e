//! ILIAS: `Last_First_login_1234/FILE`, which for a team lies in a folder such as `Team 3`.

use std::collections::HashSet;

use crate::grade::download::error::Error;
use crate::grade::download::item::Item;
use crate::grade::download::platform::{Evidence, Platform, is_number};
use crate::grade::download::submission::{Submission, UploadInfo};
use crate::grade::layout::DownloadLayout;

pub static PLATFORM: Platform = Platform {
    layout: DownloadLayout::Ilias,
    claims: |item| parse(item).is_some() || !team_folders(item).is_empty(),
    is_confirmed,
    submissions,
};

struct Name<'a> {
    student: String,
    login: &'a str,
    id: &'a str,
}

fn parse(item: &Item) -> Option<Name<'_>> {
    let parts: Vec<_> = item.name.split('_').collect();
    let [last, given @ .., login, id] = &parts[..] else { return None };
    let is_students_folder = item.is_folder() && !given.is_empty() && is_number(id);
    is_students_folder.then(|| Name { student: format!("{} {last}", given.join(" ")), login, id })
}

/// Lists a team's inner folders, one for each member who uploaded something. Any other item has none.
fn team_folders(item: &Item) -> Vec<Item> {
    let number = item.name.strip_prefix("Team").map(|rest| rest.trim_start_matches([' ', '_']));
    if !number.is_some_and(is_number) {
        return Vec::new();
    }
    let members = item.contents();
    if members.iter().all(|member| parse(member).is_some()) { members } else { Vec::new() }
}

/// Tells whether the names are ILIAS's, in which no login or id repeats. In names like `Lee_Ann_lab_1`, they do.
fn is_confirmed(evidence: &Evidence) -> bool {
    let (mut ids, mut logins) = (HashSet::new(), HashSet::new());
    let mut names = evidence.claimed.iter().filter_map(|item| parse(item));
    names.all(|name| ids.insert(name.id) && logins.insert(name.login)) && evidence.is_majority()
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, Error> {
    let mut submissions = Vec::new();
    for item in items {
        if let Some(mut submission) = empty_submission(item) {
            submission.add(item, None, UploadInfo::default());
            submissions.push(submission);
        }
        // Each member of a team is given the whole team's folder, and not only their own uploads.
        for mut submission in team_folders(item).iter().filter_map(empty_submission) {
            submission.add(item, None, UploadInfo::default());
            submission.team = Some(item.name.clone());
            submission.warnings.push(format!(
                "It is the work of {}. ILIAS names only the members who uploaded a file, so any \
                 others have no score yet.",
                item.name
            ));
            submissions.push(submission);
        }
    }
    Ok(submissions)
}

/// Makes a submission with no files yet, or returns `None` if the item is not a student's folder.
fn empty_submission(folder: &Item) -> Option<Submission> {
    let name = parse(folder)?;
    let mut submission = Submission::new(DownloadLayout::Ilias, &name.student, name.id);
    submission.who.aliases = vec![name.login.into(), folder.name.clone()];
    Some(submission)
}
