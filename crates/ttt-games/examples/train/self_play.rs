//! Plays the games that the network learns from.

use fastrand::Rng;
use ttt_engine::Player;
use ttt_games::learning::{self, Inputs, Network};
use ttt_games::{Position, Status, Variant};

use crate::Round;

/// A game opens with up to this many random moves.
const LONGEST_OPENING: u32 = 8;
/// One move in so many is random, so that the network also sees what follows a mistake.
const MOVES_PER_RANDOM_MOVE: u32 = 10;
/// How much of a position's target comes from its own search. The rest is the next position's target.
const SHARE_OF_SEARCH: f32 = 0.3;

/// A position, and the score that the network should learn to expect there for the player to move.
pub struct Sample {
    pub inputs: Inputs,
    pub target: f32,
}

/// One position of a game, as its search saw it.
struct Turn {
    position: Position,
    searched_score: f32,
    /// Whether the search's choice was played and was unproved. Only then does the rest of the game affect the target.
    was_followed: bool,
}

/// Plays a round's games on two threads. Each game has its own seed, so timing changes nothing.
pub fn games(network: &'static Network, round: Round, random: &mut Rng) -> Vec<Sample> {
    let seeds: Vec<u64> = (0..round.games).map(|_| random.u64(..)).collect();
    let play_all = |seeds: &[u64]| -> Vec<Sample> {
        seeds.iter().flat_map(|&seed| samples(&play(network, round.search_steps, seed))).collect()
    };
    let (first_half, second_half) = seeds.split_at(seeds.len() / 2);
    std::thread::scope(|scope| {
        let other_thread = scope.spawn(|| play_all(second_half));
        let mut samples = play_all(first_half);
        samples.extend(other_thread.join().expect("a game does not panic"));
        samples
    })
}

fn play(network: &'static Network, search_steps: u32, seed: u64) -> Vec<Turn> {
    let mut random = Rng::with_seed(seed);
    let opening = random.u32(..=LONGEST_OPENING) as usize;
    let mut position = Position::new(Variant::Ultimate, Player::X);
    let mut turns = Vec::new();
    while position.status() == Status::Playing {
        let mut search =
            learning::search(position, network, random.u64(..)).expect("it is Ultimate");
        search.run_to(search_steps);
        let moves = search.answer().moves;
        let is_random = turns.len() < opening || random.u32(..MOVES_PER_RANDOM_MOVE) == 0;
        let played =
            if is_random { moves[random.u32(..moves.len() as u32) as usize] } else { moves[0] };
        let was_followed = played.square == moves[0].square && played.result.is_none();
        turns.push(Turn { position, searched_score: moves[0].chance, was_followed });
        position = position.after(played.square).expect("the search gives legal moves");
    }
    turns
}

/// Works out each position's target, from the end of the game backwards.
fn samples(turns: &[Turn]) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut next_target = 0.5;
    for turn in turns.iter().rev() {
        let share = if turn.was_followed { SHARE_OF_SEARCH } else { 1.0 };
        let target = share * turn.searched_score + (1.0 - share) * (1.0 - next_target);
        samples.extend(learning::inputs(turn.position).map(|inputs| Sample { inputs, target }));
        next_target = target;
    }
    samples
}
