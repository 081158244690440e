//! The files of a zip or a folder, as one list.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::UNIX_EPOCH;

use walkdir::WalkDir;
use zip::{DateTime, ZipArchive};

const MAX_ENTRIES: usize = 500_000;
const MAX_BYTES_OF_AN_INNER_ZIP: u64 = 1 << 30;

#[derive(Clone)]
pub struct Entry {
    /// The entry's folders, and then its name. An absolute path begins with an empty string.
    pub path: Vec<String>,
    pub kind: Kind,
    /// The size in bytes. In a zip it is only what the zip claims.
    pub size: u64,
    /// When the entry was last changed, in seconds since 1970.
    pub modified: u64,
    /// When the zip that holds the entry was last changed, or `None` for an entry on disk.
    pub zip_modified: Option<u64>,
    source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    File,
    Folder,
    /// A device, an unreadable folder, or a link. A link is not followed, since it could lead to someone else's work.
    Other,
}

#[derive(Clone)]
enum Source {
    InZip { zip: Arc<Mutex<ZipArchive<BufReader<File>>>>, index: usize },
    OnDisk(PathBuf),
}

impl Entry {
    /// Lists the entries of a folder or a zip.
    pub fn all_in(path: &Path) -> io::Result<Vec<Self>> {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            Self::all_in_folder(path)
        } else if metadata.is_file() {
            Self::all_in_zip(File::open(path)?, Self::alone(path)?.modified)
        } else {
            Err(io::Error::other("it is neither a file nor a folder"))
        }
    }

    /// Makes the entry of one file, as if it were alone in a folder.
    pub fn alone(file: &Path) -> io::Result<Self> {
        let name = Path::new(file.file_name().unwrap_or_default());
        Ok(Self::on_disk(file, name, Some(file.metadata()?)))
    }

    /// Opens this entry as a zip, and lists what it holds.
    pub fn unzipped(&self) -> io::Result<Vec<Self>> {
        if let Source::OnDisk(path) = &self.source {
            return Self::all_in(path);
        }
        if self.size > MAX_BYTES_OF_AN_INNER_ZIP {
            return Err(io::Error::other("it is too large"));
        }
        // Reading a zip needs seeking, so it is copied to a file, and no further than the size that it claims.
        let mut copy = tempfile::tempfile()?;
        self.copy(self.size, &mut copy)?;
        copy.rewind()?;
        Self::all_in_zip(copy, self.modified)
    }

    pub fn shown(&self) -> String {
        self.path.join("/")
    }

    pub fn leads_outside_folder(&self) -> bool {
        self.path.iter().any(|part| leads_outside(part))
    }

    /// Copies at most `max_bytes` bytes of the file, and returns how many it copied.
    pub fn copy(&self, max_bytes: u64, to: &mut impl Write) -> io::Result<u64> {
        if self.kind != Kind::File {
            return Err(io::Error::other("it is a link, or cannot be read"));
        }
        match &self.source {
            Source::InZip { zip, index } => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                io::copy(&mut zip.by_index(*index)?.take(max_bytes), to)
            }
            Source::OnDisk(path) => io::copy(&mut File::open(path)?.take(max_bytes), to),
        }
    }

    /// Returns the file's first `max_bytes` bytes.
    pub fn bytes(&self, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(max_bytes, &mut bytes).map(|_| bytes)
    }

    /// Returns the text of the file's first `max_bytes` bytes.
    pub fn text(&self, max_bytes: u64) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes(max_bytes)?).into_owned())
    }

    /// Makes the entry of a file or a folder. One without `metadata` could not be read.
    fn on_disk(file: &Path, listed_as: &Path, metadata: Option<std::fs::Metadata>) -> Self {
        let modified = metadata.as_ref().and_then(|metadata| metadata.modified().ok());
        let since_1970 = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self {
            path: listed_as.iter().map(|part| part.to_string_lossy().into()).collect(),
            kind: match &metadata {
                Some(metadata) if metadata.is_file() => Kind::File,
                Some(metadata) if metadata.is_dir() => Kind::Folder,
                _ => Kind::Other,
            },
            size: metadata.map_or(0, |metadata| metadata.len()),
            modified: since_1970.unwrap_or_default().as_secs(),
            zip_modified: None,
            source: Source::OnDisk(file.into()),
        }
    }

    fn all_in_folder(folder: &Path) -> io::Result<Vec<Self>> {
        // An unreadable top folder is an error, whereas one further down is listed as `Kind::Other`.
        folder.read_dir()?;
        let mut entries = Vec::new();
        for found in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
            let (file, metadata) = match found {
                Ok(found) => (found.path().to_owned(), found.metadata().ok()),
                Err(error) => (error.path().unwrap_or(folder).to_owned(), None),
            };
            entries.push(Self::on_disk(
                &file,
                file.strip_prefix(folder).unwrap_or(&file),
                metadata,
            ));
            check_entry_count(entries.len())?;
        }
        Ok(entries)
    }

    fn all_in_zip(file: File, zip_modified: u64) -> io::Result<Vec<Self>> {
        let not_a_zip =
            |error| io::Error::other(format!("it is damaged, or is not a zip ({error})"));
        let zip = Arc::new(Mutex::new(ZipArchive::new(BufReader::new(file)).map_err(not_a_zip)?));
        let mut listing = zip.lock().unwrap_or_else(PoisonError::into_inner);
        check_entry_count(listing.len())?;
        let mut entries = Vec::new();
        for index in 0..listing.len() {
            let file = listing.by_index_raw(index).map_err(not_a_zip)?;
            // Many tools write UTF-8 without setting the flag that says so.
            let name = match str::from_utf8(file.name_raw()) {
                Ok(name) => name.into(),
                Err(_) => file.name().map_err(not_a_zip)?,
            };
            entries.push(Self {
                path: parts_of(&name),
                kind: if file.is_symlink() {
                    Kind::Other
                } else if file.is_dir() {
                    Kind::Folder
                } else {
                    Kind::File
                },
                size: file.size(),
                modified: file.last_modified().map_or(0, seconds_since_1970),
                zip_modified: Some(zip_modified),
                source: Source::InZip { zip: Arc::clone(&zip), index },
            });
        }
        // An entry such as `./` or `/` stands only for the top of the zip.
        entries.retain(|entry| !entry.path.is_empty() && entry.path != [""]);
        Ok(entries)
    }
}

