//! Which of two submissions is the newer, where facts show it.

use std::cmp::Ordering;

use super::entry::Entry;
use super::submission::Submission;

/// Files that were written within a minute of each other were written together.
const MARGIN_IN_SECONDS: u64 = 60;
/// A zip's dates have no time zone, so they can be this far from a disk's.
const MARGIN_OF_TIME_ZONES: u64 = 14 * 60 * 60;
const MOST_BYTES_COMPARED: u64 = 100 << 20;

impl Submission {
    /// Compares by the platform's own count of attempts, then by the files' dates, and last by the
    /// dates of their zips. The answer is `Equal` where those cannot tell.
    pub fn compare_recency(&self, other: &Self) -> Ordering {
        // Late work bears the date on which it was written, and a download often that of its making.
        if self.layout != other.layout || self.is_late || other.is_late {
            return Ordering::Equal;
        }
        let newest = |date: fn(&Entry) -> Option<u64>| {
            [self, other].map(|it| it.uploads.iter().filter_map(|upload| date(&upload.entry)).max())
        };
        let (files, zips) =
            (newest(|entry| Some(entry.modified)), newest(|entry| entry.zip_modified));
        let are_stored_alike = zips[0].is_some() == zips[1].is_some();
        compare([self.attempt, other.attempt], 0)
            .then(compare(
                files,
                if are_stored_alike { MARGIN_IN_SECONDS } else { MARGIN_OF_TIME_ZONES },
            ))
            .then(compare(zips, MARGIN_IN_SECONDS))
    }

    /// Tells whether both hold the same files, as two downloads do for most of a class.
    pub fn has_same_files(&self, other: &Self) -> bool {
        let files = |submission: &Self| -> Vec<_> {
            let entries = submission.uploads.iter().map(|upload| &upload.entry);
            let mut files: Vec<_> = entries
                .filter_map(|it| Some((it.path.clone(), it.bytes(MOST_BYTES_COMPARED).ok()?)))
                .collect();
            files.sort();
            files
        };
        files(self) == files(other)
    }
}

fn compare(pair: [Option<u64>; 2], margin: u64) -> Ordering {
    match pair {
        [Some(one), Some(other)] if one.abs_diff(other) > margin => one.cmp(&other),
        _ => Ordering::Equal,
    }
}
