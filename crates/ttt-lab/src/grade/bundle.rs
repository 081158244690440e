//! A zip or a folder, as one list of entries.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::UNIX_EPOCH;

use walkdir::WalkDir;
use zip::{DateTime, ZipArchive};

const MOST_ENTRIES: usize = 500_000;

pub struct Bundle {
    pub entries: Vec<Entry>,
    archive: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

#[derive(Clone)]
pub struct Entry {
    /// Its folders and its name. An absolute path begins with an empty one.
    pub path: Vec<String>,
    pub kind: Kind,
    /// As the bundle claims it.
    pub size: u64,
    /// In seconds since 1970.
    pub modified: u64,
    source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    File,
    Folder,
    /// A link, which could lead to someone else's work, or a device, or a folder that cannot be read.
    Other,
}

#[derive(Clone)]
enum Source {
    InArchive(usize),
    OnDisk(PathBuf),
}

impl Entry {
    pub fn shown(&self) -> String {
        self.path.join("/")
    }

    /// Whether unpacking it would write outside the folder that it is unpacked in.
    pub fn escapes(&self) -> bool {
        let is_drive = |part: &str| part.as_bytes().get(1) == Some(&b':');
        self.path.iter().any(|part| part.is_empty() || part == ".." || is_drive(part))
    }
}

impl Bundle {
    pub fn open(path: &Path) -> io::Result<Self> {
        if path.metadata()?.is_dir() { Self::of_folder(path) } else { Self::of_zip(path) }
    }

    /// Copies an entry, or `most` bytes of it. Gives how many there were.
    pub fn copy(&self, entry: &Entry, most: u64, to: &mut impl Write) -> io::Result<u64> {
        match (&entry.source, &self.archive) {
            (Source::InArchive(index), Some(archive)) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                io::copy(&mut archive.by_index(*index)?.take(most), to)
            }
            (Source::OnDisk(path), _) => io::copy(&mut File::open(path)?.take(most), to),
            (Source::InArchive(_), None) => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn of_folder(folder: &Path) -> io::Result<Self> {
        folder.read_dir()?;
        let mut entries = Vec::new();
        for found in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
            let (path, facts) = match found {
                Ok(found) => (found.path().to_owned(), found.metadata().ok()),
                Err(error) => (error.path().unwrap_or(folder).to_owned(), None),
            };
            let parts = path.strip_prefix(folder).unwrap_or(&path).iter();
            let modified =
                facts.as_ref().and_then(|it| it.modified().ok()?.duration_since(UNIX_EPOCH).ok());
            entries.push(Entry {
                path: parts.map(|part| part.to_string_lossy().into()).collect(),
                kind: match &facts {
                    Some(facts) if facts.is_file() => Kind::File,
                    Some(facts) if facts.is_dir() => Kind::Folder,
                    _ => Kind::Other,
                },
                size: facts.map_or(0, |facts| facts.len()),
                modified: modified.unwrap_or_default().as_secs(),
                source: Source::OnDisk(path),
            });
            within_limit(entries.len())?;
        }
        Ok(Self { entries, archive: None })
    }

    fn of_zip(path: &Path) -> io::Result<Self> {
        if !path.is_file() {
            return Err(io::Error::other("it is neither a file nor a folder"));
        }
        let not_a_zip = |error| io::Error::other(format!("it is not a whole zip file ({error})"));
        let mut archive = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(not_a_zip)?;
        within_limit(archive.len())?;
        let mut entries = Vec::new();
        for index in 0..archive.len() {
            let file = archive.by_index_raw(index).map_err(not_a_zip)?;
            // Some Windows tools separate folders with a backslash.
            let parts = file.name().split(['/', '\\']).enumerate();
            let parts =
                parts.filter(|&(place, part)| part != "." && (place == 0 || !part.is_empty()));
            entries.push(Entry {
                path: parts.map(|(_, part)| part.into()).collect(),
                kind: match file.is_dir() {
                    _ if file.is_symlink() => Kind::Other,
                    true => Kind::Folder,
                    false => Kind::File,
                },
                size: file.size(),
                modified: file.last_modified().map_or(0, seconds_since_1970),
                source: Source::InArchive(index),
            });
        }
        entries.retain(|entry| !entry.path.is_empty() && entry.path != [""]);
        Ok(Self { entries, archive: Some(Mutex::new(archive)) })
    }
}

fn within_limit(entries: usize) -> io::Result<()> {
    match entries <= MOST_ENTRIES {
        true => Ok(()),
        false => Err(io::Error::other(format!("it lists more than {MOST_ENTRIES} files"))),
    }
}

/// A zip knows no time zone, so this may be some hours out.
fn seconds_since_1970(time: DateTime) -> u64 {
    // Years are counted from March, so that the leap day comes last.
    let months = u64::from(time.year()) * 12 + u64::from(time.month()) - 3;
    let (years, month) = (months / 12, months % 12);
    let leap_days = years / 4 - years / 100 + years / 400;
    let days = years * 365 + leap_days + (153 * month + 2) / 5 + u64::from(time.day()) - 719_469;
    ((days * 24 + u64::from(time.hour())) * 60 + u64::from(time.minute())) * 60
        + u64::from(time.second())
}

#[test]
fn a_zips_time_is_comparable_with_a_files() {
    let time = DateTime::from_date_and_time(2024, 2, 29, 12, 30, 10).unwrap();
    assert_eq!(seconds_since_1970(time), 1_709_209_810);
}
