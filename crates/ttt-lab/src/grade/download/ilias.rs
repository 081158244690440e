//! ILIAS: `Last_First_login_1234/FILE`.

use std::collections::HashSet;

use super::item::Item;
use super::label::Label;
use super::layout::{Evidence, Layout, Platform, is_number};
use crate::grade::submission::{Stamp, Submission};

pub static PLATFORM: Platform = Platform {
    layout: Layout::Ilias,
    claims: |item| parse(item).is_some(),
    is_borne_out,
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
    let fits = item.is_folder() && !given.is_empty() && is_number(id);
    fits.then(|| Name { student: format!("{} {last}", given.join(" ")), login, id })
}

/// `Lee_Ann_lab_1` looks the same, but has no login, and a number that others have too.
fn is_borne_out(evidence: &Evidence) -> bool {
    let mut ids = HashSet::new();
    let mut names = evidence.claimed.iter().filter_map(|item| parse(item));
    names.all(|name| ids.insert(name.id) && Label::of(name.login) != Label::Work)
        && evidence.is_majority()
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, String> {
    let mut submissions = Vec::new();
    for item in items {
        let Some(name) = parse(item) else { continue };
        let mut submission = Submission::new(Layout::Ilias, &name.student, name.id);
        submission.who.aliases = vec![name.login.into(), item.name.clone()];
        submission.uploads = item.uploads(None, Stamp::default());
        submissions.push(submission);
    }
    Ok(submissions)
}
