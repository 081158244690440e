//! Any of the games, for callers that choose at run time.

use ttt_engine::{Board, Player};

use crate::five::Five;
use crate::rules::{Illegal, Rules, SmallBoard, Status};
use crate::search::{AnyTree, Search};
use crate::solver::{self, Value};
use crate::square::Square;
use crate::three::Three;
use crate::tree::Tree;
use crate::ultimate::Ultimate;

/// Which game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Every game.
    pub const ALL: [Self; 4] = [Self::Classic, Self::Misere, Self::Five, Self::Ultimate];

    /// Whether its positions have exact [values](Position::values), and not a [search](Position::search).
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Classic | Self::Misere)
    }
}

/// A position that a game can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(AnyGame);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AnyGame {
    Three(Three),
    Five(Five),
    Ultimate(Ultimate),
}

impl Position {
    /// An empty board.
    pub fn new(variant: Variant, first: Player) -> Self {
        match variant {
            Variant::Classic | Variant::Misere => {
                Self::of_board(Board::starting_with(first), variant == Variant::Misere)
            }
            Variant::Five => Self(AnyGame::Five(Five::new(first))),
            Variant::Ultimate => Self(AnyGame::Ultimate(Ultimate::new(first))),
        }
    }

    /// A position of Classic or of Misère.
    pub fn of_board(board: Board, misere: bool) -> Self {
        Self(AnyGame::Three(Three { board, misere }))
    }

    /// Which game this is.
    pub fn variant(&self) -> Variant {
        match self.0 {
            AnyGame::Three(Three { misere: false, .. }) => Variant::Classic,
            AnyGame::Three(_) => Variant::Misere,
            AnyGame::Five(_) => Variant::Five,
            AnyGame::Ultimate(_) => Variant::Ultimate,
        }
    }

    /// How many squares there are in a row.
    pub fn side(&self) -> usize {
        self.rules().side()
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let side = self.side();
        (0..side * side).map(move |index| Square::at(index / side, index % side))
    }

    /// Whose turn it is. The turn passes after every move, the last included.
    pub fn turn(&self) -> Player {
        self.rules().turn()
    }

    /// Whose mark is on a square.
    pub fn look(&self, square: Square) -> Option<Player> {
        self.has(square).then(|| self.rules().look(square))?
    }

    /// Whether the game goes on, is drawn or is won.
    pub fn status(&self) -> Status {
        self.rules().status()
    }

    /// Why a move would be refused, if it would.
    pub fn objection(&self, square: Square) -> Option<Illegal> {
        if self.status() != Status::Playing {
            Some(Illegal::GameOver)
        } else if !self.has(square) {
            Some(Illegal::OffBoard)
        } else {
            self.rules().objection(square).or(self.look(square).map(|_| Illegal::Taken))
        }
    }

    /// The squares that may be played, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + Clone {
        self.squares().filter(|&square| self.objection(square).is_none())
    }

    /// The position after a move.
    pub fn after(mut self, square: Square) -> Result<Self, Illegal> {
        self.objection(square).map_or(Ok(()), Err)?;
        match &mut self.0 {
            AnyGame::Three(game) => game.mark(square),
            AnyGame::Five(game) => game.mark(square),
            AnyGame::Ultimate(game) => game.mark(square),
        }
        Ok(self)
    }

    /// The squares of each line that has ended the game. Ultimate's run through its boards' middles.
    pub fn lines(&self) -> Vec<Vec<Square>> {
        self.rules().lines()
    }

    /// Ultimate's nine, in reading order. The other games have none.
    pub fn small_boards(&self) -> Vec<SmallBoard> {
        self.rules().small_boards()
    }

    /// How a square is written: `NorthWest`, `c3` or `59`. This is promised.
    pub fn name(&self, square: Square) -> String {
        self.rules().name(square)
    }

    /// The square that someone's text means here, if any.
    pub fn read(&self, text: &str) -> Option<Square> {
        self.rules().read(text)
    }

    /// Every legal move with what it leads to, in reading order. It is empty unless the game is solved.
    pub fn values(&self) -> Vec<(Square, Value)> {
        if let AnyGame::Three(game) = self.0 { solver::values(game) } else { Vec::new() }
    }

    /// A search that has not yet run, unless the game is solved. It sees any win in one. A `wary` one
    /// also avoids allowing one, and begins from a guess at each move's worth.
    pub fn search(&self, seed: u64, wary: bool) -> Option<Search> {
        Some(Search::new(match self.0 {
            AnyGame::Three(_) => return None,
            AnyGame::Five(game) => AnyTree::Five(Tree::new(game, seed, wary)),
            AnyGame::Ultimate(game) => AnyTree::Ultimate(Tree::new(game, seed, wary)),
        }))
    }

    fn has(&self, square: Square) -> bool {
        square.row().max(square.column()) < self.side()
    }

    fn rules(&self) -> &dyn Rules {
        match &self.0 {
            AnyGame::Three(game) => game,
            AnyGame::Five(game) => game,
            AnyGame::Ultimate(game) => game,
        }
    }
}
