//! A best square, and a true reason for it.

use ttt_engine::{Board, Line, Location, Outcome, Player};

/// The most telling reason comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Wins,
    MakesTwoThreats,
    Blocks,
    ForcesWin,
    StopsTwoThreats,
    KeepsDraw,
    HoldsOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub square: Location,
    pub reason: Reason,
    pub other: Player,
}

impl Hint {
    pub fn for_board(board: Board) -> Option<Self> {
        let other = board.current_player().opponent();
        let marks = Marks::of(board);
        let hints = board.best_moves().filter_map(|square| {
            let evaluation = board.evaluate(square).ok()?;
            let blocks = marks.threats(other).any(|threat| threat == square);
            let reason = match (evaluation.outcome(), evaluation.plies()) {
                (Outcome::Win, 1) => Reason::Wins,
                (Outcome::Win, 3) => Reason::MakesTwoThreats,
                (Outcome::Win, _) => Reason::ForcesWin,
                (Outcome::Loss, _) => Reason::HoldsOut,
                (Outcome::Draw, _) if blocks => Reason::Blocks,
                (Outcome::Draw, _)
                    if marks.can_fork(other)
                        && !marks.with(square, other.opponent()).can_fork(other) =>
                {
                    Reason::StopsTwoThreats
                }
                (Outcome::Draw, _) => Reason::KeepsDraw,
            };
            Some((Self { square, reason, other }, blocks))
        });
        // Among equals, the square that a person would pick: a block, then the one on most lines.
        let rank = |&(hint, blocks): &(Self, bool)| {
            let lines = Line::ALL.iter().filter(|line| line.squares().contains(&hint.square));
            (hint.reason, !blocks, std::cmp::Reverse(lines.count()))
        };
        hints.min_by_key(rank).map(|(hint, _)| hint)
    }
}

/// Marks without a turn, to ask what a player could do if it were their move.
#[derive(Clone, Copy)]
struct Marks([Option<Player>; 9]);

impl Marks {
    fn of(board: Board) -> Self {
        Self(Location::ALL.map(|square| board.look(square)))
    }

    fn with(mut self, square: Location, player: Player) -> Self {
        self.0[square.index()] = Some(player);
        self
    }

    fn empty_squares(self) -> impl Iterator<Item = Location> {
        Location::ALL.into_iter().filter(move |square| self.0[square.index()].is_none())
    }

    /// The empty squares that would give `player` a line.
    fn threats(self, player: Player) -> impl Iterator<Item = Location> {
        self.empty_squares().filter(move |&square| {
            let Self(after) = self.with(square, player);
            Line::ALL
                .iter()
                .any(|line| line.squares().iter().all(|s| after[s.index()] == Some(player)))
        })
    }

    fn can_fork(self, player: Player) -> bool {
        self.empty_squares().any(|square| self.with(square, player).threats(player).count() >= 2)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The test's own idea of a threat, on written boards: the gaps in lines of two marks.
    fn gaps(cells: &[u8], mark: u8) -> BTreeSet<usize> {
        let lines = Line::ALL.map(|line| line.squares().map(Location::index));
        let pairs = lines
            .into_iter()
            .filter(|line| line.iter().filter(|&&i| cells[i] == mark).count() == 2);
        pairs.flatten().filter(|&i| cells[i] == b'.').collect()
    }

    fn put(cells: &[u8], index: usize, mark: u8) -> Vec<u8> {
        [&cells[..index], &[mark], &cells[index + 1..]].concat()
    }

    fn has_fork(cells: &[u8], mark: u8) -> bool {
        (0..9).any(|i| cells[i] == b'.' && gaps(&put(cells, i, mark), mark).len() >= 2)
    }

    #[test]
    fn every_hint_is_a_best_move_with_a_true_reason() {
        let mut reasons = BTreeSet::new();
        for (n, first) in (0..3_usize.pow(9)).flat_map(|n| [(n, Player::X), (n, Player::O)]) {
            let cells: Vec<u8> = (0..9).map(|i| b".XO"[n / 3_usize.pow(i) % 3]).collect();
            let Ok(board) = Board::parse(str::from_utf8(&cells).unwrap(), first) else { continue };
            let Some(hint) = Hint::for_board(board) else {
                assert_eq!(board.legal_moves().count(), 0);
                continue;
            };
            assert!(board.best_moves().any(|best| best == hint.square));
            let (me, other) =
                if board.current_player() == Player::X { (b'X', b'O') } else { (b'O', b'X') };
            let (index, evaluation) = (hint.square.index(), board.evaluate(hint.square).unwrap());
            let after = put(&cells, index, me);
            let is_true = match hint.reason {
                Reason::Wins => gaps(&cells, me).contains(&index),
                Reason::Blocks => gaps(&cells, other).contains(&index),
                Reason::MakesTwoThreats => {
                    gaps(&after, me).len() >= 2 && gaps(&after, other).is_empty()
                }
                Reason::StopsTwoThreats => has_fork(&cells, other) && !has_fork(&after, other),
                Reason::ForcesWin => evaluation.outcome() == Outcome::Win,
                Reason::KeepsDraw => evaluation.outcome() == Outcome::Draw,
                Reason::HoldsOut => board
                    .evaluations()
                    .all(|(_, e)| e.outcome() == Outcome::Loss && e.plies() <= evaluation.plies()),
            };
            assert!(is_true, "{board:?}: {hint:?}");
            reasons.insert(hint.reason);
        }
        assert_eq!(reasons.len(), 7);
    }
}
