//! Exact values for Misère. Classic's come from the engine.

use std::sync::OnceLock;

use ttt_engine::{Board, Location, Outcome, Status};

use crate::square::Square;
use crate::value::Value;

const ARRANGEMENTS: usize = 3_usize.pow(9);

/// The value of the best move in each position. Each is worked out when it is first needed.
static BEST: [OnceLock<Value>; ARRANGEMENTS] = [const { OnceLock::new() }; ARRANGEMENTS];

/// Lists every legal move with what it leads to, in reading order.
pub fn values(board: Board) -> Vec<(Square, Value)> {
    board.legal_moves().map(|location| (location.into(), value_of_move(board, location))).collect()
}

fn value_of_move(mut board: Board, location: Location) -> Value {
    // The move comes from `legal_moves`, so it cannot fail.
    let _ = board.make_move(location);
    match board.check_status() {
        // The engine calls any line a win, but here its maker loses.
        Status::Win { .. } => Value { outcome: Outcome::Loss, plies: 1 },
        Status::Draw => Value { outcome: Outcome::Draw, plies: 1 },
        Status::Playing => best_value(board).a_move_earlier(),
    }
}

fn best_value(board: Board) -> Value {
    *BEST[arrangement(board)].get_or_init(|| {
        let values = board.legal_moves().map(|location| value_of_move(board, location));
        values.max().expect("a game that goes on has a move")
    })
}

/// Numbers a position, with a digit in base three for each square. A digit tells the mover's mark from the
/// other side's, and not X from O, so one table serves whoever began.
fn arrangement(board: Board) -> usize {
    let digit = |location| match board.look(location) {
        None => 0,
        Some(mark) if mark == board.current_player() => 1,
        Some(_) => 2,
    };
    Location::ALL.into_iter().fold(0, |number, location| 3 * number + digit(location))
}
