//! From the match's state to its view.

use super::parts::{Announcement, Attention, Content, View};
use super::{forms, game};
use crate::host::{Host, Notice};
use crate::input::Hand;
use crate::state::{Match, PageName};
use crate::words;

/// What the view depends on, and the match does not know.
pub struct Surroundings {
    pub notice: Option<Notice>,
    pub hand: Hand,
    pub host: Host,
}

/// A still view, to which the controller adds motion, attention and the announcement.
pub fn compose(state: &Match, surroundings: &Surroundings) -> View {
    let (mut how_to_go_on, host) = (None, surroundings.host);
    let (content, footer) = match state.page() {
        PageName::Game => {
            let mut game = game::game(state);
            how_to_go_on = words::how_to_go_on(state, surroundings.hand);
            if game.message.is_empty() {
                game.message = how_to_go_on.take().unwrap_or_default();
            }
            (Content::Game(Box::new(game)), game::footer(state, host))
        }
        PageName::Play => forms::play(state),
        PageName::Options => forms::options(state),
        PageName::Help => forms::help(state, host),
        PageName::ResetQuestion => forms::reset_question(state),
    };
    let notice = surroundings.notice.as_ref().map(|notice| words::notice(notice, host, state));
    View {
        language: state.language(),
        title: words::title(state),
        content,
        footnote: notice.or(how_to_go_on).unwrap_or_default(),
        footer,
        attention: Attention::default(),
        announcement: Announcement::default(),
        theme: state.options().theme,
        animation: state.options().animation,
    }
}
