//! Numbers by which the page's scripts know controls.

use ttt_match::Target;

/// The targets that the page has been told of. A target's number is its index, and never changes.
#[derive(Debug, Default)]
pub struct Handles(Vec<Target>);

impl Handles {
    /// Returns a target's number, and gives it one if it has none yet.
    pub fn of(&mut self, target: Target) -> usize {
        self.0.iter().position(|&known| known == target).unwrap_or_else(|| {
            self.0.push(target);
            self.0.len() - 1
        })
    }

    /// Returns the target that has a number.
    pub fn target(&self, handle: usize) -> Option<Target> {
        self.0.get(handle).copied()
    }
}
