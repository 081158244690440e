//! Times `ttt-engine` beside another engine.

use std::hint::black_box;
use std::time::Instant;

use ai_tictactoe::{GameResult, Position, Side, Tablebase};
use ttt_engine::{Board, Player, Status};

const RUNS: usize = 31;

/// A count of X's wins, O's wins and draws.
type Tally = [u32; 3];

fn play_out_ours(board: Board, tally: &mut Tally) {
    for square in board.legal_moves() {
        let mut next = board;
        next.make_move(square).unwrap();
        match next.check_status() {
            Status::Playing => play_out_ours(next, tally),
            Status::Win { winner: Player::X, .. } => tally[0] += 1,
            Status::Win { winner: Player::O, .. } => tally[1] += 1,
            Status::Draw => tally[2] += 1,
        }
    }
}

fn play_out_theirs(position: Position, tally: &mut Tally) {
    for step in position.legal_moves() {
        let mut next = position;
        next.make_move(step).unwrap();
        match next.result() {
            GameResult::Ongoing => play_out_theirs(next, tally),
            GameResult::Win(Side::X) => tally[0] += 1,
            GameResult::Win(Side::O) => tally[1] += 1,
            GameResult::Draw => tally[2] += 1,
        }
    }
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// Takes turns between ours and the peer's, so that both meet the same machine.
fn compare(what: &str, ours: impl Fn() -> f64, theirs: impl Fn() -> f64) {
    let runs: (Vec<_>, Vec<_>) = (0..RUNS).map(|_| (ours(), theirs())).unzip();
    let [ours, theirs] = [runs.0, runs.1].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[RUNS / 2] * 1e9
    });
    println!("{what}: {ours:.1} ns; ai-tictactoe {theirs:.1} ns; {:.1}× as fast", theirs / ours);
}

fn all_games<B>(play_out: impl Fn(B, &mut Tally), start: B) -> f64 {
    let mut tally = Tally::default();
    let time = seconds(|| play_out(black_box(start), &mut tally));
    assert_eq!(tally, [131_184, 77_904, 46_080]);
    time
}

/// Collects every unfinished position up to the fifth move, in both engines' forms.
fn openings(board: Board, position: Position, depth: u8, all: &mut Vec<(Board, Position)>) {
    all.push((board, position));
    for (square, step) in board.legal_moves().zip(position.legal_moves()).filter(|_| depth < 4) {
        let (mut board, mut position) = (board, position);
        board.make_move(square).unwrap();
        position.make_move(step).unwrap();
        openings(board, position, depth + 1, all);
    }
}

fn seconds_for_each<P: Copy, T>(positions: &[P], answer: impl Fn(P) -> T) -> f64 {
    let ask_all = || positions.iter().for_each(|&p| drop(black_box(answer(black_box(p)))));
    seconds(ask_all) / positions.len() as f64
}

fn main() {
    compare(
        "all 255,168 games",
        || all_games(play_out_ours, Board::new()),
        || all_games(play_out_theirs, Position::default()),
    );
    let (mut positions, table) = (Vec::new(), Tablebase::build());
    openings(Board::new(), Position::default(), 0, &mut positions);
    compare(
        "a best move",
        || seconds_for_each(&positions, |(board, _)| board.best_moves().next().unwrap()),
        || seconds_for_each(&positions, |(_, position)| table.best_move(position).unwrap()),
    );
}
