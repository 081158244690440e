//! Ultimate as the solver sees it.

use ttt_engine::Player;

use super::bits::Ultimate;
use super::guided::{Guided, board_and_square, code_of};
use super::set::{ALL, Set, completions, has, members, on_lines, only, size};
use crate::solver::{Candidates, Provable, Role};

/// With no more empty squares than this in its open boards, a position is solved however many steps that takes.
const ALWAYS_SOLVED: u32 = 24;
/// With more open squares than this, the network helps to order the moves. With fewer it costs more than it saves.
const WORTH_JUDGING: u32 = 18;

impl Ultimate {
    /// Returns the boards that a player has won, or still has room to win.
    fn winnable(&self, player: Player) -> Set {
        let mut boards = self.won(player);
        for board in members(self.open) {
            if on_lines(self.marks(player, board) | self.empty(board)) != 0 {
                boards |= only(board);
            }
        }
        boards
    }

    /// Counts the empty squares of some boards.
    fn open_squares(&self, boards: Set) -> u32 {
        members(boards).map(|board| size(self.empty(board))).sum()
    }

    /// Scores a move, so that higher ones are tried sooner. `wanted` holds the boards on the attacker's possible
    /// lines. The weights are those with which the solver takes fewest steps over a thousand endings.
    fn priority(
        &self,
        board: usize,
        square: usize,
        after: &Self,
        attacker: Player,
        wanted: Set,
    ) -> i16 {
        let me = self.turn;
        let game_winning_boards = completions(after.won(me)) & after.open;
        let takes_board = has(after.won(me), board);
        let threatens_board = !takes_board && after.captures(me, board) != 0;
        let threatens_game = members(game_winning_boards).any(|it| after.captures(me, it) != 0);
        let on_attackers_lines = on_lines(ALL & !self.marks(attacker.opponent(), board));
        let replies = after.open_squares(after.playable);
        80 * i16::from(threatens_game)
            + 55 * i16::from(takes_board)
            + 20 * size(game_winning_boards) as i16
            + 10 * i16::from(threatens_board)
            + 15 * i16::from(has(wanted, board))
            + 30 * i16::from(has(wanted, board) && has(on_attackers_lines, square))
            - 8 * replies as i16
    }
}

impl Provable for Guided {
    /// Hashes the position without the marks that no longer matter: those in closed boards, and those whose
    /// every line is blocked by the other player.
    fn key(&self) -> u64 {
        let game = &self.game;
        let (me, other) = (game.turn, game.turn.opponent());
        let pair = |high: Set, low: Set| (u64::from(high) << 9) | u64::from(low);
        let stir = |key: u64, more: u64| {
            let product = (key ^ more).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            product ^ (product >> 31)
        };
        let boards = (pair(game.won(me), game.won(other)) << 18) | pair(game.open, game.playable);
        let mut key = stir(0, boards);
        for board in members(game.open) {
            let (mine, theirs) = (game.marks(me, board), game.marks(other, board));
            let useful = pair(mine & on_lines(ALL & !theirs), theirs & on_lines(ALL & !mine));
            key = stir(key, (useful << 9) | u64::from(game.empty(board)));
        }
        key
    }

    fn must_be_solved(&self) -> bool {
        self.game.open_squares(self.game.open) <= ALWAYS_SOLVED
    }

    fn settle_or_add_candidates(&self, role: Role, candidates: &mut Candidates) -> Option<bool> {
        let game = &self.game;
        let attacker = if role == Role::Attacker { game.turn } else { game.turn.opponent() };
        let wanted = on_lines(game.winnable(attacker));
        if wanted == 0 {
            // The attacker can no longer make any line of boards.
            return Some(role == Role::Defender);
        }
        let mut add = |board, square, bonus: i16| {
            let mut after = *game;
            after.place(board, square);
            if !after.can_win_at_once() {
                let priority = game.priority(board, square, &after, attacker, wanted);
                candidates.add(code_of(board, square), priority + bonus);
            }
        };
        if game.open_squares(game.open) > WORTH_JUDGING {
            self.judge_moves(|code, advantage| {
                let (board, square) = board_and_square(code);
                // The network's opinion is capped, and scaled to compare with the weights in `priority`.
                add(board, square, (70.0 * advantage.clamp(-3.0, 3.0)) as i16);
            });
        } else {
            for board in members(game.playable) {
                members(game.empty(board)).for_each(|square| add(board, square, 0));
            }
        }
        None
    }
}
