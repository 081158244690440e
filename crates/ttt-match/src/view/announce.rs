//! What to say aloud about the latest events, with nothing said twice.

use super::control::Target;
use super::parts::{Announcement, Row, View};
use super::{message, scenes};
use crate::notice::Notice;
use crate::state::{Actor, Command, Event, Match, PageName, Setting};
use crate::words::{self, board, events, labels, say};

/// Holds the latest announcement until there is another.
pub struct Announcer {
    latest: Announcement,
}

impl Announcer {
    /// Begins with a welcome, for a screen reader that has just arrived.
    pub fn welcoming(state: &Match) -> Self {
        let welcome = vec![
            labels::heading(PageName::Game, state.language()).into(),
            message::playing(state),
            scenes::of(state).status(state),
            say!(state.language(), "Press F1 for help."),
        ];
        Self { latest: Announcement { rest: sentences(welcome), ..Announcement::default() } }
    }

    /// Returns what to say about some events and notices. `view` shows what they have led to.
    pub fn follow(
        &mut self,
        events: &[Event],
        notices: &[Notice],
        state: &Match,
        view: &View,
    ) -> Announcement {
        let scene = scenes::of(state);
        let (mut about_focus, mut rest) = (Vec::new(), Vec::new());
        for &event in events {
            let is_about_focus = shown_by(event) == Some(view.attention.focus);
            let list = if is_about_focus { &mut about_focus } else { &mut rest };
            list.push(events::event(event, state.board(), message::audience(state)));
            rest.extend(consequences(event, state, view));
            rest.extend(scene.about_event(event, state));
        }
        // The status waits until the computer has moved, since announcing that move would interrupt it.
        let is_status_settled = view.game().is_some() && !state.is_computers_turn();
        if is_status_settled && events.iter().any(|&event| changes_situation(event, state)) {
            rest.push(scene.status(state));
            rest.extend(scene.aloud(state));
        }
        rest.extend(notices.iter().map(|it| words::notice(it, state.host(), state.language())));
        let (about_focus, rest) = (sentences(about_focus), sentences(rest));
        if !about_focus.is_empty() || !rest.is_empty() {
            let serial = self.latest.serial.wrapping_add(1);
            self.latest = Announcement { serial, about_focus, rest };
        }
        self.latest.clone()
    }
}

/// Returns the control whose label or state shows an event, such as the square that a person has just played.
fn shown_by(event: Event) -> Option<Target> {
    match event {
        Event::Moved { square, by: Actor::Person, .. } => Some(Target::Square(square)),
        Event::Set(Setting::Switch(switch, _)) => Some(Target::Button(Command::Toggle(switch))),
        Event::Set(setting) => Some(Target::Button(Command::Set(setting))),
        _ => None,
    }
}

/// Returns the sentences that are said after an event in any scene, such as who has won a small board.
fn consequences(event: Event, state: &Match, view: &View) -> Vec<String> {
    let language = state.language();
    match event {
        Event::Moved { square, .. } => {
            Vec::from_iter(board::small_board_result(square.board(), state.board(), language))
        }
        Event::Set(setting) => {
            vec![labels::note(setting, state.options(), state.game(), language).into()]
        }
        Event::Opened(PageName::Help | PageName::BadLink | PageName::LaterLink) => prose(view),
        Event::Opened(PageName::ResetQuestion) => vec![message::reset_question(state)],
        Event::Reviewed => Vec::from_iter(message::decisive_mistake(state)),
        _ => Vec::new(),
    }
}

/// Tells whether an event is reason to say again where the game stands.
fn changes_situation(event: Event, state: &Match) -> bool {
    match event {
        Event::Refused(_)
        | Event::Hinted(_)
        | Event::Picked(..)
        | Event::Set(_)
        | Event::ContinuationStepped
        | Event::SendAsked => false,
        // This event also comes on the game's page, when the coach has found where a lost game went wrong.
        Event::Reviewed => state.page() == PageName::Review,
        _ => true,
    }
}

/// Returns the text of a form's rows that the focus cannot reach.
fn prose(view: &View) -> Vec<String> {
    let Some(form) = view.form() else { return Vec::new() };
    let words = |row: &Row| match row {
        Row::Text(text) | Row::Note(text) | Row::SendingRulePicture(text) => Some(text.clone()),
        Row::Keys { keys, effect } => Some(format!("{keys}: {effect}")),
        Row::Choices { .. } | Row::Controls(_) => None,
    };
    form.rows.iter().filter_map(words).collect()
}

/// Joins parts as sentences, so that a screen reader pauses after each.
fn sentences(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    for part in &mut parts {
        if !part.ends_with(['.', '!', '?', '…']) {
            part.push('.');
        }
    }
    parts.join(" ")
}
