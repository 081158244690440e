//! Serialises the view's values whose JSON cannot be derived, for the web page's scripts.

use serde::{Serialize, Serializer};
use ttt_engine::Player;
use ttt_games::Square;

/// Writes `"X"` or `"O"`, or an empty text for no player.
pub fn mark<S: Serializer>(
    player: &(impl Into<Option<Player>> + Copy),
    to: S,
) -> Result<S::Ok, S::Error> {
    (*player).into().map_or("", Player::name).serialize(to)
}

pub fn column_and_row<S: Serializer>(square: &Square, to: S) -> Result<S::Ok, S::Error> {
    (square.column(), square.row()).serialize(to)
}

/// Writes a fraction as a whole percentage, which keeps the code that formats floats out of the WebAssembly.
pub fn percent<S: Serializer>(fraction: &f32, to: S) -> Result<S::Ok, S::Error> {
    ((100.0 * fraction) as i8).serialize(to)
}
