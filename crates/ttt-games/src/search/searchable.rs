//! What the search needs of a game.

use ttt_engine::{Outcome, Player};

use super::dice::Dice;
use crate::square::Square;

/// A move in one byte, which each game numbers as it likes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step(pub u8);

/// A game in a form that is quick to copy and to play.
pub trait Searchable: Copy + Send + 'static {
    /// How much a move that has been tried little is favoured.
    const EXPLORATION: f32;

    fn square(step: Step) -> Square;
    /// Each legal move, with a guess from 0 to 1 at how good it is.
    fn each_move(&self, take: impl FnMut(Step, f32));
    fn push(&mut self, step: Step);
    fn mover(&self) -> Player;
    /// How the game has ended for the player to move, if it has.
    fn ending(&self) -> Option<Outcome>;
    fn can_win_at_once(&self) -> bool;
    /// Plays on at random from a game that the mover cannot win at once. Gives the winner.
    fn play_out(self, dice: &mut Dice) -> Option<Player>;

    fn after(mut self, step: Step) -> Self {
        self.push(step);
        self
    }
}
