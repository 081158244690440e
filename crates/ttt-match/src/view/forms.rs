//! The pages that are rows under a heading. Each comes with its footer.

use super::control::{Control, ControlKind};
use super::message;
use super::parts::{Content, Form, Row};
use crate::state::{Command, Match, OptionRow, PageName, ResetAnswer, Score};
use crate::words::{self, games, labels};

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

pub fn help(state: &Match) -> (Content, Vec<Control>) {
    let (game, language) = (state.options().game, state.language());
    let mut rows = vec![Row::Text(games::of(game, language).rules.into())];
    for [keys, effect] in words::help::keys(game, state.host(), language) {
        rows.push(Row::Keys { keys: keys.into(), effect: effect.into() });
    }
    form(state, PageName::Help, rows, vec![done(state)])
}

/// The answer that loses the score lies away from the footer, where the pointer was.
pub fn reset_question(state: &Match) -> (Content, Vec<Control>) {
    let reset = Row::Control(Control::button(Command::AnswerReset(ResetAnswer::Reset), state));
    let keep = Control {
        selected: true,
        ..Control::button(Command::AnswerReset(ResetAnswer::Keep), state)
    };
    form(
        state,
        PageName::ResetQuestion,
        vec![Row::Text(message::reset_question(state)), reset],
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
    let heading = labels::heading(page, state.language()).into();
    (Content::Form(Form { page, heading, rows, start }), footer)
}

fn option(row: OptionRow, state: &Match) -> Row {
    let (options, language) = (state.options(), state.language());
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
