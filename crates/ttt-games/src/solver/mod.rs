//! An exact solver that runs a slice at a time, by counted steps.
//!
//! It asks one question, depth first: can this side force a win? The answers for both sides tell a
//! win, a draw and a loss apart.

mod lengths;
mod proofs;
mod provable;
mod table;
mod walk;

use ttt_engine::Outcome;

use crate::square::Square;
pub use lengths::Lengths;
pub use proofs::Proofs;
pub use provable::{Candidates, Provable, Role};
pub use walk::Ask;
use walk::{AnyWalk, Walk};

/// The solver's steps in one slice. They take under a millisecond, or a few milliseconds on a phone.
const STEPS_A_SLICE: u32 = 2_000;

/// Proves what the moves of one position lead to. Positions that are proved for one move are reused for the next.
pub struct Solver(Box<dyn AnyWalk>);

impl Solver {
    pub(crate) fn new(game: impl Provable) -> Self {
        Self(Box::new(Walk::new(game)))
    }

    /// Tells whether the position is small enough that every move is to be proved, whatever the budget of steps.
    pub(crate) fn must_be_solved(&self) -> bool {
        self.0.must_be_solved()
    }

    /// Starts on a question about a legal move, and abandons any unfinished question.
    pub(crate) fn begin(&mut self, square: Square, ask: Ask) {
        self.0.begin(square, ask);
    }

    /// Takes about `steps` more steps, and at least one. Returns the answer to the [`Ask`], once it is proved.
    pub(crate) fn go_on(&mut self, steps: u32) -> Option<Outcome> {
        self.0.go_on(steps)
    }

    /// Returns how many positions the solver has looked at.
    pub(crate) fn steps(&self) -> u32 {
        self.0.steps()
    }
}
