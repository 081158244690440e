//! Times the exact solver and the review, beside one of Master's moves. See docs/performance.md.

use std::time::Instant;

use ttt_engine::Player;
use ttt_games::{Analysis, Answers, Care, Effort, Position, Review, Square, Status, Variant};

const MASTER: Effort = Effort::FULL;
const SOLVER_ALONE: Effort = Effort { playouts: 0, steps: Some(0), ..Effort::FULL };

fn main() {
    let (five, ultimate) = (start(Variant::Five), start(Variant::Ultimate));
    let master = report("Master's first move in Ultimate", (0..9).map(|_| time(ultimate, MASTER)));

    let openings = five.legal_moves().filter_map(|square| five.after(square).ok());
    report("5x5, the empty board", [time(five, SOLVER_ALONE)]);
    report("5x5, after each first move", openings.map(|it| time(it, SOLVER_ALONE)));
    let after_four = (0..200).map(|seed| game(five, seed, 0).1[4]);
    report("5x5, after four random moves", after_four.map(|it| time(it, SOLVER_ALONE)));

    let mut endings = Vec::new();
    for seed in 0..1000 {
        let (_, positions) = game(ultimate, seed, if seed % 2 == 0 { 0 } else { 200 });
        endings.extend(positions.into_iter().find(|&position| open_squares(position) <= 24));
    }
    report(
        "Ultimate, the first position with 24 or fewer",
        endings.into_iter().map(|it| time(it, SOLVER_ALONE)),
    );

    let games = (0..).map(|seed| game(ultimate, seed, 800).0).filter(|moves| moves.len() >= 58);
    let review = report("A review of 58 moves or more", games.take(20).map(|it| time_review(&it)));
    println!("The median review takes as long as {:.1} of Master's moves", review / master);
}

fn start(variant: Variant) -> Position {
    Position::new(variant, Player::X)
}

/// The moves of a game, and the position before each. With no playouts the moves are random.
fn game(mut position: Position, seed: u64, playouts: u32) -> (Vec<Square>, Vec<Position>) {
    let (mut moves, mut positions) = (Vec::new(), Vec::new());
    let mut luck = fastrand::Rng::with_seed(seed);
    while position.status() == Status::Playing {
        let effort = Effort::search(Care::Careless, playouts);
        let square = Analysis::new(position, luck.u64(..), effort).finish().best[0];
        moves.push(square);
        positions.push(position);
        position = position.after(square).expect("the search plays legal moves");
    }
    (moves, positions)
}

fn open_squares(position: Position) -> usize {
    let boards = position.small_boards();
    let is_open = |square: Square| boards[square.board().index()].status == Status::Playing;
    position.squares().filter(|&it| is_open(it) && position.look(it).is_none()).count()
}

fn time(position: Position, effort: Effort) -> f64 {
    let began = Instant::now();
    std::hint::black_box(Analysis::new(position, 0, effort).finish());
    began.elapsed().as_secs_f64()
}

fn time_review(moves: &[Square]) -> f64 {
    let began = Instant::now();
    let mut review = Review::new(start(Variant::Ultimate), moves).expect("the game has ended");
    let mut answers = Answers::default();
    answers.find(|answers| review.read(answers));
    for index in 0..moves.len() {
        answers.find(|answers| review.line(index, answers));
    }
    began.elapsed().as_secs_f64()
}

/// Gives the median.
fn report(what: &str, seconds: impl IntoIterator<Item = f64>) -> f64 {
    let mut seconds: Vec<f64> = seconds.into_iter().collect();
    seconds.sort_by(f64::total_cmp);
    let (count, median, worst) =
        (seconds.len(), seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
    println!("{what}: median {:.1} ms, worst {:.1} ms, of {count}", 1e3 * median, 1e3 * worst);
    median
}
