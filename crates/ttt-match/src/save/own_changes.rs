//! Tracks which of this copy's changes the state file still lacks. A copy is one running instance of
//! the game, and several may share the file. Each numbers its changes, and the file has an entry for each
//! copy with the highest number that it holds.

use super::change_counts::{ChangeCounts, CopyId};
use super::contents::FileContents;
use crate::state::Change;

/// How many changes are kept after being written, so that they can be written again if a racing write loses them.
const KEPT_FOR_RACES: usize = 64;

/// What happens when two copies write at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writes {
    /// A lock makes the copies take turns.
    Locked,
    /// One copy's write can replace another's that it has not seen.
    Racing,
}

#[derive(Clone, Debug)]
pub struct OwnChanges {
    copy: CopyId,
    /// The changes that may still have to be written, oldest first.
    changes: Vec<Numbered>,
    /// The number of the latest change.
    made: u32,
    /// The number of the latest change that has been written.
    written: u32,
    /// How many copies had an entry before ours. The file evicts its oldest entries, so once it has evicted more
    /// than this, ours is among them. It is `None` before our first write, and once our entry is gone.
    copies_before: Option<u32>,
}

#[derive(Clone, Debug)]
struct Numbered {
    /// The change's number within this copy, counted from 1.
    number: u32,
    change: Change,
}

impl OwnChanges {
    pub fn new(copy: CopyId) -> Self {
        Self { copy, changes: Vec::new(), made: 0, written: 0, copies_before: None }
    }

    pub fn add(&mut self, change: Change) {
        self.made += 1;
        self.changes.retain(|earlier| !change.replaces(&earlier.change));
        self.changes.push(Numbered { number: self.made, change });
    }

    pub fn are_all_saved_in(&self, file: &FileContents) -> bool {
        self.missing_from(&file.counts).next().is_none()
    }

    /// Applies the changes that the file lacks, and sets our entry to the latest one's number.
    pub fn merge_into(&self, mut file: FileContents) -> FileContents {
        for change in self.missing_from(&file.counts) {
            file.apply(change);
        }
        file.counts.set(self.copy, self.made);
        file
    }

    /// Takes note of the counts just read. If our entry was removed, drops the written changes, lest they apply twice.
    pub fn record_read(&mut self, counts: &ChangeCounts) {
        if self.entry_was_removed(counts) {
            self.forget_written(0);
        }
        if counts.of(self.copy).is_none() {
            self.copies_before = None;
        }
    }

    /// Takes note of the counts that this copy has just written.
    pub fn record_write(&mut self, counts: &ChangeCounts, writes: Writes) {
        self.written = counts.of(self.copy).unwrap_or(self.written);
        self.copies_before = self.copies_before.or(counts.copies_before(self.copy));
        self.forget_written(match writes {
            Writes::Locked => 0,
            Writes::Racing => KEPT_FOR_RACES,
        });
    }

    fn missing_from(&self, counts: &ChangeCounts) -> impl Iterator<Item = &Change> + use<'_> {
        let latest_in_file = match counts.of(self.copy) {
            Some(count) => count,
            None if self.entry_was_removed(counts) => self.written,
            None => 0,
        };
        self.changes.iter().filter(move |it| it.number > latest_in_file).map(|it| &it.change)
    }

    /// Tells whether our entry is missing because the file was deleted or old entries were evicted, and
    /// not because of a racing write. The changes that were written must then not be applied again.
    fn entry_was_removed(&self, counts: &ChangeCounts) -> bool {
        let Some(copies_before) = self.copies_before else { return false };
        let (was_deleted, was_evicted) = (counts.is_empty(), counts.forgotten > copies_before);
        counts.of(self.copy).is_none() && (was_deleted || was_evicted)
    }

    fn forget_written(&mut self, keep_last: usize) {
        let written_count = self.changes.iter().take_while(|it| it.number <= self.written).count();
        self.changes.drain(..written_count.saturating_sub(keep_last));
    }
}
