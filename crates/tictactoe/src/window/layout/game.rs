//! The page with the score and the board.
//!
//! Items are added in reading order. The bottom buttons therefore come last, though their room is taken early, so that
//! the board can have whatever is left.

use ttt_match::{Banner, Control, GameView, Scoreboard, View};

use super::placed::{
    BUTTON_HEIGHT, BoardLayout, GAP, Ink, Layout, MAIN_COLUMN_WIDTH, Thing, equal_columns,
};
use crate::window::geometry::Rect;
use crate::window::text::{Align, Weight};

/// The room around the page. This and the lengths below are in layout units.
const MARGIN: f32 = 14.0;
const SIDE_COLUMN_WIDTH: f32 = 400.0;
const GRAPH_HEIGHT: f32 = 76.0;

/// Lays out a tall window, with everything in one column.
pub fn tall(layout: &mut Layout, sheet: Rect, game: &GameView, view: &View) {
    let height = sheet.height() - 2.0 * MARGIN * layout.unit;
    let mut room = Rect::around(sheet.centre(), MAIN_COLUMN_WIDTH * layout.unit, height);
    header_and_banner(layout, &mut room, game);
    let button_rows = cut_button_rows(layout, &mut room, game, view);
    status_and_message(layout, &mut room, game);
    footnote(layout, &mut room, view);
    board(layout, room, game);
    buttons(layout, button_rows);
}

/// Lays out a wide window, with all but the board in one column beside it.
pub fn wide(layout: &mut Layout, sheet: Rect, game: &GameView, view: &View) {
    let [margin, width] = [MARGIN, SIDE_COLUMN_WIDTH].map(|it| it * layout.unit);
    let mut room = sheet.inset(margin);
    let mut column = room.cut_right(width, 2.0 * margin);
    header_and_banner(layout, &mut column, game);
    let button_rows = cut_button_rows(layout, &mut column, game, view);
    // An empty strip brings the status down towards the middle of the column.
    column.cut_top(column.height() / 4.0, 0.0);
    status_and_message(layout, &mut column, game);
    footnote(layout, &mut column, view);
    board(layout, room, game);
    buttons(layout, button_rows);
}

fn header_and_banner(layout: &mut Layout, room: &mut Rect, game: &GameView) {
    let [height, gap] = [BUTTON_HEIGHT, GAP].map(|it| it * layout.unit);
    header(layout, room.cut_top(height, gap), game);
    match &game.banner {
        Banner::Score(it) => score(layout, equal_columns(room.cut_top(height, gap), 3, gap), it),
        Banner::Graph(it) => {
            layout.add(room.cut_top(GRAPH_HEIGHT * layout.unit, gap), Thing::Graph(it.clone()))
        }
        Banner::Nothing => {}
    }
}

/// Takes the room for the footer and for any tools above it. Returns each row's bounds and buttons, top row first.
fn cut_button_rows<'a>(
    layout: &Layout,
    room: &mut Rect,
    game: &'a GameView,
    view: &'a View,
) -> Vec<(Rect, &'a [Control])> {
    let mut rows = Vec::new();
    for controls in [&view.footer, &game.tools].into_iter().filter(|row| !row.is_empty()) {
        let bounds = room.cut_bottom(BUTTON_HEIGHT * layout.unit, GAP * layout.unit / 2.0);
        rows.insert(0, (bounds, controls.as_slice()));
    }
    rows
}

/// Lays out rows of buttons. Icons at a row's start have a fixed width, so that they hold still when a label changes.
fn buttons(layout: &mut Layout, rows: Vec<(Rect, &[Control])>) {
    let gap = 0.8 * GAP * layout.unit;
    for (mut row, controls) in rows {
        let icon_count = controls.iter().take_while(|button| button.icon.is_some()).count();
        let (icons, labelled) = controls.split_at(icon_count);
        for button in icons {
            layout.control(row.cut_left(layout.button_width(button), gap), button);
        }
        let needs: Vec<_> = labelled.iter().map(|button| layout.button_width(button)).collect();
        for (bounds, button) in row.columns(&needs, gap).into_iter().zip(labelled) {
            layout.control(bounds, button);
        }
    }
}

/// Lays out the top row. The buttons stand at the right, and the heading takes the room that is left. If there is no
/// heading, the first button takes that room.
fn header(layout: &mut Layout, mut row: Rect, game: &GameView) {
    let gap = GAP * layout.unit;
    let mut places: Vec<Rect> = Vec::new();
    for (index, button) in game.header.iter().enumerate().rev() {
        let fills = game.heading.is_empty() && index == 0;
        let margin = if button.icon.is_some() { 0.0 } else { gap };
        let width = if fills { row.width() } else { layout.button_width(button) + margin };
        places.insert(0, row.cut_right(width, gap * 0.8));
    }
    layout.text(row, &game.heading, layout.style(26.0, Weight::Bold), Align::Left, Ink::Plain);
    for (bounds, button) in places.into_iter().zip(&game.header) {
        layout.control(bounds, button);
    }
}

/// Lays out the score's three tiles, and across all of them its words for a screen reader.
fn score(layout: &mut Layout, places: Vec<Rect>, score: &Scoreboard) {
    layout.add(places[0].union(places[2]), Thing::Score(score.text.clone()));
    for (bounds, tile) in places.into_iter().zip(&score.tiles) {
        layout.add(bounds, Thing::Tile(tile.clone()));
    }
}

/// Lays out the status and the message. Two lines are kept for the message, so that the board holds still,
/// and a longer one makes the board smaller.
fn status_and_message(layout: &mut Layout, room: &mut Rect, game: &GameView) {
    let (large, small) = (layout.style(26.0, Weight::Bold), layout.style(15.0, Weight::Regular));
    let ink = game.status_colour.map_or(Ink::Plain, Ink::Of);
    let status = room.cut_top(large.line_height(), 0.0);
    layout.text(status, &game.status, large, Align::Centre, ink);
    let height = small.height(&game.message, room.width());
    // The message gets the narrowest width that needs no more lines, so that its lines are about equally long.
    let mut widths = [0.55, 0.65, 0.75, 0.85].into_iter().map(|share| share * room.width());
    let width =
        widths.find(|&width| small.height(&game.message, width) == height).unwrap_or(room.width());
    let message =
        Rect { bottom: room.top + height, ..*room }.narrowed((room.width() - width) / 2.0);
    layout.text(message, &game.message, small, Align::Centre, Ink::Quiet);
    if let Some(target) = game.message_target {
        layout.add(message, Thing::ClickArea(target));
    }
    room.cut_top(height.max(2.0 * small.line_height()), 2.0 * layout.unit);
}

fn footnote(layout: &mut Layout, room: &mut Rect, view: &View) {
    let small = layout.style(15.0, Weight::Regular);
    let height = small.height(&view.footnote, room.width()).max(small.line_height());
    let footnote = room.cut_bottom(height.min(room.height() / 2.0), 5.0 * layout.unit);
    layout.text(footnote, &view.footnote, small, Align::Centre, Ink::Plain);
}

fn board(layout: &mut Layout, mut room: Rect, game: &GameView) {
    // Any labels go under the board and to its left. The right gets the same margin, to keep the board centred.
    let margin = if game.board.row_labels.is_empty() { 0.0 } else { layout.line_height() };
    room.cut_bottom(margin, 0.0);
    let board = BoardLayout::within(room.narrowed(margin), game.board.side);
    for cell in &game.board.cells {
        layout.control(board.bounds(cell.square), &cell.control);
    }
    layout.board = Some(board);
}
