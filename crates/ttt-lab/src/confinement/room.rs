//! How much a student's code may write, so that the disk is left for the rest of the class.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use walkdir::WalkDir;

pub struct Room {
    /// `None` where only the working folder is measured.
    students_folder: Option<PathBuf>,
    /// What was handed in, which does not count.
    at_first: Usage,
    last_measured: Instant,
    overfilled: bool,
}

#[derive(Default)]
struct Usage {
    bytes: u64,
    files: u64,
}

impl Usage {
    fn add(&mut self, file: &Metadata) {
        self.bytes = self.bytes.saturating_add(file.len());
        self.files += 1;
    }

    fn add_folder(&mut self, folder: &Path) {
        for entry in WalkDir::new(folder).into_iter().flatten() {
            if let Ok(file) = entry.metadata() {
                self.add(&file);
            }
        }
    }

    /// A file that has been deleted, but is still open, takes room that no folder shows.
    #[cfg(target_os = "linux")]
    fn add_deleted_files(&mut self, process: u32) {
        use std::os::unix::fs::MetadataExt;
        let Ok(open_files) = std::fs::read_dir(format!("/proc/{process}/fd")) else { return };
        for file in open_files.flatten().filter_map(|link| link.path().metadata().ok()) {
            if file.is_file() && file.nlink() == 0 {
                self.add(&file);
            }
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn add_deleted_files(&mut self, _process: u32) {}
}

impl Room {
    // docs/checker.md states these.
    pub const MOST_BYTES: u64 = 32 << 20;
    const MOST_FILES: u64 = 1000;
    pub const BETWEEN_MEASURINGS: Duration = Duration::from_millis(20);

    pub fn new(students_folder: Option<&Path>) -> Self {
        let mut at_first = Usage::default();
        if let Some(folder) = students_folder {
            at_first.add_folder(folder);
        }
        let students_folder = students_folder.map(PathBuf::from);
        Self { students_folder, at_first, last_measured: Instant::now(), overfilled: false }
    }

    /// Does nothing if it has just been done.
    pub fn measure(&mut self, working_folder: &Path, process: u32) {
        if self.last_measured.elapsed() < Self::BETWEEN_MEASURINGS {
            return;
        }
        let mut now = Usage::default();
        if let Some(folder) = &self.students_folder {
            now.add_folder(folder);
        }
        now.add_folder(working_folder);
        now.add_deleted_files(process);
        self.overfilled |= now.bytes > self.at_first.bytes + Self::MOST_BYTES
            || now.files > self.at_first.files + Self::MOST_FILES;
        self.last_measured = Instant::now();
    }

    /// Once it has been, it stays so.
    pub fn is_overfilled(&self) -> bool {
        self.overfilled
    }

    pub fn limits() -> String {
        format!("{} MiB or {} files", Self::MOST_BYTES >> 20, Self::MOST_FILES)
    }
}
