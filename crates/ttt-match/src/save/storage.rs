//! The storage that a presentation supplies, and [`SaveJob::run`], which makes every write to it.

use super::change_counts::ChangeCounts;
use super::contents::{FileContents, Unusable};
use super::own_changes::{OwnChanges, Writes};

/// Why a storage cannot be used. The player is shown its text.
pub type StorageError = Box<dyn std::error::Error>;

/// A file, or the browser's local storage.
pub trait Storage {
    /// Returns what is stored, if anything.
    fn read(&self) -> Result<Option<Vec<u8>>, StorageError>;
    /// Replaces what is stored, atomically.
    fn replace(&self, text: &str) -> Result<(), StorageError>;
    /// Moves what is stored to a [`damaged_name`] that is free, and says where that is.
    fn set_aside(&self) -> Result<String, StorageError>;
}

/// Runs saves one at a time, either on the caller's thread or on another.
pub trait SaveRunner: Send {
    /// Returns the storage, for reading, which needs no lock.
    fn storage(&self) -> &dyn Storage;
    /// Returns what happens if another copy (a running instance of the game) writes during a save.
    fn writes(&self) -> Writes;
    /// Begins a save, by having [`SaveJob::run`] called.
    fn begin(&mut self, job: SaveJob);
    /// Takes the report on the save that was begun, if that has ended.
    fn report(&mut self) -> Option<SaveReport>;
    /// Waits for the save that was begun to end, and takes its report.
    fn wait_for_report(&mut self) -> Option<SaveReport>;
}

/// A problem with saving that the player should know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveProblem {
    /// What was stored was damaged, and has been moved.
    SetAside {
        /// Where the damaged match is now.
        kept_as: String,
    },
    /// A later release wrote what is stored, so it is left alone.
    Newer,
    /// The storage cannot be read or written, for this cause.
    CannotSave(String),
}

/// Returns the name for the first, second or later damaged match that is set aside.
pub fn damaged_name(number: u32) -> String {
    format!("state.damaged-{number}.json")
}

/// A copy's changes, on their way to the storage.
#[derive(Debug)]
pub struct SaveJob {
    pub(super) own_changes: OwnChanges,
    /// What this copy last read. It stands in for what is stored, if that is damaged.
    pub(super) last_seen: FileContents,
    /// An earlier save set the damaged file aside, but could not write a new one.
    pub(super) owes_a_file: bool,
}

/// How a [`SaveJob`] went.
#[derive(Debug)]
pub struct SaveReport {
    /// `SaveProblem::SetAside` if a damaged file was moved away, whether or not the write then succeeded.
    pub(super) set_aside: Option<SaveProblem>,
    pub(super) result: Result<Written, SaveProblem>,
}

#[derive(Debug)]
pub(super) struct Written {
    /// How many of each copy's changes the file held before this write. They show whether it had lost ours.
    pub counts_before: ChangeCounts,
    pub file: FileContents,
}

impl SaveReport {
    /// Makes the report of a save that could not be run.
    pub fn failed(cause: StorageError) -> Self {
        Self { set_aside: None, result: Err(SaveProblem::CannotSave(cause.to_string())) }
    }
}

impl SaveJob {
    /// Reads the storage, applies the changes that it lacks, and writes the result back.
    pub fn run(self, storage: &dyn Storage) -> SaveReport {
        let bytes = match storage.read() {
            Ok(bytes) => bytes,
            Err(cause) => return SaveReport::failed(cause),
        };
        let (found, set_aside) = match FileContents::read(bytes.as_deref()) {
            Ok(_) if bytes.is_none() && self.owes_a_file => (self.last_seen, None),
            Ok(found) => (found, None),
            Err(Unusable::Newer) => {
                return SaveReport { set_aside: None, result: Err(SaveProblem::Newer) };
            }
            Err(Unusable::Damaged) => match storage.set_aside() {
                Ok(kept_as) => (self.last_seen, Some(SaveProblem::SetAside { kept_as })),
                Err(cause) => return SaveReport::failed(cause),
            },
        };
        let counts_before = found.counts.clone();
        let file = self.own_changes.merge_into(found);
        let result = match storage.replace(&file.to_json()) {
            Ok(()) => Ok(Written { counts_before, file }),
            Err(cause) => Err(SaveProblem::CannotSave(cause.to_string())),
        };
        SaveReport { set_aside, result }
    }
}
