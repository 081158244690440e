//! Where the state file is, and how it is locked, read and replaced.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use ttt_match::save::{MAX_BYTES, Storage, StorageError, damaged_name};

/// How long to wait for the lock. An instance of the game holds it for one write, so only a suspended one takes longer.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
/// The longest chain of symbolic links to follow, so that a loop of them ends.
const MAX_LINKS: usize = 40;
/// The ending of the name of a file that is still being written.
const UNFINISHED: &str = "saving";

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("there is no home folder")]
    NoHomeFolder,
    #[error("{0}: {1}")]
    File(PathBuf, io::Error),
}

#[derive(Clone)]
pub struct StateFile {
    /// The folder of the state file, or `None` for a user who has no home folder.
    folder: Option<PathBuf>,
}

impl StateFile {
    pub fn of_this_user() -> Self {
        let places = etcetera::base_strategy::choose_native_strategy().ok();
        let root = places.map(|places| places.state_dir().unwrap_or_else(|| places.data_dir()));
        Self { folder: root.map(|root| root.join("tictactoe")) }
    }

    #[cfg(test)]
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: Some(folder.into()) }
    }

    /// Runs `work` under the lock, so that no other instance of the game can write meanwhile.
    pub fn locked<T>(&self, work: impl FnOnce() -> T) -> Result<T, StorageError> {
        self.with_path(|path| lock(path, LOCK_TIMEOUT)).map(|_held| work())
    }

    /// Removes the file that a killed instance had begun to write. If that fails, it is left for the next start.
    pub fn remove_leftover(&self) {
        let _ = self.with_path(|path| {
            let unfinished = unfinished(&target(path));
            // With no leftover this returns early, since taking the lock would create the folder and the lock file.
            fs::symlink_metadata(&unfinished)?;
            // If the lock is held, a running instance may still be writing the file.
            lock(path, Duration::ZERO).and_then(|_held| fs::remove_file(unfinished))
        });
    }

    /// Calls `work` with the state file's path, and puts that path in any error.
    fn with_path<T>(&self, work: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, StorageError> {
        let path = self.folder.as_ref().ok_or(Error::NoHomeFolder)?.join("state.json");
        work(&path).map_err(|error| Error::File(path, error).into())
    }
}

impl Storage for StateFile {
    fn read(&self) -> Result<Option<Vec<u8>>, StorageError> {
        self.with_path(|path| match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
            // Opening a named pipe would wait for ever.
            Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
            Ok(_) => {
                let mut bytes = Vec::new();
                // One byte over the limit is enough for the caller to see that the file is too long.
                File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
                Ok(Some(bytes))
            }
        })
    }

    /// Writes a new file and renames it, so that the state file is whole whenever anyone looks.
    fn replace(&self, text: &str) -> Result<(), StorageError> {
        self.with_path(|path| {
            let target = target(path);
            let unfinished = unfinished(&target);
            let write = || {
                let mut file = File::create(&unfinished)?;
                if let Ok(old) = fs::metadata(&target) {
                    // Not every file system has permissions.
                    let _ = file.set_permissions(old.permissions());
                }
                file.write_all(text.as_bytes())?;
                file.sync_all()?;
                fs::rename(&unfinished, &target)
            };
            write().inspect_err(|_| drop(fs::remove_file(&unfinished)))
        })
    }

    fn set_aside(&self) -> Result<String, StorageError> {
        self.with_path(|path| {
            let target = target(path);
            let mut names = (1..).map(|number| target.with_file_name(damaged_name(number)));
            let free = names.find(|name| name.symlink_metadata().is_err());
            let free = free.ok_or(ErrorKind::AlreadyExists)?;
            fs::rename(target, &free)?;
            Ok(free.display().to_string())
        })
    }
}

/// Locks the `.lock` file beside `path`. The system unlocks it when the returned file is closed, even by a crash.
fn lock(path: &Path, timeout: Duration) -> io::Result<File> {
    let folder = path.with_file_name("");
    fs::create_dir_all(folder)?;
    let (file, began) = (File::create(path.with_extension("lock"))?, Instant::now());
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if began.elapsed() >= timeout => {
                return Err(io::Error::other("another copy of the game is holding it"));
            }
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// Follows a path's symbolic links, whether or not a file is at their end. The state file may be a link into
/// someone's dotfiles, and renaming a new file onto the link itself would destroy the link.
fn target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(1 + MAX_LINKS).last().unwrap_or_default()
}

/// Returns the hidden file beside `target` in which its new text is written before the rename.
fn unfinished(target: &Path) -> PathBuf {
    let name = target.file_name().unwrap_or_default().display();
    target.with_file_name(format!(".{name}.{UNFINISHED}"))
}
