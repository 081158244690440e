//! The pages that show a board.

use super::control::{Control, ControlKind, Target};
use super::message;
use super::parts::GameView;
use super::scenes::SceneView;
use crate::state::{Command, Match, PageName};
use crate::words::{events, hint, labels, say};

pub fn game(scene: &dyn SceneView, state: &Match) -> GameView {
    let heading = match state.page() {
        PageName::Game => "",
        page => labels::heading(page, state.language()),
    };
    let is_review = state.page() == PageName::Review;
    let winner = state.board().status().winner();
    let celebrated = winner.filter(|&winner| !is_review && !state.is_a_loss(winner));
    let review = Target::Button(Command::Open(PageName::Review));
    GameView {
        heading: heading.into(),
        header: header(state),
        banner: scene.banner(state),
        status: scene.status(state),
        status_colour: celebrated.or(state.person_to_move()),
        celebrated,
        message: under_status(scene, state),
        message_target: invites_to_review(state).then_some(review),
        board: scene.board(state),
        tools: scene.tools(state),
        is_hint_coming: state.is_hint_coming(),
    }
}

fn header(state: &Match) -> Vec<Control> {
    let open = |page| Control::button(Command::Open(page), state);
    if state.page() != PageName::Game {
        return vec![open(PageName::Game)];
    }
    let menu =
        Control { kind: ControlKind::Menu, label: message::playing(state), ..open(PageName::Play) };
    vec![menu, open(PageName::Help), open(PageName::Options)]
}

/// Returns the line under the status. A refusal, a half-typed square or a hint replaces the scene's own message.
fn under_status(scene: &dyn SceneView, state: &Match) -> String {
    let (board, language) = (state.board(), state.language());
    if let Some(refused) = state.pauses().refusal() {
        events::refusal(refused, board, language)
    } else if let Some(region) = state.picked() {
        events::picked(region, language)
    } else if state.is_hint_coming() {
        say!(language, "Looking for a good move…")
    } else if let Some(given) = state.hint() {
        hint::hint(given, board, language)
    } else {
        scene.message(state)
    }
}

/// Tells whether the line under the status invites the player to the review, so that a click on it opens Review.
fn invites_to_review(state: &Match) -> bool {
    let is_plain_result = state.page() == PageName::Game && state.pauses().refusal().is_none();
    is_plain_result && (state.decisive_mistake().is_some() || message::has_lost_to_computer(state))
}
