//! Makes the view from the match's state.

use super::control::Target;
use super::parts::{Announcement, Attention, Content, View};
use super::{forms, game, message, scenes};
use crate::host::InputDevice;
use crate::notice::Notice;
use crate::state::{Command, Match, PageName, ReviewStep, Switch};
use crate::words::{self, board, say};

/// Makes a static view, to which the controller adds animation, focus, hover and the announcement.
pub fn compose(state: &Match, notices: &[Notice], device: InputDevice) -> View {
    let (language, scene) = (state.language(), scenes::of(state));
    let mut footnote = String::new();
    let (content, footer) = match state.page() {
        PageName::Game | PageName::Review | PageName::TryAgain => {
            let mut game = game::game(scene, state);
            let prompt = scene.how_to_go_on(state, device);
            // How the next game begins is said under the status if no message is there, or else in the footnote.
            if !game.message.is_empty() {
                footnote = prompt.unwrap_or_default();
            } else {
                let draw = game.board.drawn.then(|| say!(language, "Nobody wins."));
                game.message = message::joined([draw, prompt]);
            }
            if footnote.is_empty() {
                footnote = scene.footnote(state, device).unwrap_or_default();
            }
            (Content::Game(Box::new(game)), scene.footer(state))
        }
        PageName::BadLink => forms::bad_link(state),
        PageName::LaterLink => forms::later_link(state),
        PageName::Play => forms::play(state),
        PageName::Options => forms::options(state),
        PageName::Help => forms::help(state, device),
        PageName::ResetQuestion => forms::reset_question(state),
    };
    if !notices.is_empty() {
        // The newest comes first, since a problem with saving may end in a path and no full stop.
        footnote = message::joined(
            notices.iter().rev().map(|it| Some(words::notice(it, state.host(), language))),
        );
    }
    let start = match (&content, state.page()) {
        (Content::Form(form), _) => forms::start(form, &footer),
        (_, PageName::Review) => Some(Target::Button(Command::Review(ReviewStep::Next))),
        _ => None,
    };
    View {
        page: state.page(),
        start,
        has_notice: !notices.is_empty(),
        link_to_copy: notices.iter().find_map(|notice| match notice {
            Notice::LinkToCopy(link) => Some(link.clone()),
            _ => None,
        }),
        language,
        title: format!("{} — {}", language.text(board::NAME), scene.status_in_title(state)),
        content,
        footnote,
        footer,
        attention: Attention::default(),
        announcement: Announcement::default(),
        theme: state.options().theme,
        animation: state.options().is_on(Switch::Animation),
    }
}
