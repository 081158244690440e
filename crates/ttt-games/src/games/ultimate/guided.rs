//! Ultimate as the search plays it, with a network to judge each move.

use ttt_engine::{Location, Outcome};

use super::bits::Ultimate;
use super::inputs::{LARGE_BOARD, input_indices};
use super::network::{Network, PerUnit, expected_score};
use super::set::members;
use crate::search::{Dice, MoveCode, Searchable};
use crate::square::Square;

/// A position, and the network that guides the search and the solver through it.
#[derive(Clone, Copy)]
pub struct Guided {
    pub game: Ultimate,
    pub network: &'static Network,
}

/// Packs a move into a byte: the board in the high four bits, and the square in the low four.
pub fn code_of(board: usize, square: usize) -> MoveCode {
    MoveCode((16 * board + square) as u8)
}

pub fn board_and_square(MoveCode(code): MoveCode) -> (usize, usize) {
    (usize::from(code / 16), usize::from(code % 16))
}

impl Guided {
    /// Updates `sums` for a group of inputs whose bits change from `before` to `after`.
    #[inline(always)]
    fn change_inputs(&self, sums: &mut PerUnit, group: usize, before: u64, after: u64) {
        self.network.add_inputs(sums, input_indices(group, after & !before));
        self.network.remove_inputs(sums, input_indices(group, before & !after));
    }

    /// Calls `take` with each legal move and the mover's advantage after it. The advantage is plus infinity
    /// where the move wins, and minus infinity where it lets the other side win at once.
    ///
    /// The network judges for the player to move, who after any move is the opponent. So its sums are computed
    /// once as the opponent sees this position, and its output is negated. Each move then changes only the
    /// inputs of its own board and of the large one.
    #[inline(always)]
    pub fn judge_moves(&self, mut take: impl FnMut(MoveCode, f32)) {
        let (game, network, viewer) = (&self.game, self.network, self.game.turn.opponent());
        let large_board = game.large_board_inputs(viewer);
        let mut sums = PerUnit::ZERO;
        network.add_inputs(&mut sums, input_indices(LARGE_BOARD, large_board));
        for board in members(game.open) {
            network.add_inputs(
                &mut sums,
                input_indices(board, game.small_board_inputs(viewer, board)),
            );
        }
        for board in members(game.playable) {
            let small_board = game.small_board_inputs(viewer, board);
            for square in members(game.empty(board)) {
                let mut after = *game;
                after.place(board, square);
                let advantage = match after.ending() {
                    Some(Outcome::Draw) => 0.0,
                    // A game that a move ends is either drawn or won by that move.
                    Some(_) => f32::INFINITY,
                    None if after.can_win_at_once() => f32::NEG_INFINITY,
                    None => {
                        let small_after = after.small_board_inputs(viewer, board);
                        let large_after =
                            after.large_board_inputs(viewer) | after.next_board_inputs();
                        let mut sums = sums;
                        self.change_inputs(&mut sums, board, small_board, small_after);
                        self.change_inputs(&mut sums, LARGE_BOARD, large_board, large_after);
                        -sums.advantage()
                    }
                };
                take(code_of(board, square), advantage);
            }
        }
    }
}

impl Searchable for Guided {
    const EXPLORATION: f32 = 0.2;
    const GUESS_VISITS: f32 = 4.0;
    /// The network's guess takes the place of playing on at random.
    const PLAY_OUT: Option<fn(Self, &mut Dice) -> Outcome> = None;

    fn square(code: MoveCode) -> Square {
        let (board, square) = board_and_square(code);
        Square::within(Location::ALL[board], Location::ALL[square])
    }

    #[inline]
    fn each_move(&self, mut take: impl FnMut(MoveCode, f32)) {
        /// Stands in for an infinite advantage, which `expected_score` would turn into NaN.
        const DECISIVE: f32 = 1000.0;
        self.judge_moves(|code, advantage| {
            take(code, expected_score(advantage.clamp(-DECISIVE, DECISIVE)));
        });
    }

    #[inline]
    fn push(&mut self, code: MoveCode) {
        let (board, square) = board_and_square(code);
        self.game.place(board, square);
    }

    #[inline]
    fn ending(&self) -> Option<Outcome> {
        self.game.ending()
    }

    #[inline]
    fn can_win_at_once(&self) -> bool {
        self.game.can_win_at_once()
    }
}
