//! Keeping a match between runs, shared by any number of copies. docs/state-file.md describes it.
//!
//! A presentation supplies a [`Storage`] and a [`Saver`]. What to write, and when, is decided here.

mod format;
mod journal;
mod keeper;
mod ledger;
pub(crate) mod link;
mod storage;
mod v1;
mod v2;

pub use format::MAX_BYTES;
pub(crate) use keeper::Keeper;
pub use storage::{Save, SaveReport, Saver, Storage, Trouble, damaged_name};
