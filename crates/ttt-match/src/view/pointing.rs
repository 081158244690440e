//! Shows where the square under the pointer, a finger or the focus would send the other player.

use ttt_games::Status;

use super::control::Target;
use super::parts::{Attention, Content, View};
use crate::state::Match;
use crate::words::board;

/// Highlights the small boards that the square would send the other player to. `view.attention` must be set first.
pub fn highlight_next_boards(view: &mut View, state: &Match) {
    let Content::Game(game) = &mut view.content else { return };
    let Attention { hovered, pressed, focus_ring, .. } = view.attention;
    let Some(Target::Square(square)) = hovered.or(pressed).or(focus_ring) else { return };
    if state.person_to_move().is_none() {
        return;
    }
    let Ok(after) = state.board().after(square) else { return };
    if game.board.blocks.is_empty() || after.status() != Status::Playing {
        return;
    }
    for (block, small) in game.board.blocks.iter_mut().zip(after.small_boards()) {
        block.next = small.playable.then_some(after.turn());
    }
    if !view.has_notice {
        view.footnote = board::sends_to(after, state.language());
    }
}
