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
    /// Returns a key that is equal for positions that play alike. A key that encodes the position exactly must
    /// fit in 59 bits, since `Question` uses the other five. A well-mixed hash may use all 64.
    fn key(&self) -> u64;

    /// Tells whether this position is small enough that every move is to be proved, whatever the budget of steps.
    fn must_be_solved(&self) -> bool;

    /// Tells whether the mover achieves the aim of `role`, if that is clear without a search. Otherwise adds the
    /// moves worth trying, and returns `None`. It is called only on a game that goes on, with no win in one.
    fn settle_or_add_candidates(&self, role: Role, candidates: &mut Candidates) -> Option<bool>;
}

/// A stack of the moves still to be tried, each with its priority, for every position on the solver's path.
#[derive(Default)]
pub struct Candidates(Vec<(i16, MoveCode)>);

impl Candidates {
    /// Adds a move to try. One with a higher priority is tried sooner.
    #[inline]
    pub fn add(&mut self, code: MoveCode, priority: i16) {
        self.0.push((priority, code));
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// Takes out the move of highest priority in the deepest position, whose entries begin at index `first`.
    #[inline]
    pub(super) fn take_best(&mut self, first: usize) -> Option<MoveCode> {
        let best = (first..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        Some(self.0.swap_remove(best).1)
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }
}
