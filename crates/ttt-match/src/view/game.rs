//! The pages that show a board.

use super::control::Target;
use super::parts::GameView;
use super::{banner, buttons, cells, message, review_board};
use crate::state::{Command, Match, PageName, Scene};
use crate::words::labels;

pub fn game(state: &Match) -> GameView {
    let heading = match state.page() {
        PageName::Game => "",
        page => labels::heading(page, state.language()),
    };
    let winner = state.board().status().winner().filter(|_| state.page() != PageName::Review);
    let celebrated = winner.filter(|&winner| !state.is_a_loss(winner));
    let review = Target::Button(Command::Open(PageName::Review));
    GameView {
        heading: heading.into(),
        header: buttons::header(state),
        banner: banner::banner(state),
        status: message::status(state),
        status_colour: celebrated.or(state.person_to_move()),
        celebrated,
        message: message::under_status(state),
        message_target: message::invites_to_review(state).then_some(review),
        board: match state.scene() {
            Scene::Review(review) => {
                review_board::board(review, state.tutor(), message::audience(state))
            }
            _ => cells::board(state),
        },
        tools: buttons::tools(state),
        is_hint_coming: state.is_hint_coming(),
    }
}
