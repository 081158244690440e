//! A view as rows of the terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_match::{
    Banner, Content, Control, ControlKind, Form, GameView, Row, Target, Tile, View, words,
};

use super::grid::Grid;
use super::ink::Ink;
use super::sheet::{Piece, Sheet};
use super::{board, graph};

/// The widest that a form, such as the Options page, is drawn. Wider rows are hard to read.
const FORM_WIDTH: u16 = 64;
/// A game with more rows of room than this has a blank row above and below its score or graph.
const MAX_ROWS_WITHOUT_GAPS: u16 = 28;

/// What the next event needs to know of the last drawing: where the controls are, and how far the page is scrolled.
#[derive(Default)]
pub struct Shown {
    pub controls: Vec<(Rect, Target)>,
    /// How many rows are hidden above.
    pub scroll: u16,
    /// The control that had the focus. Only a focus that has moved is scrolled into view.
    focus: Option<Target>,
}

/// Draws the view, with blank rows for spacing if they fit. The buttons stay in view, and the rest scrolls if it must.
pub fn draw(screen: &mut Buffer, view: &View, ink: &Ink, shown: &mut Shown) {
    let Rect { width, height, .. } = screen.area;
    let compose = |roomy: bool| {
        let mut foot = Sheet::new(width, ink.plain);
        foot.paragraph(&view.footnote, Style::new(), if roomy { 1 } else { 0 }, None);
        if let Some(game) = view.game().filter(|game| !game.tools.is_empty()) {
            foot.flow(&controls(&game.tools, view, ink), None);
        }
        let mut buttons = controls(&view.footer, view, ink);
        buttons.push((Span::styled(words::how_to_quit(view.language), ink.quiet), None));
        foot.flow(&buttons, None);
        let (mut body, room) =
            (Sheet::new(width, ink.plain), height.saturating_sub(foot.area().height));
        match &view.content {
            Content::Game(game) => game_rows(&mut body, game, room, roomy, view, ink),
            Content::Form(form) => form_rows(&mut body, form, roomy, view, ink),
        }
        (body.area().height <= room, body, foot)
    };
    let (fits, mut body, mut foot) = compose(true);
    if !fits {
        (_, body, foot) = compose(false);
    }
    let focus_moved = shown.focus != Some(view.attention.focus);
    shown.focus = Some(view.attention.focus);
    let reveal = if focus_moved { view.attention.focus_ring } else { None };
    shown.controls =
        body.show(foot, words::more_below(view.language), screen, &mut shown.scroll, reveal);
}

/// Adds the game in `room` rows, if it can. The board takes what the rest leaves. `roomy` allows blank rows.
fn game_rows(sheet: &mut Sheet, game: &GameView, room: u16, roomy: bool, view: &View, ink: &Ink) {
    let gap = if room > MAX_ROWS_WITHOUT_GAPS { 1 } else { 0 };
    let mut header = controls(&game.header, view, ink);
    if !game.heading.is_empty() {
        header.insert(0, (Span::styled(game.heading.clone(), Style::new().bold()), None));
    }
    sheet.flow(&header, None);
    sheet.add_rows(gap);
    match &game.banner {
        Banner::Score(score) => {
            sheet.flow(&score.tiles.each_ref().map(|tile| score_tile(tile, ink)), None)
        }
        Banner::Graph(it) => graph::draw(sheet, it, ink),
        Banner::Nothing => {}
    }
    sheet.add_rows(gap);
    let style = game.status_colour.map_or(Style::new(), |player| ink.of(player));
    sheet.paragraph(&game.status, style.bold(), 1, None);
    // A roomy page keeps two rows even for a shorter message, so that the board holds still.
    let top = sheet.area().height;
    sheet.paragraph(&game.message, Style::new(), if roomy { 2 } else { 0 }, None);
    let message = Rect { y: top, height: sheet.area().height - top, ..sheet.area() };
    let grid =
        Grid::within(&game.board, sheet.area().width, room.saturating_sub(sheet.area().height));
    board::draw(sheet, &game.board, grid, ink, view.attention);
    sheet.controls.extend(game.message_target.map(|target| (message, target)));
}

fn score_tile(tile: &Tile, ink: &Ink) -> Piece {
    let style = tile.player.map_or(ink.quiet, |player| ink.of(player).bold());
    let style = if tile.active { style.reversed() } else { style };
    (Span::styled(format!(" {} ", tile.text), style), None)
}

fn form_rows(sheet: &mut Sheet, form: &Form, roomy: bool, view: &View, ink: &Ink) {
    let margin = sheet.area().width.saturating_sub(FORM_WIDTH) / 2;
    let left = Some(margin);
    let gap = if roomy { 1 } else { 0 };
    sheet.paragraph(&form.heading, Style::new().bold(), 1 + gap, left);
    for row in &form.rows {
        match row {
            Row::Choices { label, choices, note } => {
                sheet.paragraph(label, Style::new().bold(), 1, left);
                for line in choices.chunks(Row::choices_in_a_line(choices.len())) {
                    sheet.flow(&controls(line, view, ink), left);
                }
                sheet.paragraph(note, ink.quiet, gap, left);
            }
            Row::Controls(buttons) => sheet.flow(&controls(buttons, view, ink), left),
            Row::Text(text) => sheet.paragraph(text, Style::new(), 1, left),
            Row::Note(text) => sheet.paragraph(text, ink.quiet, 1, left),
            Row::SendingRulePicture(caption) => {
                // An X in a small board's top right square sends O to the top right board.
                for line in ["· · X      # # O", "· · ·  →   # # #", "· · ·      # # #"] {
                    sheet.flow(&[(Span::raw(line), None)], left);
                }
                sheet.paragraph(caption, ink.quiet, 1, left);
            }
            Row::Keys { keys, effect } => {
                let keys = Span::styled(format!("{keys:<14}"), Style::new().bold());
                let words = effect.split(' ').map(|word| (Span::raw(word.to_owned()), None));
                sheet.labelled_flow(&keys, &Vec::from_iter(words), margin);
                // The lines of a table have no gap between them.
                continue;
            }
        }
        sheet.add_rows(gap);
    }
}

fn controls(controls: &[Control], view: &View, ink: &Ink) -> Vec<Piece> {
    controls.iter().map(|it| control(it, view, ink)).collect()
}

fn control(control: &Control, view: &View, ink: &Ink) -> Piece {
    let (label, Control { selected, enabled, target, .. }) = (control.face(), control);
    let text = match control.kind {
        ControlKind::Choice => format!("({}) {label} ", if *selected { '•' } else { ' ' }),
        ControlKind::Switch => format!("[{}] {label} ", if *selected { 'x' } else { ' ' }),
        ControlKind::Menu => format!("[{label} ▼]"),
        _ if *enabled => format!("[{label}]"),
        _ => format!(" {label} "),
    };
    let mut style = match (enabled, selected) {
        (false, _) => ink.quiet.dim(),
        (_, true) => Style::new().bold(),
        _ => Style::new(),
    };
    if view.attention.focus_ring == Some(*target) {
        style = style.reversed();
    } else if view.attention.hovered == Some(*target) && *enabled {
        style = style.underlined();
    }
    (Span::styled(text, style), Some(*target))
}
