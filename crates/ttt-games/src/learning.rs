//! What `examples/train` needs to teach the network of Ultimate. The game itself uses none of it.

use crate::effort::Effort;
use crate::games::ultimate::guided::Guided;
pub use crate::games::ultimate::inputs::{INPUTS, Inputs};
pub use crate::games::ultimate::network::{Network, SCALE, UNITS, expected_score};
use crate::position::Position;
use crate::search::Search;

/// Describes a position to the network. Returns `None` for the other games, and where the mover can
/// win at once, since the search never asks the network about those.
pub fn inputs(position: Position) -> Option<Inputs> {
    position.as_ultimate().filter(|game| !game.can_win_at_once()).map(|game| Inputs::of(&game))
}

/// Begins a search of Ultimate with the given network, and no noise in its guesses. Returns `None` for other games.
pub fn search(position: Position, network: &'static Network, seed: u64) -> Option<Search> {
    let effort = Effort { blur: 0, ..Effort::FULL };
    Some(Search::new(Guided { game: position.as_ultimate()?, network }, seed, effort))
}
