//! What is on the screen. Each scene owns its game and takes its own commands.

mod attempt;
mod own;
mod review;
mod stack;

pub use attempt::{Attempt, Attempted, Outlook};
pub use own::Own;
pub use review::Reviewing;
pub use stack::Stack;

use super::game::Game;
use super::link::Linked;
use super::options::Opponent;

/// The scene that is on top. A form, such as Options, may cover it.
#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Own(&'a Own),
    Linked(&'a Linked),
    Review(&'a Reviewing),
    Attempt(&'a Attempt),
}

impl<'a> Scene<'a> {
    /// Returns the scene's game, as far as the board shows it.
    pub fn game(self) -> &'a Game {
        match self {
            Self::Own(own) => own.game(),
            Self::Linked(linked) => linked.state().game(),
            Self::Review(review) => review.game(),
            Self::Attempt(attempt) => attempt.game(),
        }
    }

    pub fn opponent(self) -> Opponent {
        match self {
            Self::Own(own) => own.opponent(),
            Self::Linked(_) => Opponent::Friend,
            Self::Review(review) => review.opponent(),
            Self::Attempt(_) => Attempt::OPPONENT,
        }
    }

    /// Tells whether the scene's games go into a score.
    pub fn is_scored(self) -> bool {
        matches!(self, Self::Own(_) | Self::Linked(_))
    }
}
