//! Measures how good an estimate in Ultimate is. The games are seeded, so the figures are the same on
//! every machine. See docs/performance.md.

mod common;

use common::{FAIR_PLAYER, game, percentile};
use ttt_engine::Outcome;
use ttt_games::{Analysis, Answer, Answers, Effort, Position, REAL_CHANCE, Variant};

/// An effort large enough to prove the true results of a middle game, where that takes a reasonable time.
const TRUTH: Effort = Effort { solver_steps: Some(12_000_000), ..Effort::FULL };

fn main() {
    against_a_deeper_look();
    against_the_truth();
}

/// Compares the coach's estimate of a move with the deeper one that Try again gives after playing it.
fn against_a_deeper_look() {
    let mut random = fastrand::Rng::with_seed(0);
    let mut gaps = Vec::new();
    for seed in 0..400 {
        let position = random.choice(positions(seed)).expect("a game has moves");
        let mut answers = Answers::default();
        let moves = answers.find(|answers| answers.advice(position)).moves;
        if let Some(shown) = random.choice(moves).filter(|shown| shown.result.is_none()) {
            let deeper = answers.find(|answers| answers.prospect(position, shown.square));
            gaps.push(100.0 * f64::from(shown.chance - deeper.chance).abs());
        }
    }
    let [median, most, worst] = [0.5, 0.9, 1.0].map(|share| percentile(&mut gaps, share));
    println!(
        "A deeper look moves {} estimates by a median of {median:.0} points, by at most {most:.0} \
         in nine of ten, and by {worst:.0} at worst",
        gaps.len()
    );
}

/// Compares `analyze` with the true results, in middle games that it leaves unproved and where the choice matters.
fn against_the_truth() {
    let mut pairs: Vec<(Answer, Answer)> = Vec::new();
    for seed in 1000..1300 {
        // The limit varies from 33 to 42 open squares, to sample middle games of several depths.
        let most_open = 33 + seed as usize % 10;
        let found =
            positions(seed).into_iter().find(|position| position.open_squares() <= most_open);
        let Some(position) = found else { continue };
        let answer = Analysis::new(position, 0, Effort::FULL).finish();
        if answer.proved().is_none() {
            let truth = Analysis::new(position, 0, TRUTH).finish();
            let all_are_proved = truth.moves.iter().all(|it| it.result.is_some());
            let choice_matters = truth.moves.iter().any(|it| it.result != truth.proved());
            pairs.extend((all_are_proved && choice_matters).then_some((answer, truth)));
        }
    }
    let true_result =
        |truth: &Answer, square| truth.of(square).and_then(|prospect| prospect.result);
    let is_wrong =
        |(answer, truth): &&(Answer, Answer)| true_result(truth, answer.best[0]) != truth.proved();
    println!(
        "{} wrong choices in {} hard middle games",
        pairs.iter().filter(is_wrong).count(),
        pairs.len()
    );

    for range in [0.0..REAL_CHANCE, REAL_CHANCE..1.0 - REAL_CHANCE, 1.0 - REAL_CHANCE..1.0] {
        let mut results = Vec::new();
        for (answer, truth) in &pairs {
            let estimates =
                answer.moves.iter().filter(|it| it.result.is_none() && range.contains(&it.chance));
            results.extend(estimates.filter_map(|it| true_result(truth, it.square)));
        }
        let count = |wanted| results.iter().filter(|&&result| result == wanted).count();
        let [wins, draws, losses] = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(count);
        println!(
            "Of the moves estimated at {range:.1?}, {wins} win, {draws} draw and {losses} lose"
        );
    }
}

fn positions(seed: u64) -> Vec<Position> {
    game(Variant::Ultimate, seed, FAIR_PLAYER).1
}
