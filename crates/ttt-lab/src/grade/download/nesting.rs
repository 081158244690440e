//! Whether a folder or a zip is one student's, or holds several students' work.

use super::item::Item;
use super::label::Label;
use super::layout::{Layout, Platform};
use crate::grade::file_name;
use crate::text::listed;

/// How far below a folder its students are looked for.
const DEEPEST: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Student,
    Class,
}

/// How much of the download an item is.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    Part,
}

/// What one item shows by itself.
struct Signs<'a> {
    item: &'a Item,
    label: Label,
    extent: Extent,
    /// The names inside it that seem to be other people's.
    people: Vec<String>,
    holds_a_download: bool,
    /// There is a `ttt_logic.py` in it that is under no other person's name.
    has_own_engine: bool,
}

/// One for each of the items, which lie side by side.
pub fn holders(
    items: &[&Item],
    extent: Extent,
    chosen: Option<Layout>,
) -> Result<Vec<Holder>, String> {
    let signs: Vec<_> = items.iter().map(|item| Signs::of(item, extent, chosen)).collect();
    signs.iter().map(|own| own.holder(&signs)).collect()
}

impl<'a> Signs<'a> {
    fn of(item: &'a Item, extent: Extent, chosen: Option<Layout>) -> Self {
        let label = Label::of(&item.name);
        let mut signs = Self {
            item,
            label,
            extent,
            people: Vec::new(),
            holds_a_download: false,
            has_own_engine: false,
        };
        signs.search(item, chosen, DEEPEST);
        signs
    }

    fn search(&mut self, folder: &Item, chosen: Option<Layout>, depth_left: usize) {
        let contents = folder.contents();
        if let Some(platform) = Platform::of(&contents, chosen) {
            // A student's own file may be named as Canvas would by chance, but not several people's.
            let is_by_chance = platform.layout == Layout::Canvas
                && chosen.is_none()
                && contents.iter().all(|inner| self.label.is_same_person(&Label::of(&inner.name)));
            self.holds_a_download |= !is_by_chance;
            return;
        }
        let has_own_engine = contents.iter().any(|inner| file_name::is_engine(&inner.name));
        self.has_own_engine |= has_own_engine;
        for inner in &contents {
            let is_helper = has_own_engine && !inner.is_folder() && self.label != Label::Class;
            if is_helper && self.extent == Extent::Part {
                continue;
            }
            if self.is_someone_else(inner) {
                self.people.push(inner.name.clone());
                // It may yet be a course's name, with a platform's download inside.
                self.holds_a_download |= Platform::of(&inner.contents(), chosen)
                    .is_some_and(|platform| platform.layout != Layout::Canvas);
            } else if depth_left > 0 && (inner.is_folder() || inner.is_zip()) {
                self.search(inner, chosen, depth_left - 1);
            }
        }
    }

    fn is_someone_else(&self, inner: &Item) -> bool {
        let label = Label::of(&inner.name);
        match label {
            Label::Work => false,
            Label::Person(_) if self.label.is_same_person(&label) => false,
            Label::Person(_) if self.label == Label::Class && label.is_full_name() => {
                inner.is_folder() || inner.has_work()
            }
            Label::Person(_) => inner.has_work(),
            Label::Bare | Label::Class => {
                (self.extent == Extent::Whole || !self.may_be_a_student()) && inner.has_work()
            }
        }
    }

    fn may_be_a_student(&self) -> bool {
        matches!(self.label, Label::Person(_) | Label::Bare)
    }

    fn holds_full_names(&self) -> bool {
        self.people.iter().all(|name| Label::of(name).is_full_name())
    }

    fn holder(&self, all: &[Self]) -> Result<Holder, String> {
        let is_class = match self.people.len() {
            _ if self.holds_a_download => true,
            0 => false,
            1 if self.has_own_engine && !self.holds_full_names() => false,
            // A class's folder may hold the teacher's own.
            _ if self.extent == Extent::Whole && !self.label.is_full_name() => true,
            _ if self.has_own_engine => return Err(self.unclear()),
            _ if !self.may_be_a_student() => true,
            1 => self.is_a_class_of_one(all),
            _ if self.holds_full_names() || all.iter().all(Self::holds_several) => true,
            _ => return Err(self.unclear()),
        };
        if is_class {
            return Ok(Holder::Class);
        }
        if self.is_a_heap() {
            return Err(format!(
                "it cannot be told whose the {} files like ttt_logic.py in {} are. Give each its \
                 student's name. If they are one student's, say --layout by-hand.",
                self.item.named_engines(),
                self.item.name
            ));
        }
        Ok(Holder::Student)
    }

    fn holds_several(&self) -> bool {
        self.people.len() > 1 || self.holds_a_download
    }

    /// As `Jones/Cy Oh` is beside a larger class, and as `Bo Chan/noughts` is not.
    fn is_a_class_of_one(&self, all: &[Self]) -> bool {
        match self.extent {
            Extent::Whole => self.holds_full_names() || !self.label.is_full_name(),
            Extent::Part => {
                self.holds_full_names()
                    && !self.label.is_full_name()
                    && all.iter().any(Self::holds_several)
            }
        }
    }

    fn unclear(&self) -> String {
        format!(
            "it cannot be told whether {} is one student's, or holds the work of {}. Say which with \
             --layout by-hand or --layout sections.",
            self.item.name,
            listed(&self.people, 3)
        )
    }

    /// As a shared drive makes of a class's files, which all have one name.
    fn is_a_heap(&self) -> bool {
        let most_of_one_student = match (&self.label, self.extent) {
            (Label::Work, _) | (Label::Class, Extent::Whole) => 1,
            (Label::Class, Extent::Part) | (_, Extent::Whole) => 2,
            (_, Extent::Part) => usize::MAX,
        };
        self.item.named_engines() > most_of_one_student
    }
}
