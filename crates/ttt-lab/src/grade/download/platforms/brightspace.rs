//! Brightspace: `1001-77 - Full Name - Sep 24, 2024 926 PM`, and then `/FILE` or ` - FILE`, for
//! every attempt.

use std::collections::HashSet;

use crate::grade::date;
use crate::grade::download::item::Item;
use crate::grade::download::platform::{Platform, is_number};
use crate::grade::download::submission::{Stamp, Submission, Submissions};
use crate::grade::layout::Layout;

pub static PLATFORM: Platform = Platform {
    layout: Layout::Brightspace,
    claims: |item| parse(item).is_some(),
    is_borne_out: |_| true,
    submissions,
};

struct Attempt<'a> {
    item: &'a Item,
    id: &'a str,
    student: String,
    date: &'a str,
    /// `None` for a folder.
    file: Option<String>,
}

fn parse(item: &Item) -> Option<Attempt<'_>> {
    let parts: Vec<_> = item.name.split(" - ").collect();
    let (id, assignment) = parts.first()?.split_once('-')?;
    if !is_number(id) || !is_number(assignment) {
        return None;
    }
    let has_year = |part: &str| part.split([' ', ',']).any(|it| it.len() == 4 && is_number(it));
    let date_place = (2..parts.len()).find(|&place| has_year(parts[place]))?;
    let file = parts[date_place + 1..].join(" - ");
    Some(Attempt {
        item,
        id,
        student: parts[1..date_place].join(" - "),
        date: parts[date_place],
        file: Some(file).filter(|file| !file.is_empty()),
    })
}

/// Returns a date in seconds since 1970.
fn moment(date: &str) -> Option<u64> {
    date::parse(date)?.assume_utc().unix_timestamp().try_into().ok()
}

fn submissions(items: &[&Item]) -> Result<Vec<Submission>, String> {
    let attempts: Vec<_> = items.iter().filter_map(|item| parse(item)).collect();
    // A note that was sent after the work is no new attempt.
    let with_work = attempts.iter().filter(|attempt| attempt.item.has_work());
    let (ids, dates): (HashSet<_>, HashSet<_>) =
        with_work.map(|it| (it.id, (it.id, it.date))).unzip();
    let mut submissions = Submissions::default();
    for it in attempts.iter().filter(|it| dates.contains(&(it.id, it.date)) || !ids.contains(it.id))
    {
        let submission = submissions.of(Layout::Brightspace, &it.student, it.id, moment(it.date));
        submission.add(it.item, it.file.as_deref(), Stamp::default());
        if submission.attempt.is_none() && dates.iter().filter(|(id, _)| *id == it.id).count() > 1 {
            let doubt = format!("The attempts' dates cannot be read. That of {} counts.", it.date);
            submission.doubts = vec![doubt];
        }
    }
    Ok(submissions.into_vec())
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
    let moments = in_order.map(|date| moment(date).expect(date));
    assert!(moments.is_sorted(), "{moments:?}");
}
