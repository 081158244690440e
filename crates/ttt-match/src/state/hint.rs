//! A best square, and a true reason for it.

use ttt_engine::{Line, Location, Outcome, Player};
use ttt_games::{Findings, Goal, Position, Square, Status};

/// The most telling reason comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    MakesThreeInARow,
    Wins,
    BlocksAndMakesTwoWays,
    MakesTwoWays,
    BlocksAndLeadsToWin,
    LeadsToWin,
    Blocks,
    StopsTwoWays,
    KeepsDraw,
    BlocksOneOfTwoWays,
    BlocksButLoses,
    Loses,
    /// Nothing is proved.
    LooksBest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub square: Square,
    pub reason: Reason,
    pub other: Player,
}

impl Hint {
    /// A game that is not solved has no hint until its search has findings.
    pub fn for_board(board: Position, findings: Option<&Findings>) -> Option<Self> {
        if board.side() == 3 && board.goal() == Goal::MakeLine {
            return Self::for_three_in_a_row(board);
        }
        let solved = board.values().into_iter().rev().max_by_key(|&(_, value)| value);
        let (square, outcome) = match solved {
            Some((square, value)) => (square, Some(value.outcome)),
            None => (*findings?.best.first()?, findings?.proved),
        };
        let wins = board.after(square).is_ok_and(|it| it.status() == Status::Win(board.turn()));
        let reason = match outcome {
            _ if wins => Reason::Wins,
            Some(Outcome::Win) => Reason::LeadsToWin,
            Some(Outcome::Draw) => Reason::KeepsDraw,
            Some(Outcome::Loss) => Reason::Loses,
            None => Reason::LooksBest,
        };
        Some(Self { square, reason, other: board.turn().opponent() })
    }

    fn for_three_in_a_row(board: Position) -> Option<Self> {
        let (other, marks, values) = (board.turn().opponent(), Marks::of(board), board.values());
        let best = values.iter().map(|&(_, value)| value).max()?;
        let hints = values.iter().filter(|&&(_, value)| value == best).map(|(square, _)| {
            let square = square.location();
            let blocks = marks.threats(other).any(|threat| threat == square);
            let stops_fork =
                || marks.can_fork(other) && !marks.with(square, other.opponent()).can_fork(other);
            let reason = match (best.outcome, best.plies, blocks) {
                (Outcome::Win, 1, _) => Reason::MakesThreeInARow,
                (Outcome::Win, 3, true) => Reason::BlocksAndMakesTwoWays,
                (Outcome::Win, 3, false) => Reason::MakesTwoWays,
                (Outcome::Win, _, true) => Reason::BlocksAndLeadsToWin,
                (Outcome::Win, _, false) => Reason::LeadsToWin,
                (Outcome::Draw, _, true) => Reason::Blocks,
                (Outcome::Draw, _, false) if stops_fork() => Reason::StopsTwoWays,
                (Outcome::Draw, _, false) => Reason::KeepsDraw,
                (Outcome::Loss, 2, true) => Reason::BlocksOneOfTwoWays,
                (Outcome::Loss, _, true) => Reason::BlocksButLoses,
                (Outcome::Loss, _, false) => Reason::Loses,
            };
            Self { square: square.into(), reason, other }
        });
        // Among equals, the square that a person would pick: the one on most lines.
        hints.min_by_key(|hint| {
            let lines =
                Line::ALL.iter().filter(|line| line.squares().contains(&hint.square.location()));
            (hint.reason, std::cmp::Reverse(lines.count()))
        })
    }
}

/// Marks without a turn, to ask what a player could do if it were their move.
#[derive(Clone, Copy)]
struct Marks([Option<Player>; 9]);

impl Marks {
    fn of(board: Position) -> Self {
        Self(Location::ALL.map(|square| board.look(square.into())))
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
