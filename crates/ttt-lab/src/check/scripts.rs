//! The calls that every file is put through. Each script starts with `initialize_board`, and within
//! a stage shorter games come first, so that the first failure is close to the shortest.

use std::collections::HashSet;
use std::sync::LazyLock;

use ttt_engine::{Board, Location, Status};

use super::call::{Argument, Call};

/// Each stage adds one kind of call to those before it, so a failure points at that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Every legal move in every position.
    LegalMoves,
    /// The same questions again and again, and before a move.
    Asking,
    /// Every taken square in every position.
    TakenSquares,
    /// Every empty square of every finished game.
    AfterTheEnd,
    /// Whole games with questions and refused moves throughout, for faults that build up unseen.
    NoisyGames,
    NonSquares,
}

impl Stage {
    pub const ALL: [Self; 6] = [
        Self::LegalMoves,
        Self::Asking,
        Self::TakenSquares,
        Self::AfterTheEnd,
        Self::NoisyGames,
        Self::NonSquares,
    ];

    pub fn scripts(self) -> impl Iterator<Item = Vec<Call>> {
        POSITIONS.iter().flat_map(move |(board, path)| self.scripts_at(*board, path))
    }

    fn scripts_at(self, board: Board, path: &[Location]) -> Vec<Vec<Call>> {
        let over = board.check_status() != Status::Playing;
        let arrive = || [Call::Initialize].into_iter().chain(path.iter().copied().map(play));
        let then =
            |calls: &[Call]| arrive().chain(calls.iter().copied()).chain(observe()).collect();
        let empty = || Location::ALL.into_iter().filter(|&square| board.look(square).is_none());
        let refuse = |&square: &Location| {
            [play(square), Call::CurrentPlayer, look(square), Call::CheckStatus]
        };
        match self {
            Self::LegalMoves => {
                let start = path.is_empty().then(|| then(&[]));
                start
                    .into_iter()
                    .chain(board.legal_moves().map(|square| then(&[play(square)])))
                    .collect()
            }
            Self::Asking => {
                let rounds = if path.len() <= 1 { 30 } else { 1 };
                let again = then(&(0..rounds).flat_map(|_| observe()).collect::<Vec<_>>());
                // A question may leave a trace that shows only once a move follows it.
                let mut before_the_move = then(&[]);
                before_the_move.splice(path.len().max(1)..path.len().max(1), observe());
                vec![again, before_the_move]
            }
            Self::TakenSquares if !over => {
                vec![then(&path.iter().flat_map(refuse).collect::<Vec<_>>())]
            }
            // Both unasked and asked, since some engines notice the end only inside `check_status`.
            Self::AfterTheEnd if over => empty()
                .flat_map(|square| {
                    [
                        then(&[play(square)]),
                        then(&[Call::CheckStatus, Call::CurrentPlayer, play(square)]),
                    ]
                })
                .collect(),
            Self::NoisyGames if over => {
                let game = path.iter().flat_map(|square| {
                    observe().chain([play(*square), Call::CheckStatus]).chain(refuse(square))
                });
                let afterwards = Location::ALL.iter().flat_map(refuse);
                vec![
                    [Call::Initialize]
                        .into_iter()
                        .chain(game)
                        .chain(afterwards)
                        .chain(observe())
                        .collect(),
                ]
            }
            Self::NonSquares => {
                let calls = Argument::non_squares()
                    .flat_map(|argument| [Call::Look(argument), Call::Move(argument)]);
                vec![then(&calls.collect::<Vec<_>>())]
            }
            Self::TakenSquares | Self::AfterTheEnd | Self::NoisyGames => Vec::new(),
        }
    }
}

fn play(square: Location) -> Call {
    Call::Move(Argument::Square(square))
}

fn look(square: Location) -> Call {
    Call::Look(Argument::Square(square))
}

/// Everything that can be asked.
pub fn observe() -> impl Iterator<Item = Call> {
    [Call::CurrentPlayer].into_iter().chain(Location::ALL.map(look)).chain([Call::CheckStatus])
}

/// Every position with one way to reach it, fewest marks first.
static POSITIONS: LazyLock<Vec<(Board, Vec<Location>)>> = LazyLock::new(|| {
    let mut positions = vec![(Board::new(), Vec::new())];
    let mut seen = HashSet::new();
    let mut index = 0;
    while let Some((board, path)) = positions.get(index).cloned() {
        for square in Location::ALL {
            let mut next = board;
            if next.make_move(square).is_ok() && seen.insert(next) {
                positions.push((next, [&path[..], &[square]].concat()));
            }
        }
        index += 1;
    }
    positions
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_and_non_square_is_tried_in_every_position() {
        let mut tried = HashSet::new();
        for script in Stage::ALL.into_iter().flat_map(Stage::scripts) {
            let mut board = Board::new();
            for call in script {
                if let Call::Move(argument) = call {
                    tried.insert((board, call.letter()));
                    if let Argument::Square(square) = argument {
                        let _refused = board.make_move(square);
                    }
                }
            }
        }
        assert_eq!(tried.len(), 5_478 * (9 + Argument::non_squares().count()));
    }
}
