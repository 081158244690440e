//! The page with the score and the board.

use ttt_match::{Banner, GameView, Scoreboard, View};

use super::placed::{BUTTON_HEIGHT, BoardLayout, COLUMN, GAP, Ink, Layout, Thing};
use crate::window::geometry::Rect;
use crate::window::text::{Align, Weight};

const MARGIN: f32 = 14.0;
const SIDE_COLUMN: f32 = 196.0;
const GRAPH_HEIGHT: f32 = 76.0;

pub fn tall(layout: &mut Layout, sheet: Rect, game: &GameView, view: &View) {
    let [height, gap, margin, width] =
        [BUTTON_HEIGHT, GAP, MARGIN, COLUMN].map(|it| it * layout.unit);
    let mut room = Rect::around(sheet.centre(), width, sheet.height() - 2.0 * margin);
    header(layout, room.cut_top(height, gap), game);
    match &game.banner {
        Banner::Score(it) => score(layout, room.cut_top(height, gap).columns(&[0.0; 3], gap), it),
        Banner::Graph(it) => {
            layout.add(room.cut_top(GRAPH_HEIGHT * layout.unit, gap), Thing::Graph(it.clone()))
        }
        Banner::Nothing => {}
    }
    let footer = room.cut_bottom(height, gap / 2.0);
    middle(layout, room, game, view);
    let needs: Vec<_> = view.footer.iter().map(|button| layout.button_width(button)).collect();
    for (bounds, button) in footer.columns(&needs, gap * 0.8).into_iter().zip(&view.footer) {
        layout.control(bounds, button);
    }
}

pub fn wide(layout: &mut Layout, sheet: Rect, game: &GameView, view: &View) {
    let [height, gap, margin, width] =
        [BUTTON_HEIGHT, GAP, MARGIN, SIDE_COLUMN].map(|it| it * layout.unit);
    let mut room = sheet.inset(margin);
    let stack = |column: Rect, count: usize| {
        let mut all = Rect::around(column.centre(), width, count as f32 * (height + gap) - gap);
        (0..count).map(|_| all.cut_top(height, gap)).collect::<Vec<_>>()
    };
    let left = stack(room.cut_left(width, gap), 6);
    let right = stack(room.cut_right(width, gap), view.footer.len());
    let first = usize::from(!game.heading.is_empty());
    heading(layout, left[0], game);
    for (&bounds, button) in left[first..].iter().zip(&game.header) {
        layout.control(bounds, button);
    }
    match &game.banner {
        Banner::Score(it) => score(layout, left[3..].into(), it),
        Banner::Graph(it) => layout.add(left[3].union(left[5]), Thing::Graph(it.clone())),
        Banner::Nothing => {}
    }
    middle(layout, room, game, view);
    for (bounds, button) in right.into_iter().zip(&view.footer) {
        layout.control(bounds, button);
    }
}

/// The buttons stand at the right. The heading, or else the first button, takes the room that is left.
fn header(layout: &mut Layout, mut row: Rect, game: &GameView) {
    let gap = GAP * layout.unit;
    let mut places: Vec<Rect> = Vec::new();
    for button in game.header.iter().rev() {
        let fills = game.heading.is_empty() && places.len() + 1 == game.header.len();
        let margin = if button.sign.is_some() { 0.0 } else { gap };
        let width = if fills { row.width() } else { layout.button_width(button) + margin };
        places.insert(0, row.cut_right(width, gap * 0.8));
    }
    heading(layout, row, game);
    for (bounds, button) in places.into_iter().zip(&game.header) {
        layout.control(bounds, button);
    }
}

fn heading(layout: &mut Layout, bounds: Rect, game: &GameView) {
    layout.text(bounds, &game.heading, layout.style(26.0, Weight::Bold), Align::Left, Ink::Plain);
}

fn score(layout: &mut Layout, places: Vec<Rect>, score: &Scoreboard) {
    layout.add(places[0].union(places[2]), Thing::Score(score.text.clone()));
    for (bounds, tile) in places.into_iter().zip(&score.tiles) {
        layout.add(bounds, Thing::Tile(tile.clone()));
    }
}

/// Room is kept for the usual words, so that the board holds still. Longer ones make it smaller.
fn middle(layout: &mut Layout, mut room: Rect, game: &GameView, view: &View) {
    let (large, small) = (layout.style(26.0, Weight::Bold), layout.style(15.0, Weight::Regular));
    let ink = game.celebrated.map_or(Ink::Plain, Ink::Of);
    layout.text(room.cut_top(large.line_height(), 0.0), &game.status, large, Align::Centre, ink);
    let height = small.height(&game.message, room.width());
    // The narrowest that needs no more lines, so that they are about equally long.
    let mut widths = [0.55, 0.65, 0.75, 0.85].into_iter().map(|share| share * room.width());
    let width =
        widths.find(|&width| small.height(&game.message, width) == height).unwrap_or(room.width());
    let message = Rect { bottom: room.top + height, ..room }.narrowed((room.width() - width) / 2.0);
    layout.text(message, &game.message, small, Align::Centre, Ink::Quiet);
    room.cut_top(height.max(2.0 * small.line_height()), 2.0 * layout.unit);

    let height = small.height(&view.footnote, room.width()).max(small.line_height());
    let footnote = room.cut_bottom(height.min(room.height() / 2.0), 5.0 * layout.unit);
    layout.text(footnote, &view.footnote, small, Align::Centre, Ink::Plain);
    let margin = if game.board.row_labels.is_empty() { 0.0 } else { small.line_height() };
    room.cut_bottom(margin, 0.0);
    let board = BoardLayout::within(room.narrowed(margin), game.board.side);
    for cell in &game.board.cells {
        layout.control(board.bounds(cell.square), &cell.control);
    }
    layout.board = Some(board);
}
