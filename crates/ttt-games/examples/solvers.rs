//! Times the exact solver and the review, beside one of Master's moves. See docs/performance.md.

mod common;

use std::time::Instant;

use common::{FAIR_PLAYER, game, percentile, start};
use ttt_games::{Analysis, Answers, Care, Effort, Position, Review, Square, Variant};

const MASTER: Effort = Effort::FULL;
const SOLVER_ALONE: Effort = Effort { search_steps: 0, solver_steps: Some(0), ..Effort::FULL };
const RANDOM_PLAYER: Effort = Effort::search(Care::Careless, 0);

fn main() {
    let (five, ultimate) = (start(Variant::Five), start(Variant::Ultimate));
    let master = report("Master's first move in Ultimate", (0..9).map(|_| time(ultimate, MASTER)));

    let openings = five.legal_moves().filter_map(|square| five.after(square).ok());
    report("5x5, the empty board", [time(five, SOLVER_ALONE)]);
    report("5x5, after each first move", openings.map(|it| time(it, SOLVER_ALONE)));
    let after_four = (0..200).map(|seed| game(Variant::Five, seed, RANDOM_PLAYER).1[4]);
    report("5x5, after four random moves", after_four.map(|it| time(it, SOLVER_ALONE)));

    let mut endings = Vec::new();
    for seed in 0..1000 {
        let (_, positions) =
            game(Variant::Ultimate, seed, [RANDOM_PLAYER, FAIR_PLAYER][seed as usize % 2]);
        endings.extend(positions.into_iter().find(|position| position.open_squares() <= 24));
    }
    report(
        "Ultimate, the first position with 24 or fewer",
        endings.into_iter().map(|it| time(it, SOLVER_ALONE)),
    );

    let games = (0..)
        .map(|seed| game(Variant::Ultimate, seed, FAIR_PLAYER).0)
        .filter(|moves| moves.len() >= 58);
    let review = report("A review of 58 moves or more", games.take(20).map(|it| time_review(&it)));
    println!("The median review takes as long as {:.1} of Master's moves", review / master);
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
        answers.find(|answers| review.continuation(index, answers));
    }
    began.elapsed().as_secs_f64()
}

/// Prints the median and the worst of some times, and returns the median.
fn report(what: &str, seconds: impl IntoIterator<Item = f64>) -> f64 {
    let mut seconds: Vec<f64> = seconds.into_iter().collect();
    let (count, median, worst) =
        (seconds.len(), percentile(&mut seconds, 0.5), percentile(&mut seconds, 1.0));
    println!("{what}: median {:.1} ms, worst {:.1} ms, of {count}", 1e3 * median, 1e3 * worst);
    median
}
