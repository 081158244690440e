//! Shares the solver's steps among the moves of one position.

use super::{Ask, STEPS_A_SLICE, Solver};
use crate::answer::Prospect;
use crate::square::Square;

/// Runs the solver on each unproved move in turn, within one budget of steps.
pub struct Proofs {
    pub solver: Solver,
    /// Whether any move has used up its steps without a proof.
    pub has_given_up: bool,
    /// The moves still to prove. The last in the list is being proved now.
    waiting: Vec<Square>,
    step_budget: u32,
    /// The solver's count of steps at which the present move is given up.
    give_up_at: u32,
}

impl Proofs {
    pub fn new(solver: Solver, waiting: Vec<Square>, step_budget: u32) -> Self {
        let mut proofs = Self { solver, has_given_up: false, waiting, step_budget, give_up_at: 0 };
        proofs.begin_next();
        proofs
    }

    /// Starts on the next move, which may take half of the steps that are left, or all of them if it is the last.
    fn begin_next(&mut self) {
        let Some(&square) = self.waiting.last() else { return };
        let left = self.step_budget.saturating_sub(self.solver.steps());
        let share = if self.waiting.len() > 1 { left / 2 } else { left };
        self.give_up_at = self.solver.steps() + share;
        self.solver.begin(square, Ask::Result);
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Does one slice of the work. Returns the present move if that proves it, and not if the move is given up.
    pub fn go_on(&mut self) -> Option<Prospect> {
        let allowed = self.give_up_at.saturating_sub(self.solver.steps());
        let result = self.solver.go_on(allowed.min(STEPS_A_SLICE));
        if result.is_none() && self.solver.steps() < self.give_up_at {
            return None;
        }
        let square = self.waiting.pop()?;
        self.has_given_up |= result.is_none();
        self.begin_next();
        Some(Prospect::proved(square, result?))
    }
}
