//! Finds what each move of a position leads to, in slices: short bursts between which the caller can do other things.
//! The four stages are a search, proofs, the lengths of short wins, and estimates of the moves that are left.

use ttt_engine::Outcome;

use crate::answer::{Answer, Prospect};
use crate::effort::Effort;
use crate::position::Position;
use crate::search::Search;
use crate::solver::{Lengths, Proofs};
use crate::square::Square;

/// The search's steps in one slice. They take under a millisecond, or a few milliseconds on a phone.
const SEARCH_STEPS_A_SLICE: u32 = 500;
/// The effort's search steps, divided by this, give the fewest that a move's estimate may rest on, up to one slice.
const ESTIMATE_STEPS_DIVISOR: u32 = 200;

/// An [`Answer`] in the making. A solved game's answer is ready at once.
pub struct Analysis {
    position: Position,
    effort: Effort,
    answer: Answer,
    /// The moves that were proved before the analysis began.
    given: Vec<Prospect>,
    stage: Stage,
    solver_steps: u32,
}

enum Stage {
    Searching(Search),
    Proving(Search, Proofs),
    /// Finds how many moves the short wins and losses take.
    Measuring(Search, Lengths),
    /// Gives more steps to each unproved move in the list, the last first. The search itself hardly tries a
    /// move that begins badly, and tries no other move once it has found a win.
    Estimating(Search, Vec<Square>),
    Done,
}

impl Analysis {
    /// Sets up an analysis, and does none of its work yet.
    pub fn new(position: Position, seed: u64, effort: Effort) -> Self {
        Self {
            position,
            effort,
            answer: Answer::of_values(position.values()),
            given: Vec::new(),
            stage: position.search(seed, effort).map_or(Stage::Done, Stage::Searching),
            solver_steps: 0,
        }
    }

    /// Hands over moves that are proved already, so that the solver skips them.
    pub(crate) fn given(self, given: Vec<Prospect>) -> Self {
        Self { given, ..self }
    }

    /// Tells whether this analysis was set up for the given position and effort.
    pub fn is_of(&self, position: Position, effort: Effort) -> bool {
        (self.position, self.effort) == (position, effort)
    }

    /// Returns the answer, once it is ready.
    pub fn answer(&self) -> Option<&Answer> {
        matches!(self.stage, Stage::Done).then_some(&self.answer)
    }

    /// Does all the remaining work, and returns the answer.
    pub fn finish(mut self) -> Answer {
        while self.answer().is_none() {
            self.go_on();
        }
        self.answer
    }

    /// Returns how many steps the solver has taken to prove results.
    pub fn solver_steps(&self) -> u32 {
        self.solver_steps
    }

    /// Does one slice of the work.
    pub fn go_on(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Searching(search) => self.search(search),
            Stage::Proving(search, proofs) => self.prove(search, proofs),
            Stage::Measuring(search, lengths) => self.measure(search, lengths),
            Stage::Estimating(search, waiting) => self.estimate(search, waiting),
            Stage::Done => Stage::Done,
        };
    }

    fn search(&mut self, mut search: Search) -> Stage {
        let wanted = self.effort.search_steps.min(Search::MAX_STEPS);
        let slice_end = wanted.min(search.steps() + SEARCH_STEPS_A_SLICE);
        let is_solved = search.run_to(slice_end);
        if !is_solved && slice_end < wanted {
            return Stage::Searching(search);
        }
        self.answer = search.answer();
        for &proved in &self.given {
            self.answer.learn(proved);
        }
        let Some(steps) = self.effort.solver_steps else { return Stage::Done };
        let Some(solver) = self.position.solver() else { return Stage::Done };
        // Even with no steps for proofs the analysis goes on, since the lengths and the estimates are still to come.
        let steps = if self.position.is_worth_solving() { steps } else { 0 };
        let step_budget = if solver.must_be_solved() { u32::MAX } else { steps };
        Stage::Proving(search, Proofs::new(solver, self.unproved(), step_budget))
    }

    fn prove(&mut self, search: Search, mut proofs: Proofs) -> Stage {
        let has_a_win = self.answer.moves.iter().any(|it| it.result == Some(Outcome::Win));
        if proofs.is_done() || (self.effort.stops_early && (has_a_win || proofs.has_given_up)) {
            let lengths = Lengths::new(proofs.solver, self.position, &self.answer.moves);
            return Stage::Measuring(search, lengths);
        }
        if let Some(proved) = proofs.go_on() {
            self.answer.learn(proved);
        }
        self.solver_steps = proofs.solver.steps();
        Stage::Proving(search, proofs)
    }

    fn measure(&mut self, search: Search, mut lengths: Lengths) -> Stage {
        if lengths.is_done() {
            return Stage::Estimating(search, self.unproved());
        }
        if let Some(measured) = lengths.go_on() {
            self.answer.learn(measured);
        }
        Stage::Measuring(search, lengths)
    }

    fn estimate(&mut self, mut search: Search, mut waiting: Vec<Square>) -> Stage {
        let Some(square) = waiting.pop() else {
            self.answer.choose_again();
            return Stage::Done;
        };
        let min_steps = SEARCH_STEPS_A_SLICE.min(self.effort.search_steps / ESTIMATE_STEPS_DIVISOR);
        self.answer.learn(search.try_move(square, min_steps));
        Stage::Estimating(search, waiting)
    }

    /// Lists the moves that have no proof yet. The best is last, since the stages take moves from the end.
    fn unproved(&self) -> Vec<Square> {
        let unproved = self.answer.moves.iter().filter(|prospect| prospect.result.is_none());
        unproved.map(|prospect| prospect.square).rev().collect()
    }
}
