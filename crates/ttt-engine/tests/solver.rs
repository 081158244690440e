//! The solver against a plain minimax.

mod common;

use std::collections::HashMap;

use common::positions;
use ttt_engine::{Board, Location, MoveError, Outcome, Player, Status};

type Known = HashMap<(Board, Location), (Outcome, u8)>;

fn merit((outcome, plies): (Outcome, u8)) -> i32 {
    match outcome {
        Outcome::Win => 100 - i32::from(plies),
        Outcome::Draw => 0,
        Outcome::Loss => i32::from(plies) - 100,
    }
}

fn minimax(board: Board, square: Location, known: &mut Known) -> (Outcome, u8) {
    if let Some(&result) = known.get(&(board, square)) {
        return result;
    }
    let mut next = board;
    next.make_move(square).unwrap();
    let result = match next.check_status() {
        Status::Win { .. } => (Outcome::Win, 1),
        Status::Draw => (Outcome::Draw, 1),
        Status::Playing => {
            let replies = next.legal_moves().map(|reply| minimax(next, reply, known));
            match replies.max_by_key(|reply| merit(*reply)).unwrap() {
                (Outcome::Win, plies) => (Outcome::Loss, plies + 1),
                (Outcome::Draw, plies) => (Outcome::Draw, plies + 1),
                (Outcome::Loss, plies) => (Outcome::Win, plies + 1),
            }
        }
    };
    known.insert((board, square), result);
    result
}

#[test]
fn the_solver_equals_minimax_in_every_position() {
    let mut known = Known::new();
    for board in positions(Player::X).into_iter().chain(positions(Player::O)) {
        let expected: Vec<_> =
            board.legal_moves().map(|s| (s, minimax(board, s, &mut known))).collect();
        let found: Vec<_> =
            board.evaluations().map(|(s, e)| (s, (e.outcome(), e.plies()))).collect();
        assert_eq!(found, expected, "{board:?}");

        let top = expected.iter().map(|(_, result)| merit(*result)).max();
        let best: Vec<_> =
            expected.iter().filter(|(_, r)| Some(merit(*r)) == top).map(|m| m.0).collect();
        assert_eq!(board.best_moves().collect::<Vec<_>>(), best, "{board:?}");

        let greatest = board.evaluations().map(|(_, evaluation)| evaluation).max();
        let by_order = board.evaluations().filter(|(_, e)| Some(*e) == greatest).map(|m| m.0);
        assert_eq!(by_order.collect::<Vec<_>>(), best, "{board:?}");
    }
}

#[test]
fn a_refused_move_has_no_evaluation() {
    let playing: Board = "X../.../...".parse().unwrap();
    let won: Board = "XXX/OO./...".parse().unwrap();
    assert_eq!(playing.evaluate(Location::NorthWest), Err(MoveError::Taken));
    assert_eq!(won.evaluate(Location::East), Err(MoveError::GameOver));
}
