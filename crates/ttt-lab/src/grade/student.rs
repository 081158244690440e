//! A student, and what they handed in.

use std::collections::BTreeMap;

use super::bundle::{Entry, Kind};

#[derive(Default)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub uploads: Vec<Upload>,
    pub remarks: Vec<String>,
    /// How the name of a feedback file has to begin, for Moodle to know whose it is.
    pub moodle_prefix: String,
}

impl Student {
    /// Two students may have one name, and in blind marking all do.
    pub fn name_and_id(&self) -> String {
        if self.id.is_empty() { self.name.clone() } else { format!("{} ({})", self.name, self.id) }
    }
}

pub struct Upload {
    /// With the path that the student gave it.
    pub entry: Entry,
    /// Where the platform tells, a later upload has a greater one.
    pub order: u64,
    pub late: bool,
}

/// The entries under one name at the top of the download, with that name taken off their paths.
pub struct Top<'a> {
    pub name: &'a str,
    pub entries: Vec<Entry>,
}

impl Top<'_> {
    pub fn is_folder(&self) -> bool {
        self.entries.iter().any(|entry| entry.kind == Kind::Folder || !entry.path.is_empty())
    }

    /// Its entries as uploads under another name, or (`None`) under none.
    pub fn uploads(&self, name: Option<&str>) -> impl Iterator<Item = Upload> {
        let entries = self.entries.iter().cloned().map(move |mut entry| {
            entry.path.splice(..0, name.filter(|name| !name.is_empty()).map(String::from));
            entry
        });
        let named = entries.filter(|entry| !entry.path.is_empty());
        named.map(|entry| Upload { entry, order: 0, late: false })
    }
}

/// By whatever tells one student from another.
pub type Students = BTreeMap<String, Student>;

pub fn enrol<'a>(students: &'a mut Students, key: &str, name: &str, id: &str) -> &'a mut Student {
    let new = || Student { name: name.into(), id: id.into(), ..Student::default() };
    students.entry(key.into()).or_insert_with(new)
}