/// Tells whether a path with this part would be unpacked outside its folder. An empty part is the root, `/`.
pub fn leads_outside(part: &str) -> bool {
    let is_drive = matches!(part.as_bytes(), [letter, b':'] if letter.is_ascii_alphabetic());
    part.is_empty() || part == ".." || is_drive
}

/// Tells whether a name is one that a system or a tool leaves among people's files.
pub fn is_clutter(name: &str) -> bool {
    let known =
        ["__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"];
    name.starts_with('.') || known.contains(&name)
}

/// Splits a path in a zip. Some Windows tools separate folders with a backslash.
fn parts_of(name: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for (index, part) in name.split(['/', '\\']).enumerate() {
        let is_root = index == 0 && part.is_empty();
        if is_root || !matches!(part, "" | ".") {
            parts.push(part.into());
        }
    }
    parts
}

fn check_entry_count(entries: usize) -> io::Result<()> {
    if entries > MAX_ENTRIES {
        return Err(io::Error::other(format!("it lists more than {MAX_ENTRIES} files")));
    }
    Ok(())
}

/// Converts a zip's date. A zip knows no time zone, so the result may be some hours out.
fn seconds_since_1970(time: DateTime) -> u64 {
    let time = time::PrimitiveDateTime::try_from(time).ok();
    time.map_or(0, |time| time.assume_utc().unix_timestamp().unsigned_abs())
}
