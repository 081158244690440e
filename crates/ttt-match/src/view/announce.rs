//! What to say aloud about the latest events, with nothing said twice.

use super::control::Target;
use super::parts::{Announcement, Row, View};
use crate::input::Hand;
use crate::state::{Command, Event, Match, PageName, Setting};
use crate::words;

/// `view` shows what the events have led to, and still holds the announcement before this one.
pub fn announce(
    events: &[Event],
    remarks: &[String],
    state: &Match,
    view: &View,
    focus: Target,
) -> Announcement {
    let (mut about_focus, mut rest) = (Vec::new(), Vec::new());
    for &event in events {
        let said = words::spoken_event(event, state);
        match event {
            Event::Moved { player, square }
                if focus == Target::Square(square) && Some(player) != state.computer() =>
            {
                about_focus.push(said);
            }
            Event::Set(setting) => {
                let shown_by = match setting {
                    Setting::Switch(switch, _) => Command::Toggle(switch),
                    _ => Command::Set(setting),
                };
                if focus == Target::Button(shown_by) {
                    about_focus.push(said);
                } else {
                    rest.push(said);
                }
                rest.push(words::note(setting, state).into());
            }
            Event::Opened(PageName::Help) => rest.extend([said].into_iter().chain(prose(view))),
            _ => rest.push(said),
        }
        if let Event::Moved { square, .. } = event {
            rest.extend(words::small_board_result(square.board(), state));
        }
    }
    let is_news = |event: &Event| {
        !matches!(event, Event::Refused(_) | Event::Hinted(_) | Event::Picked(_) | Event::Set(_))
    };
    // The computer's answer would cut off anything said before it.
    if state.page() == PageName::Game && events.iter().any(is_news) && !state.is_computers_turn() {
        rest.push(words::personal_status(state));
        rest.extend(words::where_to_play(state));
        rest.extend((state.game().is_over() && !state.is_linked()).then(|| words::score(state)));
        rest.extend(words::remark(state, false).or(words::outlook(state)));
        rest.extend(words::how_to_go_on(state, Hand::Keys));
    }
    rest.extend_from_slice(remarks);
    Announcement {
        serial: view.announcement.serial.wrapping_add(1),
        about_focus: sentences(about_focus),
        rest: sentences(rest),
    }
}

/// For a screen reader that has just arrived.
pub fn welcome(state: &Match) -> String {
    let name = words::heading(PageName::Game, state).into();
    sentences(vec![
        name,
        words::playing(state),
        words::personal_status(state),
        words::how_to_get_help(state),
    ])
}

/// The rows that the focus cannot reach.
fn prose(view: &View) -> impl Iterator<Item = String> {
    view.form().into_iter().flat_map(|form| &form.rows).filter_map(|row| match row {
        Row::Text(text) => Some(text.clone()),
        Row::Keys { keys, effect } => Some(format!("{keys}: {effect}")),
        Row::Choices { .. } | Row::Control(_) => None,
    })
}

fn sentences(parts: Vec<String>) -> String {
    let ended = |part: String| if part.ends_with(['.', '!', '?']) { part } else { part + "." };
    parts.into_iter().filter(|part| !part.is_empty()).map(ended).collect::<Vec<_>>().join(" ")
}
