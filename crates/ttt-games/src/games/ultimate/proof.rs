//! Ultimate as the solver sees it.

use ttt_engine::Player;

use super::Ultimate;
use super::playout::step_at;
use super::set::{ALL, Set, completions, has, members, on_lines, only, size};
use crate::search::Searchable;
use crate::solver::{Candidates, Provable, Role};

/// With no more empty squares than this in its open boards, a position is always solved.
const ALWAYS_SOLVED: u32 = 24;

impl Ultimate {
    /// The boards that a player has won, or still has room to win.
    fn winnable(&self, player: Player) -> Set {
        let mut boards = self.won(player);
        for board in members(self.open) {
            if on_lines(self.marks(player, board) | self.empty(board)) != 0 {
                boards |= only(board);
            }
        }
        boards
    }

    /// How soon a move is worth trying. The weights are those that took fewest steps over a thousand
    /// endings. `wanted` are the boards on the attacker's possible lines.
    fn order(
        &self,
        board: usize,
        square: usize,
        after: &Self,
        attacker: Player,
        wanted: Set,
    ) -> i16 {
        let me = self.turn;
        let deciding = completions(after.won(me)) & after.open;
        let takes = has(after.won(me), board);
        let threatens_board = !takes && after.captures(me, board) != 0;
        let threatens_game = members(deciding).any(|it| after.captures(me, it) != 0);
        let attackers_squares = on_lines(ALL & !self.marks(attacker.opponent(), board));
        let replies: u32 = members(after.playable).map(|it| size(after.empty(it))).sum();
        80 * i16::from(threatens_game)
            + 55 * i16::from(takes)
            + 20 * size(deciding) as i16
            + 10 * i16::from(threatens_board)
            + 15 * i16::from(has(wanted, board))
            + 30 * i16::from(has(wanted, board) && has(attackers_squares, square))
            - 8 * replies as i16
    }
}

impl Provable for Ultimate {
    /// It leaves out the marks that no longer matter: those of closed boards and of spoilt lines.
    fn key(&self) -> u64 {
        let (me, other) = (self.turn, self.turn.opponent());
        let pair = |one: Set, other: Set| (u64::from(one) << 9) | u64::from(other);
        let stir = |key: u64, more: u64| {
            let product = (key ^ more).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            product ^ (product >> 31)
        };
        let boards = (pair(self.won(me), self.won(other)) << 18) | pair(self.open, self.playable);
        let mut key = stir(0, boards);
        for board in members(self.open) {
            let (mine, theirs) = (self.marks(me, board), self.marks(other, board));
            let useful = pair(mine & on_lines(ALL & !theirs), theirs & on_lines(ALL & !mine));
            key = stir(key, (useful << 9) | u64::from(self.empty(board)));
        }
        key
    }

    fn is_within_reach(&self) -> bool {
        members(self.open).map(|board| size(self.empty(board))).sum::<u32>() <= ALWAYS_SOLVED
    }

    fn survey(&self, role: Role, candidates: &mut Candidates) -> Option<bool> {
        let (me, other) = (self.turn, self.turn.opponent());
        let attacker = if role == Role::Attacker { me } else { other };
        let wanted = on_lines(self.winnable(attacker));
        if wanted == 0 {
            return Some(role == Role::Defender);
        }
        for board in members(self.playable) {
            for square in members(self.empty(board)) {
                let step = step_at(board, square);
                let after = self.after(step);
                if !after.can_win_at_once() {
                    candidates.add(step, self.order(board, square, &after, attacker, wanted));
                }
            }
        }
        None
    }
}
