//! What the page's scripts are given to show, as JSON. `site/view.d.ts` is made from these types.

use std::time::Duration;

use serde::Serialize;
use ttt_engine::Player;
use ttt_match::{self as source, ControlKind, Controller, Spelt};

use crate::handles::Handles;
use crate::shown_banner::{Graph, Score};
use crate::shown_board::Board;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// Which page is shown, as a number that is the same in every language.
    page: u32,
    /// How many pages lie over the game.
    depth: usize,
    language: &'static str,
    /// The fragment of the game by link that is in view.
    link: String,
    /// The fragment of a link to share now.
    share: Option<String>,
    /// The part of the footnote that is to be copied by hand.
    link_to_copy: Option<String>,
    /// The link that was opened needs a later build.
    needs_update: bool,
    notes: Vec<Note>,
    title: String,
    theme: &'static str,
    animation: bool,
    announcement: Announcement,
    focus: usize,
    /// How many milliseconds may pass before the view is asked for again.
    sleep: Option<u32>,
    game: Option<Game>,
    form: Option<Form>,
    footnote: String,
    footer: Vec<Control>,
}

/// Times are in milliseconds, and loudness in hundredths.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Note {
    hertz: u16,
    start: u16,
    attack: u16,
    fade: u16,
    loudness: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Announcement {
    serial: u32,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Control {
    id: usize,
    kind: Kind,
    label: String,
    /// What is written on the control in place of its label, if anything is.
    sign: String,
    enabled: bool,
    selected: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Square,
    Button,
    Choice,
    Switch,
    Menu,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mark {
    X,
    O,
    #[serde(rename = "")]
    None,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    heading: String,
    header: Vec<Control>,
    score: Option<Score>,
    graph: Option<Graph>,
    status: String,
    status_colour: Mark,
    celebrated: Mark,
    message: String,
    /// The handle that a press on the message names.
    message_id: Option<usize>,
    board: Board,
    tools: Vec<Control>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    heading: String,
    rows: Vec<Row>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    kind: RowKind,
    label: String,
    controls: Vec<Control>,
    note: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RowKind {
    Choices,
    Controls,
    Text,
    Note,
    Picture,
    Keys,
}

impl View {
    pub fn of(controller: &mut Controller, sleep: Option<Duration>, handles: &mut Handles) -> Self {
        let (sound, share) = (controller.take_sound(), controller.take_shared());
        let view = controller.view();
        Self {
            page: view.page as u32,
            depth: view.page.depth(),
            language: view.language.code(),
            link: controller.link().unwrap_or_default(),
            share,
            link_to_copy: view.link_to_copy.clone(),
            needs_update: view.page == source::PageName::LaterLink,
            notes: sound.into_iter().flat_map(source::Sound::notes).map(Note::of).collect(),
            title: view.title.clone(),
            theme: view.theme.spelling(),
            animation: view.animation,
            announcement: Announcement {
                serial: view.announcement.serial,
                text: view.announcement.text(),
            },
            focus: handles.of(view.attention.focus),
            sleep: sleep.map(|sleep| sleep.as_millis() as u32),
            game: view.game().map(|game| Game::of(game, handles)),
            form: view.form().map(|form| Form::of(form, handles)),
            footnote: view.footnote.clone(),
            footer: Control::all_of(&view.footer, handles),
        }
    }
}

impl Note {
    fn of(source::Note { hertz, start, fade }: source::Note) -> Self {
        Self { hertz, start, attack: source::Note::ATTACK, fade, loudness: source::Note::LOUDNESS }
    }
}

impl Control {
    pub fn of(control: &source::Control, handles: &mut Handles) -> Self {
        Self {
            id: handles.of(control.target),
            kind: match control.kind {
                ControlKind::Square => Kind::Square,
                ControlKind::Button => Kind::Button,
                ControlKind::Choice => Kind::Choice,
                ControlKind::Switch => Kind::Switch,
                ControlKind::Menu => Kind::Menu,
            },
            label: control.label.clone(),
            sign: control.sign.unwrap_or_default().into(),
            enabled: control.enabled,
            selected: control.selected,
        }
    }

    fn all_of(controls: &[source::Control], handles: &mut Handles) -> Vec<Self> {
        controls.iter().map(|control| Self::of(control, handles)).collect()
    }
}

impl Mark {
    pub fn of(player: Option<Player>) -> Self {
        match player {
            Some(Player::X) => Self::X,
            Some(Player::O) => Self::O,
            None => Self::None,
        }
    }
}

impl Game {
    fn of(game: &source::GameView, handles: &mut Handles) -> Self {
        Self {
            heading: game.heading.clone(),
            header: Control::all_of(&game.header, handles),
            score: Score::of(&game.banner),
            graph: Graph::of(&game.banner, handles),
            status: game.status.clone(),
            status_colour: Mark::of(game.status_colour),
            celebrated: Mark::of(game.celebrated),
            message: game.message.clone(),
            message_id: game.message_target.map(|target| handles.of(target)),
            board: Board::of(&game.board, handles),
            tools: Control::all_of(&game.tools, handles),
        }
    }
}

impl Form {
    fn of(form: &source::Form, handles: &mut Handles) -> Self {
        let rows = form.rows.iter().map(|row| Row::of(row, handles)).collect();
        Self { heading: form.heading.clone(), rows }
    }
}

impl Row {
    fn of(row: &source::Row, handles: &mut Handles) -> Self {
        let mut new = |kind, label: &str, controls, note: &str| Self {
            kind,
            label: label.into(),
            controls: Control::all_of(controls, handles),
            note: note.into(),
        };
        match row {
            source::Row::Choices { label, choices, note } => {
                new(RowKind::Choices, label, choices, note)
            }
            source::Row::Controls(controls) => new(RowKind::Controls, "", controls, ""),
            source::Row::Text(text) => new(RowKind::Text, text, &[], ""),
            source::Row::Note(text) => new(RowKind::Note, text, &[], ""),
            source::Row::SendingRule(caption) => new(RowKind::Picture, "", &[], caption),
            source::Row::Keys { keys, effect } => new(RowKind::Keys, keys, &[], effect),
        }
    }
}
