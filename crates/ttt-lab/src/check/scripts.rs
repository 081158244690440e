//! The calls that every file is put through. Each script starts with `initialize_board`, and within
//! a stage shorter games come first, so that the first failure is close to the shortest.

use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use strum::VariantArray;
use ttt_engine::{Board, Location, Status};

use super::call::{Argument, Call};
use super::rule::Rule;

/// Each stage adds one kind of call to those before it, so a failure points at that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Stage {
    /// Every legal move in every position.
    LegalMoves,
    /// The same questions again and again, and before a move.
    Asking,
    /// Every taken square in every position.
    TakenSquares,
    /// Every empty square of every finished game.
    AfterTheEnd,
    /// The same two, with nothing asked after the refusal, for code that is allowed to be upset by one.
    OnlyTaken,
    OnlyAfterTheEnd,
    /// Whole games with questions and refused moves throughout, for faults that build up unseen.
    NoisyGames,
    NonSquares,
}

impl Stage {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// The rules that it tries in every position.
    pub fn rules(self) -> &'static [Rule] {
        use Rule::*;
        match self {
            Self::LegalMoves => &[Values, LegalMove, Look, Turn, Win, Draw, Reset],
            Self::Asking => &[Asking],
            Self::TakenSquares => &[Taken, RefusedMove],
            Self::AfterTheEnd => &[GameOver, RefusedMove],
            Self::OnlyTaken => &[Taken],
            Self::OnlyAfterTheEnd => &[GameOver],
            Self::NoisyGames => &[],
            Self::NonSquares => &[NonSquare],
        }
    }

    /// They are made once, for all the files of a class.
    pub fn scripts(self) -> &'static [Vec<Call>] {
        static SCRIPTS: [OnceLock<Vec<Vec<Call>>>; Stage::ALL.len()] =
            [const { OnceLock::new() }; _];
        let all =
            || POSITIONS.iter().flat_map(|(board, path)| self.scripts_at(*board, path)).collect();
        SCRIPTS[self as usize].get_or_init(all)
    }

    fn scripts_at(self, board: Board, path: &[Location]) -> Vec<Vec<Call>> {
        let over = board.check_status() != Status::Playing;
        let arrive = || arrive(path);
        let then =
            |calls: &[Call]| arrive().chain(calls.iter().copied()).chain(observe()).collect();
        let empty = || Location::ALL.into_iter().filter(|&square| board.look(square).is_none());
        match self {
            Self::LegalMoves => {
                let mut scripts = if path.is_empty() { vec![then(&[])] } else { Vec::new() };
                scripts.extend(board.legal_moves().map(|square| then(&[play(square)])));
                scripts
            }
            Self::Asking => {
                let again = then(&nag(path).collect::<Vec<_>>());
                // A question may leave a trace that shows only once a move follows it.
                let mut before_the_move = then(&[]);
                let last_move = path.len().max(1);
                before_the_move.splice(last_move..last_move, observe());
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
            Self::OnlyTaken if !over => {
                path.iter().map(|&it| arrive().chain([play(it)]).collect()).collect()
            }
            Self::OnlyAfterTheEnd if over => {
                empty().map(|it| arrive().chain([play(it)]).collect()).collect()
            }
            Self::NoisyGames if over => {
                let mut script = vec![Call::Initialize];
                for square in path {
                    script.extend(observe());
                    script.extend([play(*square), Call::CheckStatus]);
                    script.extend(refuse(square));
                }
                script.extend(Location::ALL.iter().flat_map(refuse));
                script.extend(observe());
                vec![script]
            }
            Self::NonSquares => vec![then(&miss_the_board().collect::<Vec<_>>())],
            _ => Vec::new(),
        }
    }
}

/// A new game and these moves, with nothing asked.
pub fn arrive(path: &[Location]) -> impl Iterator<Item = Call> {
    [Call::Initialize].into_iter().chain(path.iter().copied().map(play))
}

/// Every question: once, and near the start often enough to upset code that counts them.
pub fn nag(path: &[Location]) -> impl Iterator<Item = Call> {
    let times = if path.len() <= 1 { 30 } else { 1 };
    (0..times).flat_map(|_| observe())
}

/// A move that must be refused, and the questions whose answers it is likeliest to have changed.
pub fn refuse(&square: &Location) -> [Call; 4] {
    [play(square), Call::CurrentPlayer, look(square), Call::CheckStatus]
}

pub fn miss_the_board() -> impl Iterator<Item = Call> {
    Argument::non_squares().flat_map(|argument| [Call::Look(argument), Call::Move(argument)])
}

pub fn play(square: Location) -> Call {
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
pub static POSITIONS: LazyLock<Vec<(Board, Vec<Location>)>> = LazyLock::new(|| {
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
            for &call in script {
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
