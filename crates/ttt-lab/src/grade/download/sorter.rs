//! Walks a download, and sorts what it holds into submissions.

use std::io;
use std::path::{Path, PathBuf};

use super::by_hand::{self, ByHand};
use super::entry::Entry;
use super::error::{Error, MAX_FOLDERS_ABOVE_A_STUDENT};
use super::item::Item;
use super::nesting::{Extent, Holder, Nesting};
use super::platforms;
use super::submission::Submission;
use crate::grade::file_name;
use crate::grade::layout::DownloadLayout;
use crate::text::listed;

const MAX_FILES_NAMED: usize = 3;

#[derive(Default)]
pub struct Download {
    /// One batch for each platform's download found inside, and a last for the work added by hand. None is empty.
    pub batches: Vec<Batch>,
    /// The paths that belong to no student.
    pub strays: Vec<String>,
}

/// A part of a download whose submissions share one layout. It is unrelated to a section of the class.
pub struct Batch {
    /// The download, and the folders and zips within it that lead here.
    pub path: PathBuf,
    pub submissions: Vec<Submission>,
}

/// A zip, a folder or one Python file that the teacher has named, with the files in it listed.
pub struct OpenedDownload<'a> {
    path: &'a Path,
    /// The folder or zip that the entries' paths begin from.
    top: &'a Path,
    entries: Vec<Entry>,
}

impl<'a> OpenedDownload<'a> {
    pub fn open(path: &'a Path) -> io::Result<Self> {
        if file_name::python_stem(&path.to_string_lossy()).is_some() && path.is_file() {
            let top = path.parent().unwrap_or(path);
            return Ok(Self { path, top, entries: vec![Entry::alone(path)?] });
        }
        Ok(Self { path, top: path, entries: Entry::all_in(path)? })
    }

    /// Sorts the files into submissions, by the `chosen` layout if the teacher has named one.
    /// `is_listed` tells whether a name is that of somebody in the class.
    pub fn sort(
        self,
        chosen: Option<DownloadLayout>,
        is_listed: &dyn Fn(&str) -> bool,
    ) -> Result<Download, Error> {
        let mut sorter = Sorter {
            top: self.top,
            nesting: Nesting { chosen, is_listed },
            download: Download::default(),
            by_hand: ByHand::default(),
        };
        let whole = FolderPath { folders: Vec::new(), extent: Extent::Whole };
        sorter.sort_folder(&Item::all_of(&self.entries), &whole)?;
        let Sorter { mut download, by_hand, .. } = sorter;
        download.batches.push(Batch { path: self.path.into(), submissions: by_hand.finish() });
        download.batches.retain(|batch| !batch.submissions.is_empty());
        if download.batches.is_empty() { Err(Error::NoStudent) } else { Ok(download) }
    }
}

struct Sorter<'a> {
    top: &'a Path,
    nesting: Nesting<'a>,
    download: Download,
    by_hand: ByHand,
}

/// Where in a download some items lie.
#[derive(Clone)]
struct FolderPath {
    folders: Vec<String>,
    /// `Whole` while the items are all that the download holds, apart from strays and the folders that wrap them.
    extent: Extent,
}

impl FolderPath {
    /// Returns an item's path within the download.
    fn path_of(&self, item: &Item) -> String {
        [&self.folders[..], std::slice::from_ref(&item.name)].concat().join("/")
    }
}

impl Sorter<'_> {
    fn sort_folder(&mut self, items: &[Item], location: &FolderPath) -> Result<(), Error> {
        if let Some(path) = items.iter().find_map(Item::escaping_path) {
            return Err(Error::EscapingPath(path));
        }
        if location.folders.len() > MAX_FOLDERS_ABOVE_A_STUDENT {
            return Err(Error::TooDeep);
        }
        let Some(platform) = platforms::detect(items, self.nesting.chosen) else {
            return self.sort_by_hand(&items.iter().collect::<Vec<_>>(), location);
        };
        let (claimed, unclaimed): (Vec<_>, _) = items.iter().partition(|it| (platform.claims)(it));
        let path = self.full_path(location);
        let mut submissions = (platform.submissions)(&claimed)?;
        for submission in &mut submissions {
            submission.path = path.join(&submission.item_name).display().to_string();
        }
        self.download.batches.push(Batch { path, submissions });
        self.sort_by_hand(&unclaimed, &FolderPath { extent: Extent::Part, ..location.clone() })
    }

    /// Sorts items that no platform has named. Each is a stray, one student's work, or a folder to sort in its turn.
    fn sort_by_hand(&mut self, items: &[&Item], location: &FolderPath) -> Result<(), Error> {
        let (named, strays): (Vec<&Item>, Vec<&Item>) =
            items.iter().partition(|item| by_hand::student_of(item).is_some());
        refuse_nameless_work(&strays, location)?;
        self.download.strays.extend(strays.iter().map(|item| location.path_of(item)));

        let extent = if named.len() == 1 { location.extent } else { Extent::Part };
        for (item, holder) in named.iter().zip(self.holders(&named, location, extent)?) {
            match (holder, by_hand::student_of(item)) {
                (Holder::Student, Some(student)) => {
                    let folder = self.full_path(location);
                    let top_name = self.top.iter().next_back().and_then(|name| name.to_str());
                    let mut folders =
                        top_name.into_iter().chain(location.folders.iter().map(String::as_str));
                    let submission = self.by_hand.add(item, student, &location.folders.join("/"));
                    submission.path = folder.join(&item.name).display().to_string();
                    submission.is_late = folders.any(file_name::is_late_folder);
                }
                _ => {
                    let folders =
                        [&location.folders[..], std::slice::from_ref(&item.name)].concat();
                    self.sort_folder(&item.contents(), &FolderPath { folders, extent })?;
                }
            }
        }
        Ok(())
    }

    fn full_path(&self, location: &FolderPath) -> PathBuf {
        location.folders.iter().fold(self.top.into(), |path: PathBuf, folder| path.join(folder))
    }

    /// Decides whether each item is one student's or holds several students' work. If the teacher has chosen `ByHand`
    /// or `Sections`, only a section or a folder that wraps the whole download can hold several.
    /// `extent` is that of each item, whereas `location.extent` is that of all of them together.
    fn holders(
        &self,
        items: &[&Item],
        location: &FolderPath,
        extent: Extent,
    ) -> Result<Vec<Holder>, Error> {
        let are_sections = match self.nesting.chosen {
            Some(DownloadLayout::ByHand) => false,
            Some(DownloadLayout::Sections) => location.extent == Extent::Whole,
            _ => return self.nesting.holders(items, extent),
        };
        let holder = |item: &&Item| {
            let contents = item.contents();
            let has_handout_file = contents.iter().any(|it| file_name::is_from_handout(&it.name));
            let may_hold_students = are_sections || extent == Extent::Whole;
            if may_hold_students && !has_handout_file && !contents.is_empty() {
                Holder::Class
            } else {
                Holder::Student
            }
        };
        Ok(items.iter().map(holder).collect())
    }
}

/// Refuses several engines that are named for no student. One alone may be the teacher's own.
fn refuse_nameless_work(strays: &[&Item], location: &FolderPath) -> Result<(), Error> {
    let nameless = strays.iter().filter(|item| file_name::is_engine(&item.name));
    let paths: Vec<_> = nameless.map(|item| location.path_of(item)).collect();
    if paths.len() > 1 {
        return Err(Error::NamelessFiles(listed(paths, MAX_FILES_NAMED)));
    }
    Ok(())
}
