//! What is stored: the record, and how much of each copy's work is in it.

use crate::state::Record;

/// How many copies a ledger knows.
const REMEMBERED: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stored {
    pub record: Record,
    pub ledger: Ledger,
}

/// A random name for one run of the program, or one visit to the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub copy: CopyId,
    /// How many of its changes the record holds.
    pub changes: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// How many entries have been dropped from the front.
    pub forgotten: u32,
    /// In the order in which the copies first wrote.
    pub recent: Vec<Entry>,
}

impl Ledger {
    pub fn changes_of(&self, copy: CopyId) -> Option<u32> {
        self.recent.iter().find(|entry| entry.copy == copy).map(|entry| entry.changes)
    }

    /// Gives the entry's place among all that there have ever been.
    pub fn enter(&mut self, entry: Entry) -> u32 {
        let known = self.recent.iter().position(|known| known.copy == entry.copy);
        let place = self.forgotten.saturating_add(known.unwrap_or(self.recent.len()) as u32);
        match known {
            Some(index) => self.recent[index] = entry,
            None => self.recent.push(entry),
        }
        if known.is_none() && self.recent.len() > REMEMBERED {
            self.recent.remove(0);
            self.forgotten = self.forgotten.saturating_add(1);
        }
        place
    }
}
