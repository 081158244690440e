//! What the solver needs of a game.

use crate::search::{MoveCode, Searchable};

/// What the player to move is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The mover wants a win.
    Attacker,
    /// The mover wants anything but a loss.
    Defender,
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// A game that the solver can work on.
pub trait Provable: Searchable {
    /// Returns a number that is equal for positions that play alike. An exact one must fit in 59 bits,
    /// since the solver mixes its question into the other five. A well-mixed hash may use all 64.
    fn key(&self) -> u64;

    /// Tells whether every move of this position is to be proved, however many steps that takes.
    fn is_always_solved(&self) -> bool;

    /// Tells whether the mover gets what their role is after, if that shows without a search. Otherwise
    /// adds the moves worth trying. It is asked only of a game that goes on, with no win in one.
    fn survey(&self, role: Role, candidates: &mut Candidates) -> Option<bool>;
}

/// The moves still to be tried, in every position on the way down.
#[derive(Default)]
pub struct Candidates(Vec<(i16, MoveCode)>);

impl Candidates {
    /// Adds a move to try. One with more promise is tried sooner.
    #[inline]
    pub fn add(&mut self, code: MoveCode, promise: i16) {
        self.0.push((promise, code));
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// Takes out the most promising move of the deepest position. The first `older` entries are earlier positions'.
    #[inline]
    pub(super) fn take_best(&mut self, older: usize) -> Option<MoveCode> {
        let best = (older..self.0.len()).max_by_key(|&place| self.0[place].0)?;
        Some(self.0.swap_remove(best).1)
    }

    pub(super) fn keep_first(&mut self, count: usize) {
        self.0.truncate(count);
    }
}
