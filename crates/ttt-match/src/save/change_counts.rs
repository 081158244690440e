//! The state file's `copies`: how many of each copy's changes the file holds.
//! A copy is one running instance of the game.

use super::object::{Damaged, Object};

/// How many copies the file keeps a count for. One more evicts the oldest.
const MAX_COPIES: usize = 16;

/// A random name for one run of the program, or one visit to the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyId(pub u32);

#[derive(Clone, Copy, Debug)]
struct Count {
    copy: CopyId,
    changes: u32,
}

#[derive(Clone, Debug, Default)]
pub struct ChangeCounts {
    /// How many copies have been evicted from the front of `recent`.
    pub forgotten: u32,
    /// The latest copies' counts, in the order in which those copies first wrote.
    recent: Vec<Count>,
}

impl ChangeCounts {
    pub fn read(copies: &Object) -> Result<Self, Damaged> {
        let mut recent = Vec::new();
        for count in copies.get_or_default::<Vec<Object>>("recent")? {
            let copy = CopyId(count.get_or_default("id")?);
            recent.push(Count { copy, changes: count.get_or_default("changes")? });
        }
        Ok(Self { forgotten: copies.get_or_default("forgotten")?, recent })
    }

    pub fn write(&self, mut copies: Object) -> Object {
        let stored = copies.inner_list("recent");
        let mut recent = Vec::new();
        for count in &self.recent {
            let mut object = Object::find_or_new(&stored, "id", count.copy.0);
            object.set("changes", &count.changes);
            recent.push(object);
        }
        copies.set("forgotten", &self.forgotten);
        copies.set("recent", &recent);
        copies
    }

    pub fn is_empty(&self) -> bool {
        self.recent.is_empty()
    }

    pub fn of(&self, copy: CopyId) -> Option<u32> {
        Some(self.recent[self.index_of(copy)?].changes)
    }

    /// Counts the other copies that had ever written before `copy` first did.
    pub fn copies_before(&self, copy: CopyId) -> Option<u32> {
        Some(self.forgotten.saturating_add(self.index_of(copy)? as u32))
    }

    pub fn set(&mut self, copy: CopyId, changes: u32) {
        if let Some(index) = self.index_of(copy) {
            self.recent[index].changes = changes;
            return;
        }
        self.recent.push(Count { copy, changes });
        if self.recent.len() > MAX_COPIES {
            self.recent.remove(0);
            self.forgotten = self.forgotten.saturating_add(1);
        }
    }

    fn index_of(&self, copy: CopyId) -> Option<usize> {
        self.recent.iter().position(|count| count.copy == copy)
    }
}
