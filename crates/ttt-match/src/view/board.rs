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
    /// Confetti, for a moment after a person has won.
    pub sparks: Vec<Spark>,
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
    /// It holds the last move.
    pub last: bool,
    /// The hint or the coach points this player to it.
    pub suggested: Option<Player>,
    /// What the coach says of it.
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

/// One piece of confetti. Its lengths are shares of the board's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spark {
    /// From the board's left edge.
    pub across: f32,
    /// From its top.
    pub down: f32,
    /// How far it reaches from its centre.
    pub radius: f32,
    /// Whose colour it has.
    pub player: Player,
}

/// What the coach says of a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Whose move it speaks of.
    pub player: Player,
    /// Whether that move is good, even or bad for them.
    pub outcome: Outcome,
    /// Such as `Win in 3`.
    pub text: String,
    /// For where there is no room, such as `W3`.
    pub short: String,
    /// For screen readers, to whom a bare `Draw` would sound like the result.
    pub spoken: String,
}
