//! Compares one move of a game with the others that could have been made.

use std::cmp::Reverse;

use ttt_engine::Player;

use crate::answer::{Answer, Prospect};
use crate::position::Position;
use crate::square::Square;

/// A move looks much worse than another if its chance, the expected score from 0 to 1, is lower by this much.
pub const NOTABLE_GAP: f32 = 0.15;
/// The lowest expected score that counts as a real chance: a side that has it is still in the game.
pub const REAL_CHANCE: f32 = 0.3;

/// How a move compares with the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is proved that no move had a better result.
    Best,
    /// By estimate, no move with a real chance was much better.
    Fine,
    /// By estimate, a move with a real chance was better.
    Doubtful,
    /// It is proved that another move had a better result.
    Mistake,
}

/// One move of a game, with what it and the others led to.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// The position in which the move was made.
    pub before: Position,
    /// The move that was made.
    pub played: Prospect,
    /// The move to have made instead. It is proved better, or it still has a real chance after a second
    /// look, which analyses the position after it.
    pub better: Option<Prospect>,
    /// What every legal move in `before` leads to.
    pub answer: Answer,
}

impl Judgement {
    /// Judges a move by the proofs alone. A review then adds what the estimates say.
    pub(crate) fn new(before: Position, square: Square, answer: Answer) -> Self {
        let played = answer.of(square).expect("the move was legal");
        // Of equal results this takes the first, which the analysis prefers. `max_by_key` would take the last.
        let best_proved = answer.proofs().min_by_key(|prospect| Reverse(prospect.result));
        let better =
            best_proved.filter(|best| played.result.is_some() && best.result > played.result);
        Self { before, played, better, answer }
    }

    pub fn player(&self) -> Player {
        self.before.turn()
    }

    pub fn verdict(&self) -> Verdict {
        let is_proved = self.played.result.is_some();
        match self.better {
            Some(better) if is_proved && better.result.is_some() => Verdict::Mistake,
            Some(_) => Verdict::Doubtful,
            None if is_proved && self.played.result == self.answer.proved() => Verdict::Best,
            None => Verdict::Fine,
        }
    }

    /// Returns a move that would have won at once, if there was one and the move played did not.
    pub fn missed_win(&self) -> Option<Square> {
        let wins: Vec<Square> = self.before.winning_moves().collect();
        if wins.contains(&self.played.square) { None } else { wins.first().copied() }
    }

    /// Returns `better` if that is set. Otherwise returns the candidate for it: the analysis's chosen move,
    /// if that has a real chance and looks better than the move played.
    pub(crate) fn alternative(&self) -> Option<Prospect> {
        let chosen = self.answer.moves[0];
        let is_promising = chosen.chance >= REAL_CHANCE && chosen.chance > self.played.chance;
        self.better.or(is_promising.then_some(chosen))
    }

    /// Returns how much expected score the move gave away, against its alternative.
    pub fn cost(&self) -> f32 {
        self.alternative().map_or(0.0, |alternative| alternative.chance - self.played.chance)
    }
}
