//! The questions that every game answers about its rules.

use ttt_engine::{Location, Outcome, Player};

use crate::effort::Effort;
use crate::notation::Notation;
use crate::search::Search;
use crate::solver::Solver;
use crate::square::Square;
use crate::value::Value;

/// What a line means for whoever makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    MakeLine,
    AvoidLine,
}

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Draw,
    Win(Player),
}

impl Status {
    /// Makes a status from how the game has ended, if it has, for the player who would move next.
    pub(crate) fn of_ending(ending: Option<Outcome>, mover: Player) -> Self {
        match ending {
            None => Self::Playing,
            Some(Outcome::Draw) => Self::Draw,
            Some(Outcome::Win) => Self::Win(mover),
            Some(Outcome::Loss) => Self::Win(mover.opponent()),
        }
    }

    pub fn winner(self) -> Option<Player> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    /// The board has no such square.
    OffBoard,
    Taken,
    /// The move has to be made in this small board.
    SentTo(Location),
    /// The square's small board is won or full.
    BoardClosed,
}

/// One of Ultimate's nine boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoard {
    /// Where the small board lies in the large one.
    pub place: Location,
    /// Whether the small board is open (`Playing`), full without a line (`Draw`) or won.
    pub status: Status,
    /// Whether the next move may be made in this board.
    pub playable: bool,
}

/// The rules of one game. [`Position`](crate::Position) explains each method, and passes in only
/// squares that are on the board.
///
/// A game either is solved and has `values`, or has a `search` and perhaps a `solver`.
pub trait Rules {
    fn side(&self) -> usize;
    fn notation(&self) -> Notation;
    fn turn(&self) -> Player;
    fn look(&self, square: Square) -> Option<Player>;
    fn status(&self) -> Status;
    /// Makes a legal move.
    fn mark(&mut self, square: Square);
    fn lines(&self) -> Vec<Vec<Square>>;

    fn line_length(&self) -> usize {
        3
    }

    fn goal(&self) -> Goal {
        Goal::MakeLine
    }

    /// Returns why the game's own rules forbid a square. `Position` checks for a taken square and a finished game.
    fn objection(&self, _square: Square) -> Option<Illegal> {
        None
    }

    fn small_boards(&self) -> Vec<SmallBoard> {
        Vec::new()
    }

    /// Tells whether this is a position of a game in which every value is known exactly.
    fn is_in_solved_game(&self) -> bool {
        false
    }

    fn values(&self) -> Vec<(Square, Value)> {
        Vec::new()
    }

    fn search(&self, _seed: u64, _effort: Effort) -> Option<Search> {
        None
    }

    fn solver(&self) -> Option<Solver> {
        None
    }
}
