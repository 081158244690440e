//! The page with the score and the board.

use ttt_match::{GameView, View};

use super::placed::{BUTTON_HEIGHT, BoardLayout, COLUMN, GAP, Ink, Layout, Thing};
use crate::window::geometry::Rect;
use crate::window::text::{Align, Weight};

const MARGIN: f32 = 14.0;
const SIDE_COLUMN: f32 = 196.0;

pub fn tall(layout: &mut Layout, sheet: Rect, game: &GameView, view: &View) {
    let [height, gap, margin, width] =
        [BUTTON_HEIGHT, GAP, MARGIN, COLUMN].map(|it| it * layout.unit);
    let mut room = Rect::around(sheet.centre(), width, sheet.height() - 2.0 * margin);
    let [playing, options] = &game.header;
    let mut header = room.cut_top(height, gap);
    let corner = header.cut_right(layout.button_width(options) + gap, gap);
    layout.control(header, playing);
    layout.control(corner, options);
    score(layout, room.cut_top(height, gap).columns(&[0.0; 3], gap), game);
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
    let mut left = stack(room.cut_left(width, gap), 6);
    let right = stack(room.cut_right(width, gap), view.footer.len());
    left.iter().zip(&game.header).for_each(|(&bounds, button)| layout.control(bounds, button));
    score(layout, left.split_off(3), game);
    middle(layout, room, game, view);
    right.into_iter().zip(&view.footer).for_each(|(bounds, button)| layout.control(bounds, button));
}

fn score(layout: &mut Layout, places: Vec<Rect>, game: &GameView) {
    layout.add(places[0].union(places[2]), Thing::Score(game.score.clone()));
    for (bounds, tile) in places.into_iter().zip(&game.tiles) {
        layout.add(bounds, Thing::Tile(tile.clone()));
    }
}

/// Room is kept for the usual words, so that the board holds still. Longer ones make it smaller.
fn middle(layout: &mut Layout, mut room: Rect, game: &GameView, view: &View) {
    let (large, small) = (layout.style(26.0, Weight::Bold), layout.style(15.0, Weight::Regular));
    let ink = game.celebrated.map_or(Ink::Plain, Ink::Of);
    layout.text(room.cut_top(large.line_height(), 0.0), &game.status, large, Align::Centre, ink);
    let height = small.height(&game.message, room.width());
    let message = Rect { bottom: room.top + height, ..room };
    layout.text(message, &game.message, small, Align::Centre, Ink::Quiet);
    room.cut_top(height.max(2.0 * small.line_height()), 2.0 * layout.unit);

    let height = small.height(&view.footnote, room.width()).max(small.line_height());
    let footnote = room.cut_bottom(height.min(room.height() / 2.0), 5.0 * layout.unit);
    layout.text(footnote, &view.footnote, small, Align::Centre, Ink::Plain);
    let margin = if game.board.row_labels.is_empty() { 0.0 } else { small.line_height() };
    room.cut_bottom(margin, 0.0);
    let board = BoardLayout::within(room.narrowed(margin), game.board.side);
    game.board
        .cells
        .iter()
        .for_each(|cell| layout.control(board.bounds(cell.square), &cell.control));
    layout.board = Some(board);
}
