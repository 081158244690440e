//! The saved match, with the command-line flags that overrule its options, and the changes that are still to be stored.

use super::options::{Options, Setting};
use super::saved_match::{Change, SavedMatch};

pub struct Ledger {
    saved: SavedMatch,
    flags: Vec<Setting>,
    changes: Vec<Change>,
    /// Draws the stamps of games and the tags of links. It does not use the computer's seed, since two
    /// running copies may share that.
    random: fastrand::Rng,
}

impl Ledger {
    pub fn new(saved: SavedMatch, flags: Vec<Setting>, entropy: u64) -> Self {
        Self { saved, flags, changes: Vec::new(), random: fastrand::Rng::with_seed(entropy) }
    }

    pub fn saved(&self) -> &SavedMatch {
        &self.saved
    }

    /// Returns the options of the player's own games: the saved ones, with the flags laid over them.
    pub fn options(&self) -> Options {
        self.flags.iter().copied().fold(self.saved.options, Options::with)
    }

    /// Records the player's choice of an option, which from then on overrules any flag for it.
    pub fn set(&mut self, setting: Setting) {
        self.flags.retain(|flag| !flag.is_same_option(setting));
        self.record(Change::Set(setting));
    }

    pub fn record(&mut self, change: Change) {
        self.saved.apply(&change);
        self.changes.push(change);
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Adopts a saved match into which every copy's changes have been merged, and returns the previous one.
    pub fn replace(&mut self, saved: SavedMatch) -> SavedMatch {
        std::mem::replace(&mut self.saved, saved)
    }

    pub fn random_number(&mut self) -> u32 {
        self.random.u32(..)
    }
}
