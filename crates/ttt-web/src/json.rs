//! A view in the form that `site/view.d.ts` declares.

use std::time::Duration;

use ttt_engine::{Outcome, Player};
use ttt_match::{
    BoardView, Cell, Control, ControlKind, Controller, GameView, Note, Row, Sound, Square, Theme,
    to_json as value,
};

use crate::handles::Handles;

/// An object or a list, from the JSON of its parts.
macro_rules! json {
    ({ $($name:ident: $value:expr),+ $(,)? }) => {{
        let mut fields = Vec::new();
        $(add_field(&mut fields, stringify!($name), $value);)+
        join('{', fields, '}')
    }};
    ($items:expr) => { join('[', $items.collect(), ']') };
}

fn add_field(fields: &mut Vec<String>, name: &str, json: String) {
    fields.push(format!("\"{name}\":{json}"));
}

fn join(open: char, parts: Vec<String>, close: char) -> String {
    format!("{open}{}{close}", parts.join(","))
}

pub fn describe(
    controller: &mut Controller,
    sleep: Option<Duration>,
    handles: &mut Handles,
) -> String {
    let notes = controller.take_sound().into_iter().flat_map(Sound::notes).map(note);
    let (shared, view) = (controller.take_shared(), controller.view());
    let theme = match view.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    let form = view.form().map(|form| {
        json!({
            page: value(&(form.page as u32)),
            heading: value(&form.heading),
            rows: json!(form.rows.iter().map(|it| row(it, handles))),
        })
    });
    json!({
        language: value(&view.language.code()),
        link: value(&controller.link().unwrap_or_default()),
        share: value(&shared.unwrap_or_default()),
        notes: json!(notes),
        title: value(&view.title),
        theme: value(&theme),
        animation: value(&view.animation),
        announcement: value(&(view.announcement.serial, view.announcement.text())),
        focus: value(&handles.of(view.attention.focus)),
        sleep: value(&sleep.map(|sleep| sleep.as_millis() as u32)),
        game: view.game().map_or(value(&()), |it| game(it, handles)),
        form: form.unwrap_or(value(&())),
        footnote: value(&view.footnote),
        footer: json!(view.footer.iter().map(|it| control(it, handles))),
    })
}

fn note(Note { hertz, start, fade }: Note) -> String {
    json!(
        [hertz, start, Note::ATTACK, fade, Note::LOUDNESS].iter().map(|&it| value(&u32::from(it)))
    )
}

fn control(control: &Control, handles: &mut Handles) -> String {
    let kind = match control.kind {
        ControlKind::Square => "square",
        ControlKind::Button => "button",
        ControlKind::Choice => "choice",
        ControlKind::Switch => "switch",
        ControlKind::Menu => "menu",
    };
    json!({
        kind: value(&kind),
        id: value(&handles.of(control.target)),
        label: value(&control.label),
        enabled: value(&control.enabled),
        selected: value(&control.selected),
    })
}

fn row(row: &Row, handles: &mut Handles) -> String {
    let (kind, label, controls, note): (_, &str, &[Control], &str) = match row {
        Row::Choices { label, choices, note } => ("choices", label, choices, note),
        Row::Control(control) => ("control", "", std::slice::from_ref(control), ""),
        Row::Text(text) => ("text", text, &[], ""),
        Row::Keys { keys, effect } => ("keys", keys, &[], effect),
    };
    let controls = json!(controls.iter().map(|it| control(it, handles)));
    json!({ kind: value(&kind), label: value(&label), controls: controls, note: value(&note) })
}

fn game(game: &GameView, handles: &mut Handles) -> String {
    let tiles = game.tiles.iter().map(|tile| {
        json!({
            caption: value(&tile.caption),
            count: value(&tile.count),
            active: value(&tile.active),
        })
    });
    json!({
        header: json!(game.header.iter().map(|it| control(it, handles))),
        tiles: json!(tiles),
        score: value(&game.score),
        linked: value(&game.linked),
        status: value(&game.status),
        celebrated: mark(game.celebrated),
        message: value(&game.message),
        board: board(&game.board, handles),
    })
}

fn board(board: &BoardView, handles: &mut Handles) -> String {
    let place = |square: Square| (square.column(), square.row());
    let blocks = board.blocks.iter().map(|block| {
        json!({
            winner: mark(block.winner),
            playable: mark(block.playable),
            winning: value(&block.winning),
            faded: value(&block.faded),
        })
    });
    json!({
        side: value(&board.side),
        blockSide: value(&board.block_side),
        blocks: json!(blocks),
        labels: value(&(&board.column_labels, &board.row_labels)),
        cells: json!(board.cells.iter().map(|it| cell(it, handles))),
        strikes: json!(board.strikes.iter().map(|it| value(&(place(it.from), place(it.to))))),
        drawn: value(&board.drawn),
        placing: mark(board.placing),
    })
}

fn cell(cell: &Cell, handles: &mut Handles) -> String {
    let advice = cell.advice.as_ref();
    let outcome = advice.map(|advice| advice.outcome);
    let states = [
        ("empty", cell.mark.is_none()),
        ("playable", cell.playable),
        ("flashing", cell.flashing),
        ("winning", cell.winning),
        ("faded", cell.faded),
        ("last", cell.last),
        ("suggested", cell.suggested.is_some()),
        ("leads-to-win", outcome == Some(Outcome::Win)),
        ("leads-to-loss", outcome == Some(Outcome::Loss)),
    ];
    json!({
        control: control(&cell.control, handles),
        mark: mark(cell.mark),
        suggested: mark(cell.suggested),
        advice: value(&advice.map_or("", |advice| &advice.text)),
        shortAdvice: value(&advice.map_or("", |advice| &advice.short)),
        adviceFor: mark(advice.map(|advice| advice.player)),
        spokenAdvice: value(&advice.map_or("", |advice| &advice.spoken)),
        states: json!(states.iter().filter(|(_, holds)| *holds).map(|(name, _)| value(name))),
    })
}

fn mark(player: Option<Player>) -> String {
    value(&player.map_or("", Player::name))
}
