//! What every game has to be able to say.

use ttt_engine::{Location, Player};

use crate::square::Square;

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// It is over, and nobody has won.
    Draw,
    /// This player has won.
    Win(Player),
}

impl Status {
    /// Who has won, if anyone has.
    pub fn winner(self) -> Option<Player> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The game has ended.
    GameOver,
    /// The board has no such square.
    OffBoard,
    /// The square holds a mark.
    Taken,
    /// The move has to be made in this small board.
    SentTo(Location),
    /// The square's small board is won or full.
    BoardClosed,
}

/// One of Ultimate's nine boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoard {
    /// Which one.
    pub place: Location,
    /// How its own game stands.
    pub status: Status,
    /// The next move may be made in it.
    pub playable: bool,
}

/// A square that is passed in is on the board.
pub trait Rules {
    /// How many squares there are in a row.
    fn side(&self) -> usize;
    fn turn(&self) -> Player;
    fn look(&self, square: Square) -> Option<Player>;
    fn status(&self) -> Status;
    /// Why an otherwise legal move is not, in a game that has more rules than taking empty squares.
    fn objection(&self, _square: Square) -> Option<Illegal> {
        None
    }
    /// Makes a legal move.
    fn mark(&mut self, square: Square);
    /// The squares of each line that has ended the game, from one end to the other.
    fn lines(&self) -> Vec<Vec<Square>>;
    fn small_boards(&self) -> Vec<SmallBoard> {
        Vec::new()
    }
    /// How a square is written.
    fn name(&self, square: Square) -> String;
    /// The square that someone's text means, if any.
    fn read(&self, text: &str) -> Option<Square>;
}

/// The characters that count in a typed square, in lower case.
pub fn significant(text: &str) -> Vec<u8> {
    let kept = text.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'-');
    kept.map(|byte| byte.to_ascii_lowercase()).collect()
}
