//! Keeping a match between runs, shared by any number of copies (running instances of the game).
//! docs/state-file.md describes the format, and explains how the copies' changes are merged.
//!
//! A presentation supplies a [`Storage`] and a [`SaveRunner`]. What to write, and when, is decided
//! here.

mod autosave;
mod change_counts;
mod contents;
mod finished;
mod links;
mod matches;
mod object;
mod options;
mod own_changes;
mod storage;
mod v1;

pub(crate) use autosave::Autosave;
pub use contents::{MAX_BYTES, Unusable, finished_games};
pub use own_changes::Writes;
pub use storage::{
    SaveJob, SaveProblem, SaveReport, SaveRunner, Storage, StorageError, damaged_name,
};
