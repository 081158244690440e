//! Plays each of Rival's rungs (its levels of strength) against the one below, and Medium and Hard against Rival.
//! The games are seeded, so the figures are the same on every machine. See docs/performance.md.

use ttt_engine::{Outcome, Player};
use ttt_games::{Analysis, Position, Status, Variant};
use ttt_match::{Opponent, Rung, Spelt, Strength};

fn main() {
    let wanted = std::env::args().nth(1).and_then(|name| Variant::typed(&name));
    for variant in Variant::ALL.into_iter().filter(|&it| wanted.is_none_or(|wanted| wanted == it)) {
        println!("{}", variant.spelling());
        for number in 2..=Rung::HIGHEST.number() {
            let [above, below] = [number, number - 1].map(|it| Rung::numbered(it).strength());
            println!("  rung {number} against {}: {}", number - 1, series(variant, above, below));
        }
        for level in [Opponent::Medium, Opponent::Hard] {
            println!(
                "  {} against Rival: {}",
                level.spelling(),
                climb(variant, level.strength(Rung::LOWEST))
            );
        }
    }
}

/// Returns the percentage of the points that `one` scores against `other`. Slow players get fewer games.
fn series(variant: Variant, one: Strength, other: Strength) -> String {
    let is_slow =
        one.effort.search_steps > 10_000 && !Position::new(variant, Player::X).is_in_solved_game();
    let games = if is_slow { 40 } else { 300 };
    let points: f64 = (0..games).map(|seed| points(play(variant, one, other, seed))).sum();
    format!("{:.0}% in {games}", 100.0 * points / games as f64)
}

/// Returns a fixed player's score in 200 games, after Rival has had five to find its rung, and Rival's median rung.
fn climb(variant: Variant, player: Strength) -> String {
    let (mut rung, mut total, mut rungs) = (Rung::LOWEST, 0.0, Vec::new());
    for seed in 0..205 {
        let outcome = play(variant, player, rung.strength(), seed);
        rung = rung.after(outcome);
        rungs.push(rung.number());
        total += if seed < 5 { 0.0 } else { points(outcome) };
    }
    let fifth = rungs[4];
    rungs.sort();
    format!(
        "{:.0}% in 200, rung {fifth} after five games and {} as a rule",
        total / 2.0,
        rungs[102]
    )
}

/// Plays one game, and returns its outcome for X. X begins when the seed is even.
fn play(variant: Variant, x: Strength, o: Strength, seed: u64) -> Outcome {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut position =
        Position::new(variant, if seed.is_multiple_of(2) { Player::X } else { Player::O });
    while position.status() == Status::Playing {
        let mover = if position.turn() == Player::X { x } else { o };
        let square = if position.is_in_solved_game() {
            mover.choose(position, &mut random)
        } else {
            Analysis::new(position, random.u64(..), mover.effort).finish().best[0]
        };
        position = position.after(square).expect("the computer plays legal moves");
    }
    match position.status().winner() {
        Some(Player::X) => Outcome::Win,
        Some(Player::O) => Outcome::Loss,
        None => Outcome::Draw,
    }
}

fn points(outcome: Outcome) -> f64 {
    match outcome {
        Outcome::Win => 1.0,
        Outcome::Draw => 0.5,
        Outcome::Loss => 0.0,
    }
}
