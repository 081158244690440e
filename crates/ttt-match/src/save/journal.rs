//! The merge. A copy never stores its own idea of the record: it does its changes again to
//! whatever is stored, leaving out those that the ledger says are there.
//!
//! Local storage has no lock, so one tab's write can replace another's. The ledger then shows the
//! loser that its changes are missing, which is why a journal keeps them after they are written.

use super::ledger::{CopyId, Entry, Ledger, Stored};
use crate::state::Change;

/// One copy's changes.
#[derive(Clone, Debug)]
pub struct Journal {
    copy: CopyId,
    /// Each with its number, counted from 1.
    changes: Vec<(u32, Change)>,
    /// That of the last write that succeeded.
    pub receipt: Receipt,
}

/// What a copy needs to know if it finds no entry of its own in the ledger.
#[derive(Clone, Copy, Debug, Default)]
pub struct Receipt {
    place: u32,
    held_before_entry: u32,
    written: u32,
}

impl Journal {
    pub fn new(copy: CopyId) -> Self {
        Self { copy, changes: Vec::new(), receipt: Receipt::default() }
    }

    pub fn add(&mut self, change: Change) {
        let number = self.made() + 1;
        self.changes.retain(|(_, earlier)| !change.replaces(earlier));
        self.changes.push((number, change));
    }

    pub fn is_ahead_of(&self, stored: &Stored) -> bool {
        self.held_by(&stored.ledger) < self.made()
    }

    pub fn merge(&self, mut stored: Stored) -> (Stored, Receipt) {
        let held = self.held_by(&stored.ledger);
        for (_, change) in self.changes.iter().filter(|(number, _)| *number > held) {
            stored.record.apply(change);
        }
        let entered = stored.ledger.changes_of(self.copy).is_some();
        let receipt = Receipt {
            place: stored.ledger.enter(Entry { copy: self.copy, changes: self.made() }),
            held_before_entry: if entered { self.receipt.held_before_entry } else { held },
            written: self.made(),
        };
        (stored, receipt)
    }

    fn made(&self) -> u32 {
        self.changes.last().map_or(0, |(number, _)| *number)
    }

    fn held_by(&self, ledger: &Ledger) -> u32 {
        // An entry that grew old, or went with a deleted file, did its work. Any other was written over.
        let served = ledger.forgotten > self.receipt.place || ledger.recent.is_empty();
        let Receipt { written, held_before_entry, .. } = self.receipt;
        ledger.changes_of(self.copy).unwrap_or(if served { written } else { held_before_entry })
    }
}
