//! Finds how long the short wins and losses of one position take.

use ttt_engine::Outcome;

use super::{Ask, STEPS_A_SLICE, Solver};
use crate::answer::Prospect;
use crate::position::Position;
use crate::square::Square;
use crate::value::Value;

/// The longest win whose length is found, in the winner's moves. Each further move would multiply the
/// work by the number of open squares.
const LONGEST: u8 = 4;

pub struct Lengths {
    solver: Solver,
    position: Position,
    /// The questions still to ask, from the end of the list. A move's shorter limits are asked first.
    waiting: Vec<(Square, Ask)>,
    /// Whether the solver has started on the last question in `waiting`.
    has_begun: bool,
}

impl Lengths {
    /// Sets up the questions for each proved win and loss. In a won position the unproved moves are asked
    /// too, since one may be the quickest win.
    pub fn new(solver: Solver, position: Position, moves: &[Prospect]) -> Self {
        let is_won = moves.iter().any(|it| it.result == Some(Outcome::Win));
        let mut waiting = Vec::new();
        for prospect in moves.iter().filter(|it| it.plies.is_none()) {
            let ask = match prospect.result {
                Some(Outcome::Loss) => Ask::LosesIn,
                Some(Outcome::Win) => Ask::WinsIn,
                None if is_won => Ask::WinsIn,
                None | Some(Outcome::Draw) => continue,
            };
            waiting.extend((1..=LONGEST).rev().map(|limit| (prospect.square, ask(limit))));
        }
        Self { solver, position, waiting, has_begun: false }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Does one slice of the work, and returns a move if its length has been found.
    pub fn go_on(&mut self) -> Option<Prospect> {
        let &(square, ask) = self.waiting.last()?;
        let outcome = self.answer(square, ask)?;
        self.waiting.pop();
        self.has_begun = false;
        let plies = match (ask, outcome) {
            (Ask::WinsIn(moves), Outcome::Win) => 2 * moves - 1,
            (Ask::LosesIn(moves), Outcome::Loss) => 2 * moves,
            // The game lasts longer than this limit, or is not won at all. Any longer limit is asked next.
            _ => return None,
        };
        self.waiting.retain(|&(other, _)| other != square);
        Some(Prospect::solved(square, Value { outcome, plies }))
    }

    /// Works on a question for one slice. Returns `None` until it is answered.
    fn answer(&mut self, square: Square, ask: Ask) -> Option<Outcome> {
        // The solver takes no `WinsIn` below 2. As in its answers, a draw means no win within the limit.
        if ask == Ask::WinsIn(1) {
            let wins = self.position.winning_moves().any(|winning| winning == square);
            return Some(if wins { Outcome::Win } else { Outcome::Draw });
        }
        if !self.has_begun {
            self.has_begun = true;
            self.solver.begin(square, ask);
        }
        self.solver.go_on(STEPS_A_SLICE)
    }
}
