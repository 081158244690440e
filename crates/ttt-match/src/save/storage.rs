//! What a presentation supplies, and the one way in which anything is written to it.

use super::format::{self, Unusable};
use super::journal::{Journal, Receipt};
use super::ledger::Stored;

/// A file, or the browser's local storage. Each error is its cause, for the player to read.
pub trait Storage {
    /// What is stored, if anything.
    fn read(&self) -> Result<Option<Vec<u8>>, String>;
    /// Stores new text in one step.
    fn replace(&self, text: &str) -> Result<(), String>;
    /// Moves what is stored to a [`damaged_name`] that is free, and says where that is.
    fn set_aside(&self) -> Result<String, String>;
}

/// Runs saves one at a time, at once or on another thread, and under a lock where there is one.
pub trait Saver: Send {
    /// For reading, which needs no lock.
    fn storage(&self) -> &dyn Storage;
    /// Has [`Save::run`] called.
    fn begin(&mut self, save: Save);
    /// The report on the save that was begun, once. With `wait`, it waits for the save to end.
    fn report(&mut self, wait: bool) -> Option<SaveReport>;
}

/// Something about saving that the player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// What was stored was damaged, and has been moved.
    SetAside {
        /// Where it is now.
        kept_as: String,
    },
    /// A later release wrote what is stored, so it is left alone.
    Newer,
    /// The storage cannot be read or written, for this cause.
    CannotSave(String),
}

/// The name for the first, second or later damaged match that is set aside.
pub fn damaged_name(number: u32) -> String {
    format!("state.damaged-{number}.json")
}

/// A copy's changes, on their way to the storage.
#[derive(Debug)]
pub struct Save {
    pub(super) journal: Journal,
    /// Stands in for what is stored, if that is damaged.
    pub(super) last_seen: Stored,
}

/// How a [`Save`] went.
#[derive(Debug)]
pub struct SaveReport {
    pub(super) set_aside: Option<Trouble>,
    pub(super) written: Result<(Stored, Receipt), Trouble>,
}

impl SaveReport {
    /// For a save that could not be run.
    pub fn failed(cause: String) -> Self {
        Self { set_aside: None, written: Err(Trouble::CannotSave(cause)) }
    }
}

impl Save {
    /// Reads, merges and writes.
    pub fn run(self, storage: &dyn Storage) -> SaveReport {
        let mut set_aside = None;
        let write = || {
            let bytes = storage.read().map_err(Trouble::CannotSave)?;
            let stored = match format::read(bytes.as_deref()) {
                Ok(stored) => stored,
                Err(Unusable::Newer) => return Err(Trouble::Newer),
                Err(Unusable::Damaged) => {
                    let kept_as = storage.set_aside().map_err(Trouble::CannotSave)?;
                    set_aside = Some(Trouble::SetAside { kept_as });
                    self.last_seen
                }
            };
            let (merged, receipt) = self.journal.merge(stored);
            storage.replace(&format::write(&merged)).map_err(Trouble::CannotSave)?;
            Ok((merged, receipt))
        };
        let written = write();
        SaveReport { set_aside, written }
    }
}
