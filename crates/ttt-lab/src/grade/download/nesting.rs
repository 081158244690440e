//! Decides whether a folder or a zip is one student's, or holds several students' work.
//!
//! The class list decides where it knows the names. Otherwise there are three clues: whether the folder's name or the
//! names inside look more like a person's, what most sibling folders are, and whether it has an engine of its own.
//! A folder with several pieces of work is generally refused if the clues disagree, or if there are none.

use super::by_hand;
use super::error::Error;
use super::item::Item;
use super::platforms;
use crate::grade::layout::DownloadLayout;
use crate::grade::{file_name, name};
use crate::text::listed;

/// How many levels of folders and zips are searched for a folder's students.
const MAX_SEARCH_DEPTH: usize = 6;
/// A folder with more pieces of work than this does not hold one student's drafts.
const MAX_DRAFTS: usize = 4;

/// Whose work a folder holds: one student's, or several students' (`Class`, even if they are only a part of it).
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Student,
    Class,
}

/// Whether an item is the whole download, or lies beside others.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    Part,
}

pub struct Nesting<'a> {
    /// The layout that the teacher gave with `--layout`.
    pub chosen: Option<DownloadLayout>,
    /// Tells whether a name is that of somebody in the class.
    pub is_listed: &'a dyn Fn(&str) -> bool,
}

/// What one item holds.
#[derive(Default)]
struct Inside {
    /// The names of the separate pieces of work, which may be drafts or other people's.
    pieces: Vec<String>,
    has_platforms_download: bool,
    /// There is a `ttt_logic.py` that lies in none of the pieces.
    has_own_engine: bool,
}

/// An item that is named for somebody. It may also be a zip, or a file with nothing inside.
struct Folder<'a> {
    item: &'a Item,
    name: &'a str,
    inside: Inside,
    /// What the class list or a platform's names prove the folder to be.
    proved: Option<Holder>,
}

impl Nesting<'_> {
    /// Decides whose each item is. The items lie side by side in one folder.
    pub fn holders(&self, items: &[&Item], extent: Extent) -> Result<Vec<Holder>, Error> {
        let folders: Vec<_> = items.iter().map(|item| self.folder(item)).collect();
        let is_majority = |holder: &Holder| {
            2 * folders.iter().filter(|it| it.first_guess() == *holder).count() > folders.len()
        };
        let majority = [Holder::Student, Holder::Class].into_iter().find(is_majority);
        folders.iter().map(|folder| folder.holder(majority, extent)).collect()
    }

    fn folder<'i>(&self, item: &'i Item) -> Folder<'i> {
        let name = by_hand::student_of(item).unwrap_or(&item.name);
        let inside = self.look_inside(item, name, MAX_SEARCH_DEPTH);
        let listed_inside = inside.pieces.iter().filter(|piece| (self.is_listed)(piece)).count();
        let proved = if inside.has_platforms_download {
            Some(Holder::Class)
        } else if (self.is_listed)(name) {
            // A folder named for one listed person, but holding work of several, is taken for a tutor's.
            let is_tutors_folder = listed_inside > 1 && !inside.has_own_engine;
            Some(if is_tutors_folder { Holder::Class } else { Holder::Student })
        } else {
            let holds_late_work = file_name::is_late_folder(name) && !inside.pieces.is_empty();
            (listed_inside > 0 || holds_late_work).then_some(Holder::Class)
        };
        Folder { item, name, inside, proved }
    }

    /// Finds the pieces of work in a folder. `owner` is the name of the outermost folder, whose holder is in question.
    fn look_inside(&self, folder: &Item, owner: &str, depth_left: usize) -> Inside {
        let mut inside = Inside::default();
        if depth_left == 0 {
            return inside;
        }
        let contents = folder.contents();
        if self.is_platforms_download(&contents) {
            return Inside { has_platforms_download: true, ..inside };
        }
        let has_engine = contents.iter().any(|inner| file_name::is_engine(&inner.name));
        inside.has_own_engine = has_engine;
        for inner in &contents {
            let Some(name) = by_hand::student_of(inner) else { continue };
            // A file beside an engine belongs with that engine, unless it has a person's full name.
            let is_helper = has_engine && !inner.is_folder() && !name::is_full_name(name);
            let below = self.look_inside(inner, owner, depth_left - 1);
            inside.has_platforms_download |= below.has_platforms_download;
            let is_listed = (self.is_listed)(name);
            let leads_to_others =
                below.pieces.len() > 1 || below.pieces.iter().any(|piece| (self.is_listed)(piece));
            if names_only_owner(name, owner) {
                inside.has_own_engine |= below.has_own_engine;
                inside.pieces.extend(below.pieces);
            } else if leads_to_others && !is_listed {
                // A folder such as `Section A` is no piece of work itself, and an engine in it is not the owner's.
                inside.pieces.extend(below.pieces);
            } else if is_listed || (inner.has_work() && !is_helper) {
                inside.pieces.push(name.into());
            }
        }
        inside
    }

    /// Tells whether items are a platform's download. One student's file may be named as Canvas or ILIAS
    /// would by chance, so those two count only with several submissions or a team's, or if the teacher chose them.
    fn is_platforms_download(&self, items: &[Item]) -> bool {
        let Some(platform) = platforms::detect(items, self.chosen) else { return false };
        if self.chosen.is_some()
            || !matches!(platform.layout, DownloadLayout::Canvas | DownloadLayout::Ilias)
        {
            return true;
        }
        let claimed: Vec<_> = items.iter().filter(|item| (platform.claims)(item)).collect();
        let submissions = (platform.submissions)(&claimed).unwrap_or_default();
        submissions.len() > 1 || submissions.iter().any(|it| it.team.is_some())
    }
}

