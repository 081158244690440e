//! Finding what each move leads to, a slice at a time: a search, proofs, and then estimates.

use crate::answer::{Answer, Prospect};
use crate::position::Position;
use crate::search::{Care, Search};
use crate::solver::Solver;
use crate::square::Square;

/// Each of these is under a millisecond's work, and a few on a phone.
const PLAYOUTS_A_SLICE: u32 = 500;
const STEPS_A_SLICE: u32 = 2_000;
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
}

impl Effort {
    /// What the hint, the coach and `analyze` take.
    pub const FULL: Self = Self { care: Care::Wary, playouts: 100_000, steps: Some(600_000) };

    /// The search alone.
    pub const fn search(care: Care, playouts: u32) -> Self {
        Self { care, playouts, steps: None }
    }
}

/// An [`Answer`] in the making. That of a solved game is ready at once.
pub struct Analysis {
    position: Position,
    effort: Effort,
    answer: Answer,
    stage: Stage,
    steps: u32,
}

enum Stage {
    Searching(Search),
    Proving(Search, Proofs),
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
            stage: position.search(seed, effort.care).map_or(Stage::Done, Stage::Searching),
            steps: 0,
        }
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

    /// How many steps the solver has taken.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Does one slice of the work.
    pub fn go_on(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Searching(search) => self.search(search),
            Stage::Proving(search, proofs) => self.prove(search, proofs),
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
        let waiting = self.unproved();
        let Some(steps) = self.effort.steps else { return Stage::Done };
        match self.position.solver() {
            Some(solver) if !waiting.is_empty() => {
                let most_steps = if solver.is_within_reach() { u32::MAX } else { steps };
                Stage::Proving(search, Proofs::new(solver, waiting, most_steps))
            }
            _ => Stage::Done,
        }
    }

    fn prove(&mut self, search: Search, mut proofs: Proofs) -> Stage {
        if let Some(proved) = proofs.go_on() {
            self.answer.learn(proved);
        }
        self.steps = proofs.solver.steps();
        if proofs.waiting.is_empty() {
            Stage::Estimating(search, self.unproved())
        } else {
            Stage::Proving(search, proofs)
        }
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

/// The solver's turn at each unproved move.
struct Proofs {
    solver: Solver,
    /// The last is being proved.
    waiting: Vec<Square>,
    most_steps: u32,
    /// The count of steps at which that move is given up.
    limit: u32,
}

impl Proofs {
    fn new(solver: Solver, waiting: Vec<Square>, most_steps: u32) -> Self {
        let mut proofs = Self { solver, waiting, most_steps, limit: 0 };
        proofs.begin_next();
        proofs
    }

    /// A move may take half of the steps that are left, and the last all of them.
    fn begin_next(&mut self) {
        let Some(&square) = self.waiting.last() else { return };
        let left = self.most_steps.saturating_sub(self.solver.steps());
        self.limit = self.solver.steps() + if self.waiting.len() > 1 { left / 2 } else { left };
        self.solver.begin(square);
    }

    fn go_on(&mut self) -> Option<Prospect> {
        let allowed = self.limit.saturating_sub(self.solver.steps());
        let result = self.solver.go_on(allowed.min(STEPS_A_SLICE));
        if result.is_none() && self.solver.steps() < self.limit {
            return None;
        }
        let square = self.waiting.pop()?;
        self.begin_next();
        Some(Prospect::proved(square, result?))
    }
}
