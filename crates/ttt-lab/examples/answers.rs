//! Prints the engine's answers for the students' test file: each finished board, its winner and
//! its states. `tests/test_starter.py` holds the file's table to them, and can renew it.

use ttt_engine::{Board, Line, Player, Status};

fn main() {
    for number in 0..3_usize.pow(9) {
        let cells: String =
            (0..9).map(|place| ['.', 'X', 'O'][number / 3_usize.pow(place) % 3]).collect();
        let Ok(board) = cells.parse::<Board>() else { continue };
        let lines = board.winning_lines().map(Line::name).collect::<Vec<_>>().join(" ");
        match board.check_status() {
            Status::Playing => {}
            Status::Draw => println!("{cells} - Draw"),
            Status::Win { winner, .. } => println!("{cells} {} {lines}", Player::name(winner)),
        }
    }
}
