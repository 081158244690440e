//! The pages that are rows under a heading. Each comes with its footer.

use super::control::{Control, ControlKind};
use super::parts::{Content, Form, Row};
use crate::host::Host;
use crate::state::{Command, Match, OptionRow, PageName, Score};
use crate::words;

pub fn play(state: &Match) -> (Content, Vec<Control>) {
    let reset = Control {
        enabled: state.tally().score != Score::default(),
        ..Control::button(Command::Open(PageName::ResetQuestion), state)
    };
    let rows = OptionRow::of_play_page().into_iter().map(|row| option(row, state));
    form(state, PageName::Play, rows.collect(), vec![reset, done(state)])
}

pub fn options(state: &Match) -> (Content, Vec<Control>) {
    let rows = OptionRow::of_options_page().into_iter().map(|row| option(row, state));
    let help = Control::button(Command::Open(PageName::Help), state);
    form(state, PageName::Options, rows.collect(), vec![help, done(state)])
}

pub fn help(state: &Match, host: Host) -> (Content, Vec<Control>) {
    let keys = words::keys(state, host)
        .into_iter()
        .map(|(keys, effect)| Row::Keys { keys: keys.into(), effect: effect.into() });
    let rows = [Row::Text(words::rules(state).into())].into_iter().chain(keys);
    form(state, PageName::Help, rows.collect(), vec![done(state)])
}

/// The answer that loses the score lies away from the footer, where the pointer was.
pub fn reset_question(state: &Match) -> (Content, Vec<Control>) {
    let reset = Row::Control(Control::button(Command::AnswerReset(true), state));
    let keep = Control { selected: true, ..Control::button(Command::AnswerReset(false), state) };
    form(
        state,
        PageName::ResetQuestion,
        vec![Row::Text(words::reset_question(state)), reset],
        vec![keep],
    )
}

/// The focus begins on the first option or, on a page that has none, on the way out.
fn form(
    state: &Match,
    page: PageName,
    rows: Vec<Row>,
    footer: Vec<Control>,
) -> (Content, Vec<Control>) {
    let first = match rows.first() {
        Some(Row::Choices { choices, .. }) => choices.iter().find(|choice| choice.selected),
        Some(Row::Control(control)) => Some(control),
        _ => None,
    };
    let start = first.or(footer.last()).expect("every page has a way out").target;
    (Content::Form(Form { page, heading: words::heading(page, state).into(), rows, start }), footer)
}

fn option(row: OptionRow, state: &Match) -> Row {
    let options = state.options();
    match row {
        OptionRow::Switch(switch) => Row::Control(Control {
            kind: ControlKind::Switch,
            selected: options.is_on(switch),
            ..Control::button(Command::Toggle(switch), state)
        }),
        OptionRow::Choices(settings) => {
            let choice = |&setting| Control {
                kind: ControlKind::Choice,
                selected: options.has(setting),
                label: words::value(setting, state).into(),
                ..Control::button(Command::Set(setting), state)
            };
            let in_force = settings.iter().find(|&&setting| options.has(setting));
            Row::Choices {
                label: words::option(settings[0], state).into(),
                choices: settings.iter().map(choice).collect(),
                note: in_force
                    .map(|&setting| words::note(setting, state).into())
                    .unwrap_or_default(),
            }
        }
    }
}

fn done(state: &Match) -> Control {
    Control { selected: true, ..Control::button(Command::Open(PageName::Game), state) }
}
