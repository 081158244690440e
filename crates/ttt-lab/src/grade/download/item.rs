//! A file or a folder in a download, with all that is in it.

use std::collections::BTreeMap;

use super::entry::{Entry, Kind, is_clutter, leads_outside};
use crate::grade::file_name;
use crate::grade::source::defined_functions;

const MAX_BYTES_SEARCHED_FOR_FUNCTIONS: u64 = 100_000;

pub struct Item {
    pub name: String,
    /// The item and all that is in it. The paths begin below the item's name, so its own path is empty.
    entries: Vec<Entry>,
}

impl Item {
    /// Groups entries into the items at their top level, in the order of their names and without clutter.
    pub fn all_of(entries: &[Entry]) -> Vec<Self> {
        let mut by_name = BTreeMap::<&String, Vec<Entry>>::new();
        for entry in entries {
            // `..` looks like a hidden file, but is kept so that the download can be refused for it.
            if let Some((name, below)) = entry.path.split_first()
                && (leads_outside(name) || !is_clutter(name))
            {
                let mut inner = entry.clone();
                inner.path = below.into();
                by_name.entry(name).or_default().push(inner);
            }
        }
        by_name.into_iter().map(|(name, entries)| Self { name: name.clone(), entries }).collect()
    }

    /// Lists what is in a folder, or in a zip that can be opened.
    pub fn contents(&self) -> Vec<Self> {
        match self.file() {
            Some(zip) if self.is_zip() => Self::all_of(&zip.unzipped().unwrap_or_default()),
            _ => Self::all_of(&self.entries),
        }
    }

    /// Returns the item's own entry, if the item is an ordinary file.
    pub fn file(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.kind == Kind::File && entry.path.is_empty())
    }

    /// Tells whether the item is a folder. A zip may list a folder's files without the folder itself.
    pub fn is_folder(&self) -> bool {
        self.entries.iter().any(|entry| entry.kind == Kind::Folder || !entry.path.is_empty())
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && file_name::is_zip(&self.name)
    }

    /// Tells whether the item is a link, or anything else that is neither a file nor a folder.
    pub fn is_link(&self) -> bool {
        !self.is_folder() && self.file().is_none()
    }

    /// If the item's name leads out of its parent folder, as `..` does, returns the path of its first entry.
    pub fn escaping_path(&self) -> Option<String> {
        if !leads_outside(&self.name) {
            return None;
        }
        let first = self.entries.first()?;
        Some(format!("{}/{}", self.name, first.shown()))
    }

    /// Tells whether the item is or holds "work": a student's engine (`ttt_logic.py` under any name), or any zip.
    pub fn has_work(&self) -> bool {
        self.files().any(|(name, entry)| {
            let is_engine = || {
                let source = entry.text(MAX_BYTES_SEARCHED_FOR_FUNCTIONS).unwrap_or_default();
                file_name::is_engine(name) || defined_functions(&source) > 0
            };
            file_name::is_zip(name) || (file_name::python_stem(name).is_some() && is_engine())
        })
    }

    /// Counts the item's files that are named like `ttt_logic.py` or `ttt_logic (1).py`.
    pub fn count_named_engines(&self) -> usize {
        self.files().filter(|(name, _)| file_name::is_engine(name)).count()
    }

    /// Returns the entries with `name` before each path. Without a name, it returns only what is inside the item.
    pub fn entries_under(&self, name: Option<&str>) -> Vec<Entry> {
        let mut entries = self.entries.clone();
        if let Some(name) = name {
            for entry in &mut entries {
                entry.path.insert(0, name.into());
            }
        }
        entries.retain(|entry| !entry.path.is_empty());
        entries
    }

    /// Lists the item's files at any depth and without clutter, each with its name.
    fn files(&self) -> impl Iterator<Item = (&String, &Entry)> {
        let is_wanted = |entry: &&Entry| {
            entry.kind == Kind::File && !entry.path.iter().any(|part| is_clutter(part))
        };
        let files = self.entries.iter().filter(is_wanted);
        files.map(|entry| (entry.path.last().unwrap_or(&self.name), entry))
    }
}
