//! Sorts a download's entries by student.

use std::collections::BTreeMap;

use super::bundle::{Bundle, Entry, Kind};
use super::naming::{self, Layout};
use super::student::{Student, Students, Top, Upload, enrol};
use super::{blackboard, engine, unpack};

pub struct Roster {
    pub layout: Layout,
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The names at the top of the download that belong to no student.
    pub strays: Vec<String>,
}

impl Roster {
    pub fn of(download: &Bundle) -> Result<Self, String> {
        let tops = tops(download)?;
        let layout = Layout::of(&Vec::from_iter(tops.iter().map(|top| top.name)));
        let mut students = Students::new();
        let strays: Vec<&Top> = match layout {
            Layout::Moodle => {
                tops.iter().filter(|top| moodle(top, &mut students).is_none()).collect()
            }
            Layout::Canvas => {
                tops.iter().filter(|top| canvas(top, &mut students).is_none()).collect()
            }
            Layout::ByHand => {
                tops.iter().filter(|top| by_hand(top, &mut students).is_none()).collect()
            }
            Layout::Blackboard => blackboard::sort(&tops, download, &mut students),
        };
        if students.is_empty() {
            return Err(
                "it holds no student's folder, zip or .py file. For one file, use `check`.".into(),
            );
        }
        let mut students: Vec<_> = students.into_values().collect();
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        Ok(Self { layout, students, strays: strays.iter().map(|top| top.name.into()).collect() })
    }
}

/// Looks inside the folder that zipping a download again puts around it.
fn tops(download: &Bundle) -> Result<Vec<Top<'_>>, String> {
    for depth in 0.. {
        let mut by_name = BTreeMap::<&str, Vec<Entry>>::new();
        for entry in &download.entries {
            let Some(name) = entry.path.get(depth) else { continue };
            let mut inner = entry.clone();
            inner.path.truncate(depth + 1);
            if inner.escapes() {
                return Err(format!(
                    "{} would unpack outside its folder, so it is refused.",
                    entry.shown()
                ));
            } else if !inner.path.iter().any(|part| unpack::is_clutter(part)) {
                inner.path = entry.path[depth + 1..].into();
                by_name.entry(name).or_default().push(inner);
            }
        }
        let tops: Vec<_> =
            by_name.into_iter().map(|(name, entries)| Top { name, entries }).collect();
        let is_own_work =
            |entry: &Entry| matches!(&entry.path[..], [file] if engine::is_lab_file(file));
        let is_wrapper = |top: &Top| {
            let has_more = top.entries.iter().any(|entry| !entry.path.is_empty());
            has_more && naming::moodle(top.name).is_none() && !top.entries.iter().any(is_own_work)
        };
        if !matches!(&tops[..], [only] if is_wrapper(only)) {
            return Ok(tops);
        }
    }
    unreachable!("every path has an end")
}

fn moodle(top: &Top, students: &mut Students) -> Option<()> {
    let found = naming::moodle(top.name)?;
    let student = enrol(students, found.id, found.student, found.id);
    student.uploads.extend(top.uploads(found.file));
    let ending = match found.file {
        None => "/",
        Some("") => "_/",
        Some(_) => "_",
    };
    student.moodle_prefix = format!("{}_{}_assignsubmission_file{ending}", found.student, found.id);
    Some(())
}

fn canvas(top: &Top, students: &mut Students) -> Option<()> {
    let found = naming::canvas(top.name)?;
    let uploads = top.uploads(Some(found.file));
    let dated =
        uploads.map(|upload| Upload { order: found.attachment, late: found.late, ..upload });
    enrol(students, found.id, found.student, found.id).uploads.extend(dated);
    Some(())
}

fn by_hand(top: &Top, students: &mut Students) -> Option<()> {
    let is_link = top.entries.iter().any(|entry| entry.kind == Kind::Other);
    if top.is_folder() {
        enrol(students, top.name, top.name, "").uploads.extend(top.uploads(None));
        return Some(());
    }
    let is_work =
        |(_, ending): &(&str, &str)| ["py", "zip"].contains(&ending.to_lowercase().as_str());
    let name = top.name.rsplit_once('.').filter(is_work).map(|(name, _)| name);
    let name = name.or(is_link.then_some(top.name)).filter(|_| !engine::is_lab_file(top.name))?;
    enrol(students, name, name, "").uploads.extend(top.uploads(Some(top.name)));
    Some(())
}
