//! The pages that are rows under a heading, such as Options. A page's function returns its content and its footer.

use super::control::{Control, ControlKind, Target};
use super::parts::{Content, Form, Row};
use super::{message, scenes};
use crate::host::InputDevice;
use crate::state::{Command, Match, OptionRow, PageName, ResetAnswer, Score, Setting};
use crate::words::{self, games, labels, say};

pub fn play(state: &Match) -> (Content, Vec<Control>) {
    let mut rows = Vec::new();
    for row in OptionRow::of_play_page() {
        match &row {
            // Any value of a row tells which option the row sets.
            OptionRow::Choices(settings) => match settings[0] {
                Setting::Opponent(_) if state.host().can_share() => {
                    rows.push(with_link_choice(option(row, state), state));
                }
                // A game by link decides for itself who has which mark and who begins.
                Setting::PlayAs(_) | Setting::First(_) if state.linked().is_some() => {}
                // Two people at one screen play both marks.
                Setting::PlayAs(_) if state.scene().computer().is_none() => {}
                _ => rows.push(option(row, state)),
            },
            OptionRow::Switch(_) => rows.push(option(row, state)),
        }
    }
    if state.host().can_share() {
        rows.extend(unsettled_links(state));
    }
    let start_afresh = match state.linked() {
        Some(_) => Control::button(Command::NewGame, state),
        None => Control {
            enabled: state.score() != Score::default(),
            ..Control::button(Command::Open(PageName::ResetQuestion), state)
        },
    };
    form(state, rows, vec![start_afresh, done(state)])
}

/// Returns a button for each match by link that is still open, under a caption.
fn unsettled_links(state: &Match) -> Vec<Row> {
    let mut rows = Vec::new();
    for linked in state.unsettled_links() {
        let button = Control::button(Command::ResumeLink(linked.stamp()), state);
        let label = scenes::resume_label(linked, state.language());
        rows.push(Row::Controls(vec![Control { label, ..button }]));
    }
    if !rows.is_empty() {
        rows.insert(0, Row::Note(say!(state.language(), "Matches by link that are still open")));
    }
    rows
}

/// Adds the choice `By link` to the row of opponents, just after Friend.
fn with_link_choice(mut opponents: Row, state: &Match) -> Row {
    let Row::Choices { choices, note, .. } = &mut opponents else { return opponents };
    let selected = state.linked().is_some();
    if selected {
        *note = say!(state.language(), "You and a friend send each other a link for each move.");
        for choice in choices.iter_mut() {
            choice.selected = false;
        }
    }
    let by_link = Control::button(Command::PlayByLink, state);
    choices.insert(1, Control { kind: ControlKind::Choice, selected, ..by_link });
    opponents
}

pub fn options(state: &Match) -> (Content, Vec<Control>) {
    let mut rows = Vec::new();
    for row in OptionRow::of_options_page() {
        let note = match row {
            OptionRow::Switch(switch) => labels::switch_note(switch, state.language()),
            OptionRow::Choices(_) => None,
        };
        rows.push(option(row, state));
        rows.extend(note.map(Row::Note));
    }
    form(state, rows, vec![done(state)])
}

pub fn bad_link(state: &Match) -> (Content, Vec<Control>) {
    about_link("It is cut short or damaged. Ask your friend to send it again.", state)
}

pub fn later_link(state: &Match) -> (Content, Vec<Control>) {
    let news = "The page is fetching that version, and will then open the link. If nothing happens, \
                try again when online.";
    about_link(news, state)
}

fn about_link(news: &'static str, state: &Match) -> (Content, Vec<Control>) {
    let leave =
        Control { label: labels::button(Command::LeaveLink, state.language()), ..done(state) };
    form(state, vec![Row::Text(say!(state.language(), news))], vec![leave])
}

pub fn help(state: &Match, device: InputDevice) -> (Content, Vec<Control>) {
    let (game, language) = (state.options().game, state.language());
    let mut rows = vec![Row::Text(games::of(game, language).rules.into())];
    if !state.board().small_boards().is_empty() {
        let caption = "X picks a top right square, so O has to play in the top right board.";
        rows.push(Row::SendingRulePicture(say!(language, caption)));
    }
    rows.push(Row::Text(words::help::what_else(state.host(), language)));
    if device != InputDevice::Finger {
        for [keys, effect] in words::help::keys(game, state.host(), language) {
            rows.push(Row::Keys { keys: keys.into(), effect: effect.into() });
        }
    }
    form(state, rows, vec![done(state)])
}

/// Asks whether to reset the score. The answers lie away from the footer, so that a double click cannot give one.
pub fn reset_question(state: &Match) -> (Content, Vec<Control>) {
    let answer = |answer| Control {
        selected: answer == ResetAnswer::Keep,
        ..Control::button(Command::AnswerReset(answer), state)
    };
    let answers = Row::Controls(vec![answer(ResetAnswer::Reset), answer(ResetAnswer::Keep)]);
    form(state, vec![Row::Text(message::reset_question(state)), answers], Vec::new())
}

fn form(state: &Match, rows: Vec<Row>, footer: Vec<Control>) -> (Content, Vec<Control>) {
    let heading = labels::heading(state.page(), state.language()).into();
    (Content::Form(Form { heading, rows }), footer)
}

/// Returns where the focus begins: in the first row that has controls, or else in the footer. It takes an option's
/// value in force, or the last of several buttons, which is the harmless one.
pub fn start(form: &Form, footer: &[Control]) -> Option<Target> {
    let first = form.rows.iter().find_map(|row| match row {
        Row::Choices { choices, .. } => choices.iter().find(|choice| choice.selected),
        Row::Controls(controls) => controls.last(),
        Row::Text(_) | Row::Note(_) | Row::SendingRulePicture(_) | Row::Keys { .. } => None,
    });
    first.or(footer.last()).map(|control| control.target)
}

fn option(row: OptionRow, state: &Match) -> Row {
    let (options, language) = (state.options(), state.language());
    match row {
        OptionRow::Switch(switch) => Row::Controls(vec![Control {
            kind: ControlKind::Switch,
            selected: options.is_on(switch),
            ..Control::button(Command::Toggle(switch), state)
        }]),
        OptionRow::Choices(settings) => {
            let choice = |&setting| Control {
                kind: ControlKind::Choice,
                selected: options.has(setting),
                label: labels::value(setting, state.board(), language).into(),
                ..Control::button(Command::Set(setting), state)
            };
            let in_force = settings.iter().find(|&&setting| options.has(setting));
            let note = |&setting| labels::note(setting, options, state.game(), language);
            Row::Choices {
                label: labels::option(settings[0], language).into(),
                choices: settings.iter().map(choice).collect(),
                note: in_force.map_or("", note).into(),
            }
        }
    }
}

fn done(state: &Match) -> Control {
    Control { selected: true, ..Control::button(Command::Open(PageName::Game), state) }
}
