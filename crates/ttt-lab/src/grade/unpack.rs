//! Copies one student's files to a folder, with their zips opened, and within limits.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::bundle::{Bundle, Entry, Kind};
use super::naming::copy_number;
use super::student::Upload;

// docs/lab.md states these.
const MOST_MEBIBYTES: u64 = 100;
const MOST_FILES: usize = 2000;
const MOST_ZIPS_DEEP: usize = 3;

pub struct Unpacked {
    pub files: Vec<Copied>,
    pub remarks: Vec<String>,
    /// How much more may be unpacked.
    bytes_left: u64,
    files_left: usize,
}

pub struct Copied {
    /// Its path as the student knows it.
    pub shown: String,
    pub path: PathBuf,
    pub order: u64,
    pub modified: u64,
    pub late: bool,
}

pub enum Stopped {
    /// For this reason, which is the student's doing.
    Refused(String),
    /// The teacher's disk is full, for which no student is to lose marks.
    NoRoom(io::Error),
}

/// What a system or a tool leaves among people's files.
pub fn is_clutter(name: &str) -> bool {
    let known =
        ["__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"];
    name.starts_with('.') || known.contains(&name)
}

pub fn unpack(download: &Bundle, uploads: &[Upload], into: &Path) -> Result<Unpacked, Stopped> {
    let mut unpacked = Unpacked {
        files: Vec::new(),
        remarks: Vec::new(),
        bytes_left: MOST_MEBIBYTES << 20,
        files_left: MOST_FILES,
    };
    unpacked.add(download, uploads, into, &[])?;
    Ok(unpacked)
}

impl Unpacked {
    /// `zips` are the names of the student's zips that the bundle lies in.
    fn add(
        &mut self,
        bundle: &Bundle,
        uploads: &[Upload],
        into: &Path,
        zips: &[String],
    ) -> Result<(), Stopped> {
        let shown = |entry: &Entry| [zips, &entry.path].concat().join("/");
        if let Some(upload) = uploads.iter().find(|upload| upload.entry.escapes()) {
            return Err(Stopped::Refused(format!(
                "{} would unpack outside its folder.",
                shown(&upload.entry)
            )));
        }
        let mut wanted = without_clutter(uploads);
        self.reserve(&wanted)?;
        // Oldest first, so that a newer upload of a helper replaces an older one.
        wanted.sort_by_key(|upload| upload.order);
        for &Upload { ref entry, order, late } in wanted {
            let path = into.join(name_on_disk(entry, order));
            match copy(bundle, entry, &path) {
                Err(error)
                    if matches!(
                        error.kind(),
                        ErrorKind::StorageFull | ErrorKind::QuotaExceeded
                    ) =>
                {
                    return Err(Stopped::NoRoom(error));
                }
                Err(error) => {
                    self.remarks.push(format!("{} was passed over: {error}.", shown(entry)))
                }
                Ok(()) if entry.shown().to_lowercase().ends_with(".zip") => {
                    self.open(&path, order, late, &[zips, &[entry.shown()]].concat())?;
                }
                Ok(()) => {
                    self.files.push(Copied {
                        shown: shown(entry),
                        path,
                        order,
                        modified: entry.modified,
                        late,
                    });
                }
            }
        }
        Ok(())
    }

    /// By the sizes that are claimed, so that nothing has to be unpacked to refuse it.
    fn reserve(&mut self, uploads: &[&Upload]) -> Result<(), Stopped> {
        let over =
            |limit: String| Stopped::Refused(format!("It would unpack to more than {limit}."));
        let bytes = uploads.iter().fold(0, |sum, upload| upload.entry.size.saturating_add(sum));
        self.bytes_left =
            self.bytes_left.checked_sub(bytes).ok_or(over(format!("{MOST_MEBIBYTES} MiB")))?;
        self.files_left = self
            .files_left
            .checked_sub(uploads.len())
            .ok_or(over(format!("{MOST_FILES} files")))?;
        Ok(())
    }

    fn open(&mut self, zip: &Path, order: u64, late: bool, zips: &[String]) -> Result<(), Stopped> {
        if zips.len() > MOST_ZIPS_DEEP {
            return Err(Stopped::Refused(format!(
                "It holds zips more than {MOST_ZIPS_DEEP} deep."
            )));
        }
        match Bundle::open(zip) {
            Ok(mut bundle) => {
                let entries = std::mem::take(&mut bundle.entries).into_iter();
                let uploads: Vec<_> = entries.map(|entry| Upload { entry, order, late }).collect();
                self.add(
                    &bundle,
                    &uploads,
                    &zip.with_added_extension(format!("{order}.opened")),
                    zips,
                )
            }
            Err(error) => {
                self.remarks.push(format!("{} could not be opened: {error}.", zips.join("/")));
                Ok(())
            }
        }
    }
}

/// A virtual environment may have any name, and is known by its `pyvenv.cfg`.
fn without_clutter(uploads: &[Upload]) -> Vec<&Upload> {
    let markers = uploads.iter().filter_map(|upload| upload.entry.path.split_last());
    let environments = markers.filter(|(name, folder)| *name == "pyvenv.cfg" && !folder.is_empty());
    let environments: HashSet<_> = environments.map(|(_, folder)| folder).collect();
    let is_wanted = |Upload { entry: Entry { path, kind, .. }, .. }: &&Upload| {
        // A student may have made the lab's own folder an environment, so its own files stay.
        let in_environment = (1..path.len() - 1).any(|end| environments.contains(&path[..end]));
        *kind != Kind::Folder && !in_environment && !path.iter().any(|part| is_clutter(part))
    };
    uploads.iter().filter(is_wanted).collect()
}

/// Canvas, which alone gives an order, renames a second `helper.py`, and then no import finds it.
fn name_on_disk(entry: &Entry, order: u64) -> PathBuf {
    match &entry.path[..] {
        [name] if order > 0 && name.ends_with(".py") => {
            format!("{}.py", copy_number(name.trim_end_matches(".py")).0).into()
        }
        parts => parts.iter().collect(),
    }
}

fn copy(bundle: &Bundle, entry: &Entry, to: &Path) -> io::Result<()> {
    if entry.kind != Kind::File {
        return Err(io::Error::other("it is a link, or cannot be read"));
    }
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    if bundle.copy(entry, entry.size + 1, &mut File::create(to)?)? > entry.size {
        return Err(io::Error::other("it is larger than its zip says"));
    }
    Ok(())
}
