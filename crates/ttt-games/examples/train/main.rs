//! Trains the network of Ultimate by letting it play itself, and writes its weights.
//!
//! ```sh
//! cargo run --release -p ttt-games --example train -- crates/ttt-games/src/games/ultimate/weights.bin
//! ```
//!
//! A second argument replaces the seed. The same seed gives the same file on every machine.

mod model;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;

use fastrand::Rng;
use ttt_games::learning::Network;

use model::Model;

/// One round plays some games, and then learns from the latest positions.
#[derive(Clone, Copy)]
struct Round {
    games: usize,
    search_steps: u32,
    batches: u32,
    learning_rate: f32,
}

/// Each kind of round, and how often it is repeated. Quick games teach the basics, and slower ones
/// the rest. The last rounds play no more, and only let the weights settle.
const SCHEDULE: [(Round, u32); 5] = [
    (Round { games: 4_000, search_steps: 60, batches: 2_000, learning_rate: 6e-4 }, 10),
    (Round { games: 4_000, search_steps: 200, batches: 4_000, learning_rate: 4e-4 }, 6),
    (Round { games: 8_000, search_steps: 400, batches: 6_000, learning_rate: 2e-4 }, 10),
    (Round { games: 0, search_steps: 0, batches: 15_000, learning_rate: 6e-5 }, 1),
    (Round { games: 0, search_steps: 0, batches: 10_000, learning_rate: 1e-5 }, 1),
];
/// How many of the latest rounds' positions are learnt from. Older ones were judged by a weaker network.
const ROUNDS_REMEMBERED: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("name the file to write the weights to")?;
    let mut random = Rng::with_seed(arguments.next().map_or(Ok(0), |seed| seed.parse())?);

    let mut model = Model::new(&mut random);
    let mut remembered = VecDeque::new();
    let rounds = SCHEDULE.into_iter().flat_map(|(round, times)| (0..times).map(move |_| round));
    for (number, round) in (1..).zip(rounds) {
        if round.games > 0 {
            // A search needs a `'static` network. Each is small, so leaking one a round does no harm.
            let network = Box::leak(Network::from_bytes(&model.to_bytes()));
            remembered.push_front(self_play::games(network, round, &mut random));
            remembered.truncate(ROUNDS_REMEMBERED);
        }
        let samples = Vec::from_iter(remembered.iter().flatten());
        let error = model.learn(&samples, round, &mut random);
        println!("Round {number}: a typical error of {error:.4} on {} positions", samples.len());
        std::fs::write(&path, model.to_bytes())?;
    }
    Ok(())
}
