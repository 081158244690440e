//! Blackboard: `Assignment_username_attempt_DATE_FILE`, for every attempt, each with a receipt
//! named `…_DATE.txt`. The word before the date is in the teacher's language.

use std::collections::BTreeMap;

use crate::grade::download::error::Error;
use crate::grade::download::item::Item;
use crate::grade::download::platform::Platform;
use crate::grade::download::submission::{Submission, Submissions, UploadInfo};
use crate::grade::layout::DownloadLayout;

pub static PLATFORM: Platform = Platform {
    layout: DownloadLayout::Blackboard,
    claims: |item| parse(item).is_some(),
    is_confirmed: |evidence| evidence.is_majority(),
    submissions,
};

/// `YYYYMMDD`.
const DIGITS_OF_A_DAY: usize = 8;
/// `YYYYMMDDhhmmss`.
const DIGITS_OF_A_MOMENT: usize = 14;
const MAX_BYTES_OF_A_RECEIPT: u64 = 4096;

struct File<'a> {
    item: &'a Item,
    /// The `Assignment_username` with which the name begins.
    owner: &'a str,
    date: &'a str,
    /// The student's own name for the file, or `None` for a receipt.
    name: Option<&'a str>,
}

/// Splits an item's name. Any of its parts may hold a `_`, so each `_` is tried as the one before the date.
fn parse(item: &Item) -> Option<File<'_>> {
    item.name.match_indices('_').find_map(|(index, _)| {
        let (owner, word) = item.name[..index].rsplit_once('_')?;
        let (date, after) = split_date(&item.name[index + 1..]);
        let digits = date.chars().filter(char::is_ascii_digit).count();
        // People date their own files too, so without the English `attempt` the date must include the seconds.
        let min_digits = if word == "attempt" { DIGITS_OF_A_DAY } else { DIGITS_OF_A_MOMENT };
        let is_blackboards =
            digits >= min_digits && owner.contains('_') && word.chars().all(char::is_alphabetic);
        let name = if after == ".txt" { None } else { Some(after.strip_prefix('_')?) };
        is_blackboards.then_some(File { item, owner, date, name })
    })
}

/// Splits off the date with which a text begins. It has six numbers (`2024-01-31-09-30-00`), or else
/// three, or else one (`20240131`). They are separated by `-`, `_` or `.`, and a `.` may also begin the extension.
fn split_date(text: &str) -> (&str, &str) {
    let is_in_date = |c: char| c.is_ascii_digit() || matches!(c, '-' | '_' | '.');
    let date_like = text.char_indices().take_while(|&(_, c)| is_in_date(c));
    let separators = date_like.filter(|(_, c)| !c.is_ascii_digit());
    let number_ends: Vec<usize> = separators.map(|(index, _)| index).collect();
    let end = [6, 3, 1].into_iter().find_map(|numbers: usize| number_ends.get(numbers - 1));
    text.split_at(end.copied().unwrap_or(0))
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, Error> {
    let mut by_owner = BTreeMap::<&str, Vec<File>>::new();
    for file in items.iter().filter_map(|item| parse(item)) {
        by_owner.entry(file.owner).or_default().push(file);
    }
    let assignment = shared_prefix(&by_owner.keys().copied().collect::<Vec<_>>());
    let mut submissions = Submissions::default();
    for (owner, files) in &by_owner {
        let (name, id) = name_and_id(owner, &owner[assignment.len()..], files);
        for file in files {
            // Zeros pad a short date on the right, so that a later attempt has a greater number.
            let timestamp =
                format!("{:0<DIGITS_OF_A_MOMENT$}", file.date.replace(['-', '_', '.'], ""));
            let submission = submissions.get_or_insert(
                DownloadLayout::Blackboard,
                &name,
                &id,
                timestamp.parse().ok(),
            );
            submission.who.aliases = vec![id.clone()];
            submission.add(file.item, file.name, UploadInfo::default());
        }
    }
    Ok(submissions.into_vec())
}

/// Returns the assignment's title with its final `_`, as the longest such prefix that all the owners share.
/// Splitting at the last `_` would not do, since a username may hold `_` too.
fn shared_prefix<'a>(owners: &[&'a str]) -> &'a str {
    let first = owners.first().copied().unwrap_or_default();
    let mut starts = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    starts.find(|start| owners.iter().all(|owner| owner.starts_with(start))).unwrap_or_default()
}

/// Reads the student's name and id from the last receipt, which begins `Name: Full Name (username)` with the
/// first word in the teacher's language. Without a receipt, the username stands for both.
fn name_and_id(owner: &str, username: &str, files: &[File]) -> (String, String) {
    let mut receipts = files.iter().rev().filter(|file| file.name.is_none());
    let line = receipts.find_map(|receipt| name_line(receipt.item)).unwrap_or(username.into());
    match line.strip_suffix(')').and_then(|line| line.rsplit_once(" (")) {
        Some((name, id)) if owner.ends_with(id) => (name.into(), id.into()),
        _ => (line, username.into()),
    }
}

/// Returns what follows `Name:` in a receipt, or in another language what follows the colon on the first line.
fn name_line(receipt: &Item) -> Option<String> {
    let text = receipt.file()?.text(MAX_BYTES_OF_A_RECEIPT).ok()?;
    let english = text.lines().find(|line| line.starts_with("Name:"));
    let (_label, name) = english.or(text.lines().next())?.split_once(':')?;
    Some(name.trim().into())
}
