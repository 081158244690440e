//! A position of Ultimate as sets of bits, and how a move changes them.

use ttt_engine::{Outcome, Player};

use super::set::{ALL, Set, completions, has, members, only};

/// A position of Ultimate, as sets of bits. Boards and squares are numbered by `Location::index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ultimate {
    /// Each player's marks on each board. There is room for 16 boards, so that the compiler can tell that the
    /// index `board & 15` needs no check of bounds.
    pub(super) marks: [[Set; 16]; 2],
    /// The boards that each player has won.
    pub(super) won: [Set; 2],
    /// The boards that are neither won nor full.
    pub(super) open: Set,
    /// The boards that the next move may be made in.
    pub(super) playable: Set,
    pub(super) turn: Player,
    /// Whether the last move made three boards in a row.
    pub(super) has_line: bool,
}

impl Ultimate {
    pub fn new(first: Player) -> Self {
        let marks = [[0; 16]; 2];
        Self { marks, won: [0; 2], open: ALL, playable: ALL, turn: first, has_line: false }
    }

    #[inline]
    pub(super) fn marks(&self, player: Player, board: usize) -> Set {
        self.marks[player as usize][board & 15]
    }

    #[inline]
    pub(super) fn won(&self, player: Player) -> Set {
        self.won[player as usize]
    }

    #[inline]
    pub(super) fn empty(&self, board: usize) -> Set {
        ALL & !(self.marks(Player::X, board) | self.marks(Player::O, board))
    }

    /// Returns the squares with which a player would win a board.
    #[inline]
    pub(super) fn captures(&self, player: Player, board: usize) -> Set {
        completions(self.marks(player, board)) & self.empty(board)
    }

    /// Makes a legal move. To avoid branches that would be mispredicted, conditions use `&` and `|`, and a board's
    /// bit is changed by shifting a condition's 0 or 1 into its place.
    #[inline]
    pub(super) fn place(&mut self, board: usize, square: usize) {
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
    pub(super) fn ending(&self) -> Option<Outcome> {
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
        // Taking any of these boards wins the game. There is seldom one, so that is tested first.
        let deciding = completions(self.won(self.turn)) & self.playable;
        deciding != 0 && members(deciding).any(|board| self.captures(self.turn, board) != 0)
    }
}
