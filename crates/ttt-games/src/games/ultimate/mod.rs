//! Nine small boards in one large one. The square that is played names the next board.

mod bits;
pub mod guided;
pub mod inputs;
pub mod network;
mod proof;
mod set;

use ttt_engine::{Line, Location, Player};

use crate::effort::Effort;
use crate::notation::Notation;
use crate::rules::{Illegal, Rules, SmallBoard, Status};
use crate::search::Search;
use crate::solver::Solver;
use crate::square::Square;
pub use bits::Ultimate;
use guided::Guided;
use set::{has, member, size};

impl Ultimate {
    fn guided(&self) -> Guided {
        Guided { game: *self, network: &network::TRAINED }
    }

    /// Returns the board that has to be played, if there is no choice.
    fn forced(&self) -> Option<Location> {
        (size(self.playable) == 1).then(|| Location::ALL[member(self.playable, 0)])
    }

    fn small_board(&self, place: Location) -> SmallBoard {
        let board = place.index();
        let status = if has(self.won(Player::X), board) {
            Status::Win(Player::X)
        } else if has(self.won(Player::O), board) {
            Status::Win(Player::O)
        } else if has(self.open, board) {
            Status::Playing
        } else {
            Status::Draw
        };
        SmallBoard { place, status, playable: has(self.playable, board) && !self.has_line }
    }
}

impl Rules for Ultimate {
    fn side(&self) -> usize {
        9
    }

    fn notation(&self) -> Notation {
        Notation::Boards { forced: self.forced() }
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn look(&self, square: Square) -> Option<Player> {
        let (board, square) = (square.board().index(), square.location().index());
        [Player::X, Player::O].into_iter().find(|&player| has(self.marks(player, board), square))
    }

    fn status(&self) -> Status {
        Status::of_ending(self.ending(), self.turn)
    }

    fn objection(&self, square: Square) -> Option<Illegal> {
        if has(self.playable, square.board().index()) {
            return None;
        }
        Some(self.forced().map_or(Illegal::BoardClosed, Illegal::SentTo))
    }

    fn mark(&mut self, square: Square) {
        self.place(square.board().index(), square.location().index());
    }

    /// Gives each line of three boards as their centre squares. Only the player who moved last can have a line.
    fn lines(&self) -> Vec<Vec<Square>> {
        let won = self.won(self.turn.opponent());
        let mut lines = Vec::new();
        for boards in Line::ALL.map(Line::squares) {
            if boards.iter().all(|board| has(won, board.index())) {
                lines.push(boards.map(|board| Square::within(board, Location::Center)).into());
            }
        }
        lines
    }

    fn small_boards(&self) -> Vec<SmallBoard> {
        Location::ALL.map(|place| self.small_board(place)).into()
    }

    fn search(&self, seed: u64, effort: Effort) -> Option<Search> {
        Some(Search::new(self.guided(), seed, effort))
    }

    fn solver(&self) -> Option<Solver> {
        Some(Solver::new(self.guided()))
    }
}
