//! Numbers by which the page's scripts know controls.

use ttt_match::Target;

/// A target keeps its number.
#[derive(Debug, Default)]
pub struct Handles(Vec<Target>);

impl Handles {
    /// A target's number.
    pub fn of(&mut self, target: Target) -> usize {
        self.0.iter().position(|&known| known == target).unwrap_or_else(|| {
            self.0.push(target);
            self.0.len() - 1
        })
    }

    /// The target that has a number.
    pub fn target(&self, handle: usize) -> Option<Target> {
        self.0.get(handle).copied()
    }
}
