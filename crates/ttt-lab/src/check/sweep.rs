//! What the stages try, packed into a quarter as many games.
//!
//! Most of a check's time goes on the student's `move`, replaying the way to each position. The stages
//! replay it for each kind of call, so that a failure points at that kind. A right file needs no pointer.

use std::collections::HashSet;
use std::sync::LazyLock;

use ttt_engine::{Board, Location, Status};

use super::call::Call;
use super::mismatch::Mismatch;
use super::scripts::{POSITIONS, Stage, arrive, miss_the_board, nag, observe, play, refuse};

pub static SQUARES_ONLY: LazyLock<Vec<Vec<Call>>> = LazyLock::new(|| sweep(false));
pub static WITH_NON_SQUARES: LazyLock<Vec<Vec<Call>>> = LazyLock::new(|| sweep(true));

/// What a sweep has shown.
pub enum Swept {
    Nothing,
    Squares,
    Everything,
    /// A wrong answer, which is reported as it stands if the stages find no better one.
    Wrong {
        mismatch: Mismatch,
        earlier: Vec<Call>,
    },
}

impl Swept {
    pub fn settles(&self, stage: Stage) -> bool {
        match self {
            Self::Everything => true,
            Self::Squares => stage != Stage::NonSquares,
            Self::Nothing | Self::Wrong { .. } => false,
        }
    }
}

fn sweep(with_non_squares: bool) -> Vec<Vec<Call>> {
    let mut untried = Untried::new();
    let mut scripts = Vec::new();
    for (board, path) in POSITIONS.iter() {
        let over = board.check_status() != Status::Playing;
        let mut script: Vec<_> = arrive(path).chain(nag(path)).collect();
        if !over {
            script.extend(path.iter().flat_map(refuse));
        }
        if with_non_squares {
            script.extend(miss_the_board());
        }
        script.extend(observe());
        // Some move always follows, since a question may leave a trace that only a move shows.
        let onward = untried.take(*board).or(board.legal_moves().next());
        script.extend(untried.walk(*board, onward));
        scripts.push(script);
        while let Some(square) = untried.take(*board) {
            scripts.push(arrive(path).chain(untried.walk(*board, Some(square))).collect());
        }
        // Unasked here. The noisy games try the same squares after asking.
        for square in Location::ALL.into_iter().filter(|&it| over && board.look(it).is_none()) {
            scripts.push(arrive(path).chain([play(square)]).chain(observe()).collect());
        }
    }
    scripts.extend_from_slice(Stage::NoisyGames.scripts());
    scripts
}

/// The legal moves that no script has yet made and looked at.
struct Untried(HashSet<(Board, Location)>);

impl Untried {
    /// All but the last move on the way to each position.
    fn new() -> Self {
        let moves = |&(board, _): &(Board, _)| board.legal_moves().map(move |it| (board, it));
        let mut untried: HashSet<_> = POSITIONS.iter().flat_map(moves).collect();
        for (&last, before) in POSITIONS.iter().filter_map(|(_, path)| path.split_last()) {
            untried.remove(&(before.iter().copied().fold(Board::new(), after), last));
        }
        Self(untried)
    }

    fn take(&mut self, board: Board) -> Option<Location> {
        board.legal_moves().find(|&square| self.0.remove(&(board, square)))
    }

    /// Plays `next`, and on for as long as there is an untried move, asking everything after each.
    fn walk(&mut self, mut board: Board, mut next: Option<Location>) -> Vec<Call> {
        let mut calls = Vec::new();
        while let Some(square) = next {
            calls.extend([play(square)].into_iter().chain(observe()));
            board = after(board, square);
            next = self.take(board);
        }
        calls
    }
}

fn after(mut board: Board, square: Location) -> Board {
    board.make_move(square).expect("the move is legal");
    board
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::call::Argument;

    /// Each move in each position, with each question that is asked before the next legal move.
    fn coverage<'a>(
        scripts: impl IntoIterator<Item = &'a Vec<Call>>,
    ) -> HashSet<(Board, [char; 2])> {
        let mut covered = HashSet::new();
        for script in scripts {
            let (mut board, mut moves) = (Board::new(), Vec::new());
            for &call in script {
                let before = board;
                match call {
                    Call::Move(Argument::Square(square)) if board.make_move(square).is_ok() => {
                        moves = vec![(before, call)];
                    }
                    Call::Initialize | Call::Move(_) => moves.push((before, call)),
                    Call::Look(Argument::NonSquare(_)) => moves.push((before, call)),
                    _ => covered.extend(
                        moves.iter().map(|(at, made)| (*at, [made.letter(), call.letter()])),
                    ),
                }
            }
        }
        covered
    }

    #[test]
    fn it_asks_all_that_the_stages_ask_after_every_move_in_every_position() {
        let staged = coverage(Stage::ALL.into_iter().flat_map(Stage::scripts));
        assert!(staged.len() > 5_478 * 12 * observe().count());
        assert_eq!(staged.difference(&coverage(WITH_NON_SQUARES.iter())).next(), None);
    }

    #[test]
    fn every_position_is_reached_with_nothing_asked_on_the_way() {
        let starts = |script: &Vec<Call>| {
            let moves = script[1..].iter().take_while(|call| matches!(call, Call::Move(_)));
            moves.map(|call| call.letter()).collect::<String>()
        };
        let started: HashSet<_> = SQUARES_ONLY.iter().map(starts).collect();
        for (_, path) in POSITIONS.iter() {
            assert!(started.contains(&starts(&arrive(path).collect())), "{path:?}");
        }
    }
}
