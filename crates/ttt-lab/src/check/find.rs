//! Finds the files to check among the paths that the user has given.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::error::Error;

const NAME: &str = "ttt_logic.py";

/// Returns the files, each once, and an error for each path that could not be used.
pub fn files(paths: &[PathBuf]) -> (Vec<PathBuf>, Vec<Error>) {
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    for path in paths {
        match path.metadata() {
            Ok(metadata) if metadata.is_dir() => search(path, &mut files, &mut errors),
            Ok(metadata) if metadata.is_file() => files.push(path.clone()),
            Ok(_) => errors.push(Error::NeitherFileNorFolder(path.clone())),
            Err(error) => errors.push(Error::UnreadablePath(path.clone(), error)),
        }
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(canonical(file)));
    (files, errors)
}

fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Tells whether a file is named like `TTT_logic.py` or `ttt_logic (1).py`, with no rightly named file beside it.
fn is_misnamed(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_similar = name.starts_with("ttt") && name.contains("logic");
    let is_python = name.ends_with(".py") || name.ends_with(".py.txt");
    is_similar && is_python && !file.parent().is_some_and(has_rightly_named_file)
}

fn has_rightly_named_file(folder: &Path) -> bool {
    // The folder is listed, since some file systems would find the right name in any letter case.
    let Ok(entries) = folder.read_dir() else { return false };
    entries.flatten().any(|entry| entry.file_name() == NAME)
}

/// Adds every `ttt_logic.py` at any depth in a folder. Finding none is an error.
fn search(folder: &Path, files: &mut Vec<PathBuf>, errors: &mut Vec<Error>) {
    // Editors and virtual environments keep stale copies in hidden folders.
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let root = canonical(folder);
    let mut searched = HashSet::new();
    // Links may lead to one folder by several paths, and it is searched only once.
    let mut visit_once = |entry: &DirEntry| {
        if !entry.file_type().is_dir() {
            return true;
        }
        // A link to a folder inside `root` is skipped, since the search reaches that folder by its real path anyway.
        let is_detour = entry.depth() > 0
            && entry.path_is_symlink()
            && canonical(entry.path()).starts_with(&root);
        !is_detour && searched.insert(canonical(entry.path()))
    };
    let count_before = files.len();
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| is_visible(entry) && visit_once(entry))
    {
        match entry {
            Ok(entry) if !entry.file_type().is_file() => {}
            Ok(entry) if entry.file_name() == NAME => files.push(entry.into_path()),
            Ok(entry) if is_misnamed(entry.path()) => {
                errors.push(Error::Misnamed(entry.into_path()))
            }
            Ok(_) => {}
            // A loop of links, or a link to nothing, hides no one's work unless it is named `ttt_logic.py`.
            Err(error)
                if error.path().is_some_and(|path| path.is_symlink() && !path.ends_with(NAME)) => {}
            Err(error) => errors.push(Error::UnsearchableFolder(folder.into(), error)),
        }
    }
    if files.len() == count_before {
        errors.push(Error::NoEngineIn(folder.into()));
    }
}
