//! A view in the form that `site/view.d.ts` declares.

use std::time::Duration;

use miniserde::Serialize;
use ttt_engine::{Location, Outcome, Player};
use ttt_match::{Cell, Control, GameView, Handles, Row, Theme, View};

/// An object or a list, from the JSON of its parts.
macro_rules! json {
    ({ $($name:ident: $value:expr),+ $(,)? }) => {
        join('{', vec![$(concat!('"', stringify!($name), "\":").to_owned() + &$value),+], '}')
    };
    ($items:expr) => { join('[', $items.collect(), ']') };
}

fn join(open: char, parts: Vec<String>, close: char) -> String {
    format!("{open}{}{close}", parts.join(","))
}

fn value(value: &dyn Serialize) -> String {
    miniserde::json::to_string(value)
}

pub fn describe(view: &View, sleep: Option<Duration>, handles: &mut Handles) -> String {
    let theme = match view.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    let form = view.form().map(|form| {
        json!({ heading: value(&form.heading), rows: json!(form.rows.iter().map(|it| row(it, handles))) })
    });
    json!({
        title: value(&view.title),
        theme: value(&theme),
        animation: value(&view.animation),
        announcement: value(&(view.announcement.serial, &view.announcement.text)),
        focus: value(&handles.of(view.attention.focus)),
        sleep: value(&sleep.map(|sleep| sleep.as_millis() as u32)),
        game: view.game().map_or(value(&()), |it| game(it, handles)),
        form: form.unwrap_or(value(&())),
        footnote: value(&view.footnote),
        footer: json!(view.footer.iter().map(|it| control(it, handles))),
    })
}

fn control(control: &Control, handles: &mut Handles) -> String {
    json!({
        id: value(&handles.of(control.target)),
        label: value(&control.label),
        enabled: value(&control.enabled),
        selected: value(&control.selected),
    })
}

fn row(row: &Row, handles: &mut Handles) -> String {
    let (kind, label, controls) = match row {
        Row::Choices { label, choices } => ("choices", label.as_str(), choices.as_slice()),
        Row::Control(control) => ("control", "", std::slice::from_ref(control)),
        Row::Text(text) => ("text", text.as_str(), &[][..]),
    };
    let controls = json!(controls.iter().map(|it| control(it, handles)));
    json!({ kind: value(&kind), label: value(&label), controls: controls })
}

fn game(GameView { tiles, score, status, message, board }: &GameView, ids: &mut Handles) -> String {
    let tiles = tiles.iter().map(|tile| {
        json!({ caption: value(&tile.caption), count: value(&tile.count), active: value(&tile.active) })
    });
    let place = |square: Location| (square.column(), square.row());
    json!({
        tiles: json!(tiles),
        score: value(score),
        status: value(status),
        message: value(message),
        cells: json!(board.cells.iter().map(|it| cell(it, ids))),
        strikes: json!(board.strikes.iter().map(|it| value(&(place(it.from), place(it.to))))),
        drawn: value(&board.drawn),
        placing: value(&board.placing.map_or("", Player::name)),
    })
}

fn cell(cell: &Cell, handles: &mut Handles) -> String {
    let outcome = cell.advice.as_ref().map(|advice| advice.outcome);
    let states = [
        ("flashing", cell.flashing),
        ("winning", cell.winning),
        ("faded", cell.faded),
        ("hinted", cell.hinted),
        ("blamed", cell.blamed),
        ("leads-to-win", outcome == Some(Outcome::Win)),
        ("leads-to-loss", outcome == Some(Outcome::Loss)),
    ];
    json!({
        control: control(&cell.control, handles),
        mark: value(&cell.mark.map_or("", Player::name)),
        advice: value(&cell.advice.as_ref().map_or("", |advice| &advice.text)),
        states: json!(states.iter().filter(|(_, holds)| *holds).map(|(name, _)| value(name))),
    })
}