/// Tells whether an inner name means nobody but the owner, as `Lab 1` and `ann_ttt_logic` do inside `Ann Lee`.
fn names_only_owner(inner: &str, owner: &str) -> bool {
    let (words, owners_words) = (name::personal_words(inner), name::personal_words(owner));
    let repeats_owner = !words.is_empty() && words.iter().all(|word| owners_words.contains(word));
    name::is_only_about_lab(inner) || (repeats_owner && !name::has_digit(inner))
}

impl Folder<'_> {
    /// Guesses whose the folder is without regard to its siblings. These guesses make up the siblings' majority.
    fn first_guess(&self) -> Holder {
        self.proved.unwrap_or(match self.inside.pieces.len() {
            0 => Holder::Student,
            _ if self.inside.has_own_engine => Holder::Student,
            1 => self.by_names().unwrap_or(Holder::Student),
            _ => Holder::Class,
        })
    }

    /// Returns `Student` if the folder's name is more like a person's than the names inside, and `Class` if less.
    fn by_names(&self) -> Option<Holder> {
        let person_likeness = |name: &str| match name::personal_words(name).len() {
            0 => 0,
            _ if name::is_full_name(name) => 2,
            _ => 1,
        };
        let inner = self.inside.pieces.iter().map(|piece| person_likeness(piece)).min()?;
        match person_likeness(self.name).cmp(&inner) {
            std::cmp::Ordering::Greater => Some(Holder::Student),
            std::cmp::Ordering::Less => Some(Holder::Class),
            std::cmp::Ordering::Equal => None,
        }
    }

    /// Decides whose the folder is. `majority` is the first guess that more than half of the folders share.
    fn holder(&self, majority: Option<Holder>, extent: Extent) -> Result<Holder, Error> {
        if let Some(proved) = self.proved {
            return Ok(proved);
        }
        let Inside { pieces, has_own_engine, .. } = &self.inside;
        // A download's only folder may just wrap the class's work, and an engine in it may be the teacher's own.
        let may_be_a_wrapper = extent == Extent::Whole && !name::is_full_name(self.name);
        let clues = [self.by_names(), majority, has_own_engine.then_some(Holder::Student)];
        let says = |holder| clues.contains(&Some(holder));
        let is_class = match pieces.len() {
            0 => false,
            1 if may_be_a_wrapper => !has_own_engine || says(Holder::Class),
            1 => says(Holder::Class) && !says(Holder::Student),
            _ if may_be_a_wrapper => true,
            count if count > MAX_DRAFTS && !has_own_engine => true,
            _ if says(Holder::Class) != says(Holder::Student) => says(Holder::Class),
            _ => {
                let (folder, pieces) = (self.item.name.clone(), listed(pieces, 3));
                return Err(Error::StudentOrClass { folder, pieces });
            }
        };
        if is_class {
            return Ok(Holder::Class);
        }
        self.refuse_too_many_engines(extent)?;
        Ok(Holder::Student)
    }

    /// Refuses a folder with too many engines for one student. A shared drive collects a whole class's files
    /// in this way, as `ttt_logic.py`, `ttt_logic (1).py` and so on.
    fn refuse_too_many_engines(&self, extent: Extent) -> Result<(), Error> {
        // The more surely the folder is one student's, the more of its engines may be drafts.
        let max_engines = match extent {
            _ if name::is_only_about_lab(self.name) => 1,
            Extent::Whole => 2,
            Extent::Part if name::is_full_name(self.name) => usize::MAX,
            Extent::Part => MAX_DRAFTS,
        };
        match self.item.count_named_engines() {
            count if count <= max_engines => Ok(()),
            count => Err(Error::HeapOfEngines { count, folder: self.item.name.clone() }),
        }
    }
}
