//! Temporary folders that the next run removes, if this one is killed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::TempDir;

/// The file whose lock shows that a folder's program is still running.
const LOCK: &str = ".in-use";

static FOLDERS_MADE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A temporary folder, which is removed when it is dropped.
pub struct Scratch {
    // The lock is dropped first, since Windows removes no file that is open.
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    /// Makes a folder in `parent`, after removing any with the same `prefix` that a killed run left.
    pub(crate) fn new(parent: &Path, prefix: &str) -> io::Result<Self> {
        for entry in fs::read_dir(parent)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(prefix)
                && is_abandoned(&entry.path())
            {
                // If the removal fails, the next run tries again.
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let folder = TempDir::with_prefix_in(prefix, parent)?;
        let mut lock = File::create_new(folder.path().join(LOCK))?;
        // Other runs take a file for abandoned if it is unlocked and not empty, so it is written only once locked.
        if lock.try_lock().is_ok() {
            lock.write_all(b"\n")?;
        }
        FOLDERS_MADE.lock().unwrap_or_else(PoisonError::into_inner).push(folder.path().into());
        Ok(Self { _lock: lock, folder })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn is_abandoned(folder: &Path) -> bool {
    let lock = folder.join(LOCK);
    let is_filled =
        lock.symlink_metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0);
    is_filled && File::open(lock).is_ok_and(|lock| lock.try_lock().is_ok())
}

/// Removes every folder that this run has made, for a program that is about to exit at a signal.
pub fn remove_all_scratch() {
    for folder in FOLDERS_MADE.lock().unwrap_or_else(PoisonError::into_inner).iter() {
        // Other threads may still be filling the folder, which makes a removal fail, so it is tried several times.
        for _ in 0..10 {
            if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
                break;
            }
        }
    }
}
