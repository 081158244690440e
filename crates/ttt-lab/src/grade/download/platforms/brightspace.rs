//! Brightspace: `1001-77 - Full Name - Sep 24, 2024 926 PM`, and then `/FILE` or ` - FILE`, for every attempt.
//! Here `1001` is the student's id, and `77` is the assignment's.

use std::collections::{BTreeMap, BTreeSet};

use crate::grade::date;
use crate::grade::download::error::Error;
use crate::grade::download::item::Item;
use crate::grade::download::platform::{Platform, is_number};
use crate::grade::download::submission::{Submission, UploadInfo};
use crate::grade::layout::DownloadLayout;

pub static PLATFORM: Platform = Platform {
    layout: DownloadLayout::Brightspace,
    claims: |item| parse(item).is_some(),
    is_confirmed: |_| true,
    submissions,
};

struct Attempt<'a> {
    item: &'a Item,
    id: &'a str,
    student: String,
    date: &'a str,
    /// The student's own name for the file, or `None` for a folder.
    file: Option<String>,
}

fn parse(item: &Item) -> Option<Attempt<'_>> {
    let parts: Vec<_> = item.name.split(" - ").collect();
    let (id, assignment) = parts.first()?.split_once('-')?;
    if !is_number(id) || !is_number(assignment) {
        return None;
    }
    let has_year = |part: &str| part.split([' ', ',']).any(|it| it.len() == 4 && is_number(it));
    // The name may itself contain ` - `, so it runs from the second part up to the first with a year.
    let date_index = (2..parts.len()).find(|&index| has_year(parts[index]))?;
    let file = parts[date_index + 1..].join(" - ");
    Some(Attempt {
        item,
        id,
        student: parts[1..date_index].join(" - "),
        date: parts[date_index],
        file: if file.is_empty() { None } else { Some(file) },
    })
}

/// Returns a date in seconds since 1970.
fn timestamp(date: &str) -> Option<u64> {
    date::parse(date)?.assume_utc().unix_timestamp().try_into().ok()
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, Error> {
    let mut by_id = BTreeMap::<&str, Vec<Attempt>>::new();
    for attempt in items.iter().filter_map(|item| parse(item)) {
        by_id.entry(attempt.id).or_default().push(attempt);
    }
    Ok(by_id.values().filter_map(|attempts| last_of(attempts)).collect())
}

/// Makes the submission from the last attempt that holds work, or from the very last if none does.
fn last_of(attempts: &[Attempt]) -> Option<Submission> {
    let last = attempts.iter().max_by_key(|it| (it.item.has_work(), timestamp(it.date)))?;
    let mut submission = Submission::new(DownloadLayout::Brightspace, &last.student, last.id);
    submission.attempt = timestamp(last.date);
    // Files that were handed in together may be separate items, with the same date.
    for attempt in attempts.iter().filter(|attempt| attempt.date == last.date) {
        submission.add(attempt.item, attempt.file.as_deref(), UploadInfo::default());
    }
    let with_work = attempts.iter().filter(|attempt| attempt.item.has_work());
    let dates: BTreeSet<_> = with_work.map(|attempt| attempt.date).collect();
    if dates.len() > 1 && dates.iter().any(|date| timestamp(date).is_none()) {
        let warning = format!("The attempts' dates cannot be read. That of {} counts.", last.date);
        submission.warnings.push(warning);
    } else {
        submission.note_attempts(dates.len());
    }
    Some(submission)
}

#[test]
fn dates_are_ordered_by_time_and_not_by_spelling() {
    let in_order = [
        "Sep 24, 2024 1205 AM",
        "Sep 24, 2024 926 AM",
        "Sep 24, 2024 1205 PM",
        "24 September, 2024 9:26 PM",
        "Sep 24, 2024 1102 PM",
        "Oct 1, 2024 0030",
    ];
    let moments = in_order.map(|date| timestamp(date).expect(date));
    assert!(moments.is_sorted(), "{moments:?}");
}
