//! An exact solver that runs a slice at a time, by counted steps.
//!
//! It asks one question, depth first: can this side force a win? The answers for both sides tell a
//! win, a draw and a loss apart.

mod provable;
mod table;
mod walk;

use ttt_engine::Outcome;

use crate::square::Square;
pub use provable::{Candidates, Provable, Role};
use walk::Walk;

/// Proves what the moves of one position lead to. What it learns from one serves the others.
pub struct Solver(Box<dyn AnyWalk>);

impl Solver {
    pub(crate) fn new(game: impl Provable) -> Self {
        Self(Box::new(Walk::new(game)))
    }

    /// Whether the position is one that is promised an exact answer, whatever that takes.
    pub(crate) fn is_within_reach(&self) -> bool {
        self.0.is_within_reach()
    }

    /// Turns to a legal move, and drops the one before if that is unfinished.
    pub(crate) fn begin(&mut self, square: Square) {
        self.0.begin(square);
    }

    /// Looks at up to `steps` more positions. Gives the move's end for its player, once it is proved.
    pub(crate) fn go_on(&mut self, steps: u32) -> Option<Outcome> {
        self.0.go_on(steps)
    }

    /// How many positions it has looked at.
    pub(crate) fn steps(&self) -> u32 {
        self.0.steps()
    }
}

/// A walk, whatever its game.
trait AnyWalk: Send {
    fn is_within_reach(&self) -> bool;
    fn begin(&mut self, square: Square);
    fn go_on(&mut self, steps: u32) -> Option<Outcome>;
    fn steps(&self) -> u32;
}
