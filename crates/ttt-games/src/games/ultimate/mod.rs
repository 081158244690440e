//! Nine small boards in one large one. The square that is played names the next board.

pub mod guided;
pub mod inputs;
pub mod network;
mod proof;
mod set;

use ttt_engine::{Line, Location, Outcome, Player};

use crate::effort::Effort;
use crate::notation::Notation;
use crate::rules::{Illegal, Rules, SmallBoard, Status};
use crate::search::Search;
use crate::solver::Solver;
use crate::square::Square;
use guided::Guided;
use set::{ALL, Set, completions, has, member, members, only, size};

/// A position of Ultimate, as sets of bits. Boards and squares are numbered by [`Location::index`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ultimate {
    /// Each player's marks on each board. There is room for 16 boards, so that an index of four bits
    /// needs no check of bounds.
    marks: [[Set; 16]; 2],
    /// The boards that each player has won.
    won: [Set; 2],
    /// The boards that are neither won nor full.
    open: Set,
    /// The boards that the next move may be made in.
    playable: Set,
    turn: Player,
    /// The last move made three boards in a row.
    has_line: bool,
}

impl Ultimate {
    pub fn new(first: Player) -> Self {
        let marks = [[0; 16]; 2];
        Self { marks, won: [0; 2], open: ALL, playable: ALL, turn: first, has_line: false }
    }

    #[inline]
    fn marks(&self, player: Player, board: usize) -> Set {
        self.marks[player as usize][board & 15]
    }

    #[inline]
    fn won(&self, player: Player) -> Set {
        self.won[player as usize]
    }

    #[inline]
    fn empty(&self, board: usize) -> Set {
        ALL & !(self.marks(Player::X, board) | self.marks(Player::O, board))
    }

    /// Returns the squares with which a player would win a board.
    #[inline]
    fn captures(&self, player: Player, board: usize) -> Set {
        completions(self.marks(player, board)) & self.empty(board)
    }

    /// Makes a legal move. Conditions are joined by `&` and `|`, since the processor would mispredict branches.
    #[inline]
    fn place(&mut self, board: usize, square: usize) {
        let (me, board) = (self.turn, board & 15);
        let wins_board = has(completions(self.marks(me, board)), square);
        self.marks[me as usize][board] |= only(square);
        self.has_line = wins_board & has(completions(self.won(me)), board);
        self.won[me as usize] |= Set::from(wins_board) << board;
        let closes_board = wins_board | (self.empty(board) == 0);
        self.open &= !(Set::from(closes_board) << board);
        self.playable = if has(self.open, square) { only(square) } else { self.open };
        self.turn = me.opponent();
    }

    /// Returns how the game has ended for the player to move, if it has.
    #[inline]
    fn ending(&self) -> Option<Outcome> {
        if self.has_line {
            Some(Outcome::Loss)
        } else if self.open == 0 {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    #[inline]
    pub fn can_win_at_once(&self) -> bool {
        let deciding = completions(self.won(self.turn)) & self.playable;
        deciding != 0 && members(deciding).any(|board| self.captures(self.turn, board) != 0)
    }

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
