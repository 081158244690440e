//! What the benchmarks share.

use ttt_engine::Player;
use ttt_games::{Analysis, Care, Effort, Position, Square, Status, Variant};

/// A player of about Hard's strength in Ultimate.
pub const FAIR_PLAYER: Effort = Effort { blur: 36, ..Effort::search(Care::Wary, 800) };

pub fn start(variant: Variant) -> Position {
    Position::new(variant, Player::X)
}

/// Plays a game with one effort for both sides. Returns its moves, and the position before each.
pub fn game(variant: Variant, seed: u64, effort: Effort) -> (Vec<Square>, Vec<Position>) {
    let (mut position, mut moves, mut positions) = (start(variant), Vec::new(), Vec::new());
    let mut random = fastrand::Rng::with_seed(seed);
    while position.status() == Status::Playing {
        let square = Analysis::new(position, random.u64(..), effort).finish().best[0];
        moves.push(square);
        positions.push(position);
        position = position.after(square).expect("the search plays legal moves");
    }
    (moves, positions)
}

/// Sorts the values, and returns the one that lies `share` of the way up: 0.5 gives the median.
pub fn percentile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}
