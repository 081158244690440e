//! Finding what each move leads to, a slice at a time: a search, and then proofs.

use ttt_engine::Outcome;

use crate::answer::{Answer, Prospect};
use crate::position::Position;
use crate::search::{Care, Search};
use crate::solver::Solver;
use crate::square::Square;

/// Each of these is under a millisecond's work, and a few on a phone.
const PLAYOUTS_A_SLICE: u32 = 500;
const STEPS_A_SLICE: u32 = 2_000;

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
    seed: u64,
    effort: Effort,
    answer: Answer,
    stage: Stage,
    steps: u32,
}

enum Stage {
    Searching(SlicedSearch),
    Proving(Proofs),
    /// A search that finds a win stops, and has hardly tried the other moves. Each of those that
    /// is still unproved gets a search of its own, the last in the list first.
    Estimating(Vec<Square>, SlicedSearch),
    Done,
}

impl Analysis {
    /// It has not yet run.
    pub fn new(position: Position, seed: u64, effort: Effort) -> Self {
        let stage = SlicedSearch::new(position, seed, effort).map_or(Stage::Done, Stage::Searching);
        Self {
            position,
            seed,
            effort,
            answer: Answer::of_values(position.values()),
            stage,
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
        match &mut self.stage {
            Stage::Searching(search) => {
                if let Some(answer) = search.go_on() {
                    self.answer = answer;
                    self.stage = self.proving();
                }
            }
            Stage::Proving(proofs) => {
                if let Some(proved) = proofs.go_on() {
                    self.answer.learn(proved);
                }
                self.steps = proofs.solver.steps();
                if proofs.waiting.is_empty() {
                    let has_stopped_early = self.answer.playouts < self.effort.playouts;
                    let neglected = if has_stopped_early { self.unproved() } else { Vec::new() };
                    self.stage = self.estimating(neglected);
                }
            }
            Stage::Estimating(waiting, search) => {
                let Some(replies) = search.go_on() else { return };
                let mut waiting = std::mem::take(waiting);
                if let Some(square) = waiting.pop() {
                    self.answer.learn(replies.for_move_before(square));
                }
                self.stage = self.estimating(waiting);
            }
            Stage::Done => return,
        }
        if let Stage::Done = self.stage {
            self.answer.choose_again();
        }
    }

    /// The best last.
    fn unproved(&self) -> Vec<Square> {
        let unproved = self.answer.moves.iter().filter(|prospect| prospect.result.is_none());
        unproved.map(|prospect| prospect.square).rev().collect()
    }

    fn proving(&self) -> Stage {
        let (Some(steps), waiting) = (self.effort.steps, self.unproved()) else {
            return Stage::Done;
        };
        match self.position.solver() {
            Some(solver) if !waiting.is_empty() => {
                let most_steps = if solver.is_within_reach() { u32::MAX } else { steps };
                Stage::Proving(Proofs::new(solver, waiting, most_steps))
            }
            _ => Stage::Done,
        }
    }

    fn estimating(&self, waiting: Vec<Square>) -> Stage {
        let playouts = self.effort.playouts / self.answer.moves.len() as u32;
        let after = waiting.last().and_then(|&square| self.position.after(square).ok());
        let effort = Effort::search(Care::Wary, playouts);
        match after.and_then(|after| SlicedSearch::new(after, self.seed, effort)) {
            Some(search) => Stage::Estimating(waiting, search),
            None => Stage::Done,
        }
    }
}

impl Answer {
    /// What the move that led to this position is worth to the player who made it.
    pub(crate) fn for_move_before(&self, square: Square) -> Prospect {
        match self.proved() {
            Some(Outcome::Win) => Prospect::proved(square, Outcome::Loss),
            Some(Outcome::Draw) => Prospect::proved(square, Outcome::Draw),
            Some(Outcome::Loss) => Prospect::proved(square, Outcome::Win),
            None => {
                Prospect::estimated(square, self.moves.first().map_or(0.5, |it| 1.0 - it.chance))
            }
        }
    }
}

struct SlicedSearch {
    search: Search,
    done: u32,
    wanted: u32,
}

impl SlicedSearch {
    fn new(position: Position, seed: u64, effort: Effort) -> Option<Self> {
        Some(Self { search: position.search(seed, effort.care)?, done: 0, wanted: effort.playouts })
    }

    fn go_on(&mut self) -> Option<Answer> {
        self.done = self.wanted.min(self.done + PLAYOUTS_A_SLICE);
        let is_solved = self.search.run_to(self.done);
        (is_solved || self.done == self.wanted).then(|| self.search.answer())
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
