use core::fmt;

use crate::{Line, Player};

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// The board is full and holds no line.
    Draw,
    /// A player has three in a row.
    Win {
        /// Who has won.
        winner: Player,
        /// The winner's first line in the order of [`Line::ALL`].
        /// [`Board::winning_lines`](crate::Board::winning_lines) lists them all.
        line: Line,
    },
}

impl Status {
    /// Returns who has won, if anyone has.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Win { winner, .. } => Some(winner),
            Self::Playing | Self::Draw => None,
        }
    }

    /// Returns the Python lab's name for the state: `"Playing"`, `"Draw"` or the [name of a line](Line::name).
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "Playing",
            Self::Draw => "Draw",
            Self::Win { line, .. } => line.name(),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
