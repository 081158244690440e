//! Which of two submissions is the newer.

use std::cmp::Ordering;

use super::entry::{Entry, Kind, is_clutter};
use super::submission::Submission;

/// Timestamps that differ by no more than this count as equal.
const MARGIN_IN_SECONDS: u64 = 60;
const MAX_BYTES_COMPARED: u64 = 100 << 20;

/// Why it cannot be told which of a student's two submissions counts. Each variant has both paths, in reading order.
#[derive(Debug, thiserror::Error)]
pub enum UnclearOrder {
    #[error(
        "{0} seems newer than {1}, but you gave it first. Give the downloads oldest first and late work last, or leave out the one that is not to count."
    )]
    AgainstDates(String, String),
    #[error(
        "the dates do not prove which is newer, {0} or {1}. Name each download on the command line, the oldest first, or take the older out of the folder."
    )]
    Unproved(String, String),
}

impl Submission {
    /// Tells whether this submission, which was read after `first`, is the later work. Of two downloads, the one that
    /// is later on the command line wins, and it is an error if it seems older. Within one download, it is an error
    /// if the order is not proved. Identical work is never an error.
    pub fn is_later_than(&self, first: &Self, is_same_work: bool) -> Result<bool, UnclearOrder> {
        let (one, other) = (first.path.clone(), self.path.clone());
        let (recency, is_proved) = self.compare_recency(first);
        let is_given_later = self.argument_index > first.argument_index;
        let is_clear = if is_given_later { recency.is_ge() } else { is_proved };
        if is_same_work || is_clear {
            Ok(recency.is_ge())
        } else if is_given_later {
            Err(UnclearOrder::AgainstDates(one, other))
        } else {
            Err(UnclearOrder::Unproved(one, other))
        }
    }

    /// Returns `Greater` if this submission is newer than `other`, and says whether that order is proved.
    /// Dates prove it only inside zips, since unpacking or copying a folder may change them.
    fn compare_recency(&self, other: &Self) -> (Ordering, bool) {
        // Here only lateness counts, since the dates cannot be compared: a file added by hand is dated when the
        // student wrote it, but a platform's files are often dated when the download was made.
        if self.is_late || other.is_late || self.layout != other.layout {
            return (self.is_late.cmp(&other.is_late), self.is_late != other.is_late);
        }
        let newest = |date: fn(&Entry) -> Option<u64>| {
            [self, other].map(|it| it.files().filter_map(date).max())
        };
        let zip_dates = newest(|file| file.zip_modified);
        let by_attempt = compare([self.attempt, other.attempt], 0);
        let by_date = compare(newest(|file| Some(file.modified)), MARGIN_IN_SECONDS)
            .then(compare(zip_dates, MARGIN_IN_SECONDS));
        let are_both_in_zips = !zip_dates.contains(&None);
        let is_proved = by_attempt.is_ne() || (by_date.is_ne() && are_both_in_zips);
        (by_attempt.then(by_date), is_proved)
    }

    /// Tells whether both hold the same files, as two downloads do for most of a class.
    pub fn has_same_files(&self, other: &Self) -> bool {
        let contents = |submission: &Self| {
            let mut files: Vec<_> = submission
                .files()
                .map(|it| (it.path.clone(), it.bytes(MAX_BYTES_COMPARED).ok()))
                .collect();
            files.sort();
            files
        };
        contents(self) == contents(other)
    }

    fn files(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.uploads.iter().map(|upload| &upload.entry);
        entries.filter(|it| it.kind == Kind::File && !it.path.iter().any(|part| is_clutter(part)))
    }
}

/// Compares two numbers, which count as equal if either is unknown or they are within `margin` of each other.
fn compare(pair: [Option<u64>; 2], margin: u64) -> Ordering {
    match pair {
        [Some(one), Some(other)] if one.abs_diff(other) > margin => one.cmp(&other),
        _ => Ordering::Equal,
    }
}
