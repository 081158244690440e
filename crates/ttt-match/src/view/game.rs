//! The pages that show a board.

use super::parts::GameView;
use super::{banner, buttons, cells, message};
use crate::state::{Match, PageName};
use crate::words::labels;

pub fn game(state: &Match) -> GameView {
    let heading = match state.page() {
        PageName::Game => "",
        page => labels::heading(page, state.language()),
    };
    let winner = state.board().status().winner().filter(|_| state.page() != PageName::Review);
    GameView {
        heading: heading.into(),
        header: buttons::header(state),
        banner: banner::banner(state),
        status: message::status(state),
        celebrated: winner.filter(|&winner| !state.is_a_loss(winner)),
        message: message::under_status(state),
        board: cells::board(state),
        is_hint_coming: state.is_hint_coming(),
    }
}
