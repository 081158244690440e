//! Why a board or a list of moves cannot be read. A message suggests a remedy where there is one.

use ttt_engine::{Location, ParseBoardError, ParseLocationError, Player};
use ttt_match::words::quoted;

use crate::lines::BadLine;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadInput {
    #[error(transparent)]
    Line(#[from] BadLine),
    #[error("{}: {fault}", quoted(.text))]
    Board { text: String, fault: BoardFault },
    #[error("move {number}, {}: {fault}", quoted(.name))]
    Move { number: u32, name: String, fault: MoveFault },
    #[error("{} could be one move or two; write {square} for one, or {} for two", quoted(&.words.join(" ")), quoted(&.words.join(", ")))]
    OneMoveOrTwo { words: [String; 2], square: Location },
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BoardFault {
    #[error(transparent)]
    Invalid(ParseBoardError),
    /// The board is impossible as it stands, but possible if the other player, `starter`, began.
    #[error("{error}; if {starter} began, use --first {}", .starter.name().to_ascii_lowercase())]
    OtherStarter { error: ParseBoardError, starter: Player },
    #[error("column {number}, {}, is extra; give only the board's 9 cells", quoted(.text))]
    ExtraColumn { number: usize, text: String },
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MoveFault {
    #[error(transparent)]
    NotACompassName(ParseLocationError),
    #[error(
        "that is not a square; give a column from a to {last_column} and a row from 1 to {side}, such as c3"
    )]
    NotCoordinates { last_column: String, side: usize },
    #[error("that is not a square; give the board's digit and the square's, such as 59")]
    NotTwoDigits,
    #[error("that is not a square")]
    OffBoard,
    #[error("the game is over")]
    GameOver,
    #[error("that square is taken")]
    Taken,
    #[error("that board is closed, since it is won or full")]
    BoardClosed,
    #[error("the move has to be in board {}", .0.index() + 1)]
    SentTo(Location),
}
