//! Finding what each move leads to, a slice at a time: a search, proofs, the lengths of
//! short wins, and then estimates.

use ttt_engine::Outcome;

use crate::answer::{Answer, Prospect};
use crate::position::Position;
use crate::search::{Care, Search};
use crate::solver::{Lengths, Proofs};
use crate::square::Square;

/// This is under a millisecond's work, and a few on a phone.
const PLAYOUTS_A_SLICE: u32 = 500;
/// An estimate rests on one such part of the playouts at least. In full, it is then good to about 5 points.
const PARTS_OF_A_SEARCH: u32 = 200;

/// How hard to look. It is counted, not timed, so that a seed gives the same answer everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// What the search knows before it begins.
    pub care: Care,
    /// How long it goes on.
    pub playouts: u32,
    /// The solver's steps, where an exact answer is not promised anyway. `None` leaves it out.
    pub steps: Option<u32>,
    /// The solver leaves the other moves alone once it has proved a win.
    pub stops_at_a_win: bool,
}

impl Effort {
    /// What the hint, the coach, Master and `analyze` take.
    pub const FULL: Self =
        Self { care: Care::Wary, playouts: 100_000, steps: Some(600_000), stops_at_a_win: false };

    /// The search alone.
    pub const fn search(care: Care, playouts: u32) -> Self {
        Self { care, playouts, steps: None, stops_at_a_win: false }
    }
}

/// An [`Answer`] in the making. That of a solved game is ready at once.
pub struct Analysis {
    position: Position,
    effort: Effort,
    answer: Answer,
    /// What was proved before it began.
    given: Vec<Prospect>,
    stage: Stage,
    steps: u32,
}

enum Stage {
    Searching(Search),
    Proving(Search, Proofs),
    Measuring(Search, Lengths),
    /// The search hardly tries a move that begins badly, or any other once it has found a win. So
    /// each unproved move is tried some more, the last in the list first.
    Estimating(Search, Vec<Square>),
    Done,
}

impl Analysis {
    /// It has not yet run.
    pub fn new(position: Position, seed: u64, effort: Effort) -> Self {
        Self {
            position,
            effort,
            answer: Answer::of_values(position.values()),
            given: Vec::new(),
            stage: position.search(seed, effort.care).map_or(Stage::Done, Stage::Searching),
            steps: 0,
        }
    }

    /// Spares it the work of proving these again.
    pub(crate) fn given(self, given: Vec<Prospect>) -> Self {
        Self { given, ..self }
    }

    /// Whether it is of this position, with this effort.
    pub fn is_of(&self, position: Position, effort: Effort) -> bool {
        (self.position, self.effort) == (position, effort)
    }

    /// The answer, once it is ready.
    pub fn answer(&self) -> Option<&Answer> {
        matches!(self.stage, Stage::Done).then_some(&self.answer)
    }

    /// Runs it to its end.
    pub fn finish(mut self) -> Answer {
        while self.answer().is_none() {
            self.go_on();
        }
        self.answer
    }

    /// How many steps the solver has taken to prove results.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Does one slice of the work.
    pub fn go_on(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Searching(search) => self.search(search),
            Stage::Proving(search, proofs) => self.prove(search, proofs),
            Stage::Measuring(search, lengths) => self.measure(search, lengths),
            Stage::Estimating(search, waiting) => self.estimate(search, waiting),
            Stage::Done => return,
        };
        if let Stage::Done = self.stage {
            self.answer.choose_again();
        }
    }

    fn search(&mut self, mut search: Search) -> Stage {
        let total = self.effort.playouts.min(search.playouts() + PLAYOUTS_A_SLICE);
        let is_solved = search.run_to(total);
        if !is_solved && total < self.effort.playouts.min(Search::MOST_PLAYOUTS) {
            return Stage::Searching(search);
        }
        self.answer = search.answer();
        for &proved in &self.given {
            self.answer.learn(proved);
        }
        let Some(steps) = self.effort.steps else { return Stage::Done };
        let Some(solver) = self.position.solver() else { return Stage::Done };
        let steps = if self.position.is_within_sight() { steps } else { 0 };
        let most_steps = if solver.is_within_reach() { u32::MAX } else { steps };
        Stage::Proving(search, Proofs::new(solver, self.unproved(), most_steps))
    }

    fn prove(&mut self, search: Search, mut proofs: Proofs) -> Stage {
        let wins = self.answer.moves.iter().any(|it| it.result == Some(Outcome::Win));
        if proofs.is_done() || (wins && self.effort.stops_at_a_win) {
            let lengths = Lengths::new(proofs.solver, self.position, &self.answer.moves);
            return Stage::Measuring(search, lengths);
        }
        if let Some(proved) = proofs.go_on() {
            self.answer.learn(proved);
        }
        self.steps = proofs.solver.steps();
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
        let Some(square) = waiting.pop() else { return Stage::Done };
        let least = PLAYOUTS_A_SLICE.min(self.effort.playouts / PARTS_OF_A_SEARCH);
        self.answer.learn(search.try_move(square, least));
        Stage::Estimating(search, waiting)
    }

    /// The best last.
    fn unproved(&self) -> Vec<Square> {
        let unproved = self.answer.moves.iter().filter(|prospect| prospect.result.is_none());
        unproved.map(|prospect| prospect.square).rev().collect()
    }
}
