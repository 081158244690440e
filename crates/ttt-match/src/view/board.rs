//! The board, as a presentation is told to draw it.

use ttt_engine::{Location, Outcome, Player};

use super::control::Control;

/// A board of n by n cells.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// How many cells there are in a row.
    pub side: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// The lines to strike through.
    pub strikes: Vec<Strike>,
    /// Whether to draw the big C of a draw.
    pub drawn: bool,
    /// How much of the strikes or the C has drawn itself, from 0 to 1.
    pub ending_progress: f32,
    /// The mark that a click would place, if any.
    pub placing: Option<Player>,
}

/// One square of the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// Which one.
    pub square: Location,
    /// The square as something to press.
    pub control: Control,
    /// What to type for it.
    pub key: String,
    /// Whose mark is on it.
    pub mark: Option<Player>,
    /// How much of the mark has drawn itself, from 0 to 1.
    pub progress: f32,
    /// It was just refused for being taken.
    pub flashing: bool,
    /// It is part of a finished line.
    pub winning: bool,
    /// The game is over, and there is nothing to point out about it.
    pub faded: bool,
    /// The hint points at it.
    pub hinted: bool,
    /// The coach says that it lost the game.
    pub blamed: bool,
    /// What the coach says that it leads to.
    pub advice: Option<Advice>,
}

/// A finished line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    /// The square at one end.
    pub from: Location,
    /// The square at the other.
    pub to: Location,
}

/// What a move leads to under best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// How the game ends for the player who makes it.
    pub outcome: Outcome,
    /// Such as `Win in 3`.
    pub text: String,
    /// For where there is no room, such as `W3`.
    pub short: String,
}
