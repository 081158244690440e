//! What the search needs of a game.

use ttt_engine::Outcome;

use super::dice::Dice;
use crate::square::Square;

/// A move in one byte, which each game numbers as it likes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveCode(pub u8);

/// A game in a form that is quick to copy and to play.
pub trait Searchable: Copy + Send + 'static {
    /// The weight of a move's doubt against its mean score. A higher one favours moves that have been tried little.
    const EXPLORATION: f32;
    /// How many visits the guess from `each_move` counts as, in a move's mean score.
    const GUESS_VISITS: f32;
    /// Plays on at random from a game that the mover cannot win at once, and returns how it ends for
    /// the mover. Where this is `None`, the search scores a new move by the guess at its best reply instead.
    const PLAY_OUT: Option<fn(Self, &mut Dice) -> Outcome>;

    fn square(code: MoveCode) -> Square;
    /// Calls `take` with each legal move, and a guess from 0 to 1 at the mover's score after it.
    fn each_move(&self, take: impl FnMut(MoveCode, f32));
    /// Makes a legal move.
    fn push(&mut self, code: MoveCode);
    /// Returns how the game has ended for the player to move, if it has.
    fn ending(&self) -> Option<Outcome>;
    fn can_win_at_once(&self) -> bool;

    fn after(mut self, code: MoveCode) -> Self {
        self.push(code);
        self
    }
}
