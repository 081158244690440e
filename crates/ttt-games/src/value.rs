//! The exact worth of a move in a game that is solved.

use std::cmp::Ordering;

use ttt_engine::{Evaluation, Outcome};

/// What a move leads to under best play, for the player who makes it.
///
/// The better move compares greater. Of two wins that is the quicker, and of two draws or losses the slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub outcome: Outcome,
    /// Both sides' moves to the end, this one included, the winner hurrying and the loser delaying.
    pub plies: u8,
}

impl Value {
    /// Turns the value of a best reply into the value of the move before it: the opposite outcome, one ply longer.
    pub(crate) fn a_move_earlier(self) -> Self {
        Self { outcome: opposite(self.outcome), plies: self.plies + 1 }
    }
}

/// Returns an outcome as the other side sees it.
pub fn opposite(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Win => Outcome::Loss,
        Outcome::Draw => Outcome::Draw,
        Outcome::Loss => Outcome::Win,
    }
}

impl From<Evaluation> for Value {
    fn from(evaluation: Evaluation) -> Self {
        Self { outcome: evaluation.outcome(), plies: evaluation.plies() }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_length = match self.outcome {
            Outcome::Win => other.plies.cmp(&self.plies),
            Outcome::Draw | Outcome::Loss => self.plies.cmp(&other.plies),
        };
        self.outcome.cmp(&other.outcome).then(by_length)
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
