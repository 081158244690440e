//! The list of games. Each game's rules are in its own module.

mod five;
mod misere;
mod three;
pub mod ultimate;

use strum::VariantArray;
use ttt_engine::{Board, Player};

use crate::rules::{Goal, Rules};
use five::Five;
use three::Three;
use ultimate::Ultimate;

/// One of the four games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Variant {
    /// Three in a row win.
    Classic,
    /// Three in a row lose.
    Misere,
    /// Four in a row win, on five by five.
    Five,
    /// Three small boards in a row win.
    Ultimate,
}

impl Variant {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();
}

/// Holds any game by value, so that a position can be copied and compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Three(Three),
    Five(Five),
    Ultimate(Ultimate),
}

impl AnyGame {
    pub fn new(variant: Variant, first: Player) -> Self {
        let board = Board::starting_with(first);
        match variant {
            Variant::Classic => Self::Three(Three { board, goal: Goal::MakeLine }),
            Variant::Misere => Self::Three(Three { board, goal: Goal::AvoidLine }),
            Variant::Five => Self::Five(Five::new(first)),
            Variant::Ultimate => Self::Ultimate(Ultimate::new(first)),
        }
    }

    /// Returns the same game with the marks of one of the engine's boards, if it is played on three by three.
    pub fn with_board(self, board: Board) -> Option<Self> {
        match self {
            Self::Three(game) => Some(Self::Three(Three { board, ..game })),
            _ => None,
        }
    }

    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Three(game) => game,
            Self::Five(game) => game,
            Self::Ultimate(game) => game,
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Three(game) => game,
            Self::Five(game) => game,
            Self::Ultimate(game) => game,
        }
    }
}
