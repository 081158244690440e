#![doc = include_str!("../README.md")]
#![no_std]
#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod board;
mod evaluation;
mod line;
mod location;
mod player;
mod solver;
mod status;
mod typed_board;
mod typed_square;

pub use board::{Board, MoveError};
pub use evaluation::{Evaluation, Outcome};
pub use line::Line;
pub use location::Location;
pub use player::Player;
pub use status::Status;
pub use typed_board::ParseBoardError;
pub use typed_square::ParseLocationError;
