//! Copies one student's files to a folder, with their zips opened, and within limits.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::grade::download::{Entry, Kind, Upload, UploadInfo, is_clutter};
use crate::grade::file_name;

// docs/lab.md states these limits.
const MAX_MEBIBYTES: u64 = 100;
const MAX_FILES: usize = 2000;
const MAX_ZIPS_DEEP: usize = 3;

pub struct Unpacked {
    pub files: Vec<Copied>,
    /// A sentence about each file that could not be copied or opened.
    pub failures: Vec<String>,
    /// How much more may be unpacked.
    bytes_left: u64,
    files_left: usize,
}

/// One of the student's files, copied into the folder where it is marked.
pub struct Copied {
    /// The file's path as the student knows it.
    pub shown: String,
    pub path: PathBuf,
    /// When the student's file was last changed, in seconds since 1970.
    pub modified: u64,
    pub info: UploadInfo,
}

impl Copied {
    /// Returns the file's name as it was handed in.
    pub fn name(&self) -> &str {
        self.shown.rsplit('/').next().unwrap_or_default()
    }

    /// Returns the file's name without the number that Canvas gives to a second upload.
    pub fn name_on_disk(&self) -> &str {
        self.path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }
}

pub enum Stopped {
    /// The submission is refused, for the reason in this sentence.
    Refused(String),
    /// The teacher's disk is full, for which no student is to lose marks.
    NoRoom(io::Error),
}

pub fn unpack(uploads: &[Upload], into: &Path) -> Result<Unpacked, Stopped> {
    let mut unpacked = Unpacked {
        files: Vec::new(),
        failures: Vec::new(),
        bytes_left: MAX_MEBIBYTES << 20,
        files_left: MAX_FILES,
    };
    unpacked.add(uploads, into, &[])?;
    Ok(unpacked)
}

impl Unpacked {
    /// Copies uploads into a folder. `zips` are the names of the student's zips that they lie in.
    fn add(&mut self, uploads: &[Upload], into: &Path, zips: &[String]) -> Result<(), Stopped> {
        let shown = |entry: &Entry| [zips, &entry.path].concat().join("/");
        if let Some(upload) = uploads.iter().find(|upload| upload.entry.leads_outside_folder()) {
            let path = shown(&upload.entry);
            return Err(Stopped::Refused(format!("{path} would unpack outside its folder.")));
        }
        let mut wanted = without_clutter(uploads);
        self.reserve(&wanted)?;
        // The oldest is copied first, so that a newer upload of a helper replaces it.
        wanted.sort_by_key(|upload| upload.info.attachment);
        for &Upload { ref entry, info } in wanted {
            let (shown, path) = (shown(entry), into.join(path_on_disk(entry, info)));
            match copy(entry, &path) {
                Err(error) if is_for_lack_of_room(&error) => return Err(Stopped::NoRoom(error)),
                Err(error) => self.failures.push(format!("{shown} was passed over: {error}.")),
                Ok(()) if file_name::is_zip(&shown) => {
                    self.open_zip(&path, info, &[zips, &[entry.shown()]].concat())?;
                }
                Ok(()) => {
                    self.files.retain(|older| older.path != path);
                    self.files.push(Copied { shown, path, modified: entry.modified, info });
                }
            }
        }
        Ok(())
    }

    /// Takes the uploads' claimed sizes from what is left, so that too much is refused before it is unpacked.
    fn reserve(&mut self, uploads: &[&Upload]) -> Result<(), Stopped> {
        let over =
            |limit: String| Stopped::Refused(format!("It would unpack to more than {limit}."));
        let bytes = uploads.iter().fold(0, |sum, upload| upload.entry.size.saturating_add(sum));
        self.bytes_left =
            self.bytes_left.checked_sub(bytes).ok_or(over(format!("{MAX_MEBIBYTES} MiB")))?;
        self.files_left =
            self.files_left.checked_sub(uploads.len()).ok_or(over(format!("{MAX_FILES} files")))?;
        Ok(())
    }

    /// Unpacks a zip into a folder beside it. `zips` are the names of those that it lies in, and then its own.
    fn open_zip(&mut self, zip: &Path, info: UploadInfo, zips: &[String]) -> Result<(), Stopped> {
        if zips.len() > MAX_ZIPS_DEEP {
            let reason = format!("It holds zips more than {MAX_ZIPS_DEEP} deep.");
            return Err(Stopped::Refused(reason));
        }
        let entries = Entry::all_in(zip).unwrap_or_else(|error| {
            self.failures.push(format!("{} could not be opened: {error}.", zips.join("/")));
            Vec::new()
        });
        let uploads: Vec<_> = entries.into_iter().map(|entry| Upload { entry, info }).collect();
        // The upload's number keeps apart the contents of two zips of the same name.
        let ending = format!("{}.opened", info.attachment.unwrap_or(0));
        self.add(&uploads, &zip.with_added_extension(ending), zips)
    }
}

pub fn is_for_lack_of_room(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
    )
}

/// Leaves out clutter and virtual environments. An environment may have any name, and is known by its `pyvenv.cfg`.
fn without_clutter(uploads: &[Upload]) -> Vec<&Upload> {
    let names_and_folders = uploads.iter().filter_map(|upload| upload.entry.path.split_last());
    let markers =
        names_and_folders.filter(|(name, folder)| *name == "pyvenv.cfg" && !folder.is_empty());
    let environments: HashSet<_> = markers.map(|(_, folder)| folder).collect();
    let is_wanted = |Upload { entry: Entry { path, kind, .. }, .. }: &&Upload| {
        // The lab's folder may itself be an environment, so only an environment's subfolders are left out.
        let in_environment = (1..path.len() - 1).any(|end| environments.contains(&path[..end]));
        *kind != Kind::Folder && !in_environment && !path.iter().any(|part| is_clutter(part))
    };
    uploads.iter().filter(is_wanted).collect()
}

fn path_on_disk(entry: &Entry, info: UploadInfo) -> PathBuf {
    // On Windows a colon would name a drive, or an alternate data stream of another file.
    let mut parts: Vec<_> = entry.path.iter().map(|part| part.replace(':', "_")).collect();
    let is_from_canvas = info.attachment.is_some();
    // Canvas renames a second `helper.py` to `helper-1.py`. The number is removed, so that an import finds the file.
    if let [name] = &mut parts[..]
        && let Some(stem) = name.strip_suffix(".py")
        && is_from_canvas
    {
        let (original, _) = file_name::split_copy_number(stem);
        *name = format!("{}.py", original);
    }
    parts.iter().collect()
}

fn copy(entry: &Entry, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    // Asking for one byte more than the claimed size shows whether the claim is false.
    if entry.copy(entry.size + 1, &mut File::create(to)?)? > entry.size {
        return Err(io::Error::other("it is larger than its zip says"));
    }
    Ok(())
}
