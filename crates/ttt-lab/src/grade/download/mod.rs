//! From one download to its submissions.
//!
//! Each `entry` is a file, and an `item` is a file or a folder with its entries. A folder's items
//! may have a platform's `layout`. For any others, `nesting` tells sections from students.

mod autolab;
mod blackboard;
mod brightspace;
mod by_hand;
mod canvas;
mod entry;
mod gradescope;
mod ilias;
mod item;
mod label;
mod layout;
mod moodle;
mod nesting;

use std::path::Path;

pub use entry::{Entry, Kind, is_clutter};
use item::Item;
pub use label::Label;
pub use layout::Layout;
use layout::Platform;
use nesting::{Extent, Holder};

use super::file_name;
use super::submission::Submission;
use crate::text::listed;

/// A zip can hold itself.
const MOST_FOLDERS_ABOVE_A_STUDENT: usize = 20;

#[derive(Default)]
pub struct Download {
    /// Each platform's download within it, and then all that was added by hand. None is empty.
    pub sections: Vec<Section>,
    /// The paths that belong to no student.
    pub strays: Vec<String>,
}

/// Submissions that have one layout.
pub struct Section {
    /// The folders and zips that lead to it from the top of the download.
    pub folders: Vec<String>,
    pub submissions: Vec<Submission>,
}

impl Download {
    /// It is a zip, a folder, or one Python file that is named for its student.
    pub fn read(path: &Path, chosen: Option<Layout>) -> Result<Self, String> {
        let shown = path.display();
        let is_python = file_name::python_stem(&path.to_string_lossy()).is_some() && path.is_file();
        let entries =
            if is_python { Entry::alone(path).map(|it| vec![it]) } else { Entry::all_in(path) };
        let entries = entries.map_err(|cause| {
            format!("cannot read {shown}: {cause}. Give the class's zip or folder.")
        })?;
        let sorter = Sorter { chosen, download: Self::default(), by_hand: Vec::new() };
        sorter.sort(&entries).map_err(|cause| format!("cannot grade {shown}: {cause}"))
    }
}

struct Sorter {
    chosen: Option<Layout>,
    download: Download,
    by_hand: Vec<Submission>,
}

/// Where in a download some items lie.
#[derive(Clone)]
struct Place {
    folders: Vec<String>,
    /// Of the innermost folder.
    extent: Extent,
}

impl Place {
    fn path_of(&self, item: &Item) -> String {
        [&self.folders[..], std::slice::from_ref(&item.name)].concat().join("/")
    }
}

impl Sorter {
    fn sort(mut self, entries: &[Entry]) -> Result<Download, String> {
        let top = Place { folders: Vec::new(), extent: Extent::Whole };
        self.sort_folder(&Item::all_of(entries), &top)?;
        by_hand::tell_apart(&mut self.by_hand);
        let mut download = self.download;
        download.sections.push(Section { folders: Vec::new(), submissions: self.by_hand });
        download.sections.retain(|section| !section.submissions.is_empty());
        if download.sections.is_empty() {
            return Err("it holds no folder, zip or .py file that is named for a student. \
                        Give a late file its student's name. For one's own file, use `check`."
                .into());
        }
        Ok(download)
    }

    fn sort_folder(&mut self, items: &[Item], place: &Place) -> Result<(), String> {
        if let Some(path) = items.iter().find_map(Item::escape) {
            return Err(format!("{path} would unpack outside its folder, so it is refused."));
        }
        if place.folders.len() > MOST_FOLDERS_ABOVE_A_STUDENT {
            return Err(format!("its folders go more than {MOST_FOLDERS_ABOVE_A_STUDENT} deep."));
        }
        let Some(platform) = Platform::of(items, self.chosen) else {
            return self.sort_by_hand(&items.iter().collect::<Vec<_>>(), place);
        };
        let (claimed, added): (Vec<_>, _) = items.iter().partition(|it| (platform.claims)(it));
        let submissions = (platform.submissions)(&claimed)?;
        self.download.sections.push(Section { folders: place.folders.clone(), submissions });
        self.sort_by_hand(&added, &Place { extent: Extent::Part, ..place.clone() })
    }

    fn sort_by_hand(&mut self, items: &[&Item], place: &Place) -> Result<(), String> {
        let (named, strays): (Vec<&Item>, Vec<&Item>) =
            items.iter().partition(|item| by_hand::student_of(item).is_some());
        refuse_nameless_work(&strays, place)?;
        self.download.strays.extend(strays.iter().map(|item| place.path_of(item)));

        let extent = if named.len() == 1 { place.extent } else { Extent::Part };
        for (item, holder) in named.iter().zip(self.holders(&named, place, extent)?) {
            match (holder, by_hand::student_of(item)) {
                (Holder::Student, Some(student)) => {
                    by_hand::add(&mut self.by_hand, item, student, &place.folders.join("/"));
                }
                _ => {
                    let folders = [&place.folders[..], std::slice::from_ref(&item.name)].concat();
                    self.sort_folder(&item.contents(), &Place { folders, extent })?;
                }
            }
        }
        Ok(())
    }

    fn holders(
        &self,
        items: &[&Item],
        place: &Place,
        extent: Extent,
    ) -> Result<Vec<Holder>, String> {
        let are_sections = match self.chosen {
            Some(Layout::ByHand) => false,
            Some(Layout::Sections) => place.extent == Extent::Whole,
            _ => return nesting::holders(items, extent, self.chosen),
        };
        let holder = |item: &&Item| {
            let contents = item.contents();
            let is_own_work = contents.iter().any(|it| file_name::is_from_handout(&it.name));
            let may_hold_students = are_sections || extent == Extent::Whole;
            if may_hold_students && !is_own_work && !contents.is_empty() {
                Holder::Class
            } else {
                Holder::Student
            }
        };
        Ok(items.iter().map(holder).collect())
    }
}

/// One alone may be the teacher's own, and is only named among the strays.
fn refuse_nameless_work(strays: &[&Item], place: &Place) -> Result<(), String> {
    let nameless = strays.iter().filter(|item| file_name::is_engine(&item.name));
    let paths: Vec<_> = nameless.map(|item| place.path_of(item)).collect();
    if paths.len() > 1 {
        let paths = listed(paths, 3);
        return Err(format!("it cannot be told who wrote {paths}. Give each its student's name."));
    }
    Ok(())
}
