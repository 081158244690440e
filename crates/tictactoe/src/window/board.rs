//! Draws the board. A block is one of Ultimate's small boards, a band shades a threatened line, and a strike crosses
//! out a finished one. A colour's strength is its opacity, from 0 to 1. A bare length, such as a corner's radius or a
//! frame's width, is in layout units.

use ttt_engine::Player;
use ttt_match::{
    Advice, Attention, Band, Block, BoardView, Cell, Palette, Spark, Square, Strike, Tone,
};

use super::geometry::{Point, Rect};
use super::layout::BoardLayout;
use super::pen::Pen;
use super::shape::{Figure, mix};
use super::text::{Align, Style, Weight};

/// The strength of a mark that a click would place.
const PREVIEW: f32 = 0.22;
/// The strength of a mark that is out of play.
const FADED: f32 = 0.45;
/// The strength of the mark that a hint proposes.
const PROPOSED: f32 = 0.55;
/// The strength of a mark under the large X, O or = of a closed block.
const COVERED: f32 = 0.16;

pub fn draw(pen: &mut Pen, board: &BoardView, layout: BoardLayout, attention: Attention) {
    // A block reaches one square beyond its middle square on every side.
    let block_bounds = |block: &Block| layout.bounds(block.middle).inset(-layout.square);
    for block in &board.blocks {
        block_background(pen, block, block_bounds(block));
    }
    for &line in &board.bands {
        band(pen, line, layout);
    }
    // The main lines part the blocks, or the squares if there are no blocks. The more lines, the thinner they are.
    let sections = board.side / board.block_side;
    grid(pen, layout.whole, sections, 12.0 / sections as f32, 2.0);
    for block in board.blocks.iter().filter(|block| block.outlined) {
        pen.frame(block_bounds(block).inset(-pen.pixels(2.0)), 6.0, 4.0, pen.palette.text);
    }
    labels(pen, board, layout);
    let draw_square = |pen: &mut Pen, cell: &Cell| {
        let is_hovered = cell.playable && attention.hovered == Some(cell.control.target);
        square(pen, cell, layout.bounds(cell.square), board.mark_to_place.filter(|_| is_hovered));
    };
    // A closed block's large sign covers its marks, except the last move, which is drawn after the sign.
    for cell in board.cells.iter().filter(|cell| !cell.last) {
        draw_square(pen, cell);
    }
    for block in &board.blocks {
        block_sign(pen, block, block_bounds(block));
    }
    for cell in board.cells.iter().filter(|cell| cell.last) {
        draw_square(pen, cell);
    }
    for &line in &board.strikes {
        strike(pen, line, layout, board);
    }
    for cell in &board.cells {
        if let Some(given) = &cell.advice {
            advice(pen, given, cell, layout.bounds(cell.square));
        }
        if let Some((step, player)) = cell.number.zip(cell.mark) {
            number(pen, step, player, layout.bounds(cell.square));
        }
    }
    for &piece in &board.sparks {
        spark(pen, piece, layout.whole);
    }
}

fn block_background(pen: &mut Pen, block: &Block, bounds: Rect) {
    let (inner, palette) = (bounds.inset(pen.pixels(3.0)), pen.palette);
    let winner_of_line = if block.winning { block.winner } else { None };
    if let Some(player) = block.playable.or(winner_of_line) {
        pen.panel(inner, 7.0, mix(palette.of(player), palette.background, 0.09));
    } else if block.drawn {
        pen.panel(inner, 7.0, palette.tile);
    }
    grid(pen, bounds, 3, 1.0, 9.0);
    if let Some(player) = block.playable {
        pen.frame(inner, 7.0, 2.0, palette.of(player));
    }
    // A dashed frame, inside any solid one, shows where the move being pointed at would send the other player.
    if let Some(player) = block.next {
        let Rect { left, top, right, bottom } =
            inner.inset(pen.pixels(if block.playable.is_some() { 4.0 } else { 1.0 }));
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        for side in corners.map(|(x, y)| Point { x, y }).windows(2) {
            pen.dashes(side[0], side[1], 10, 2.0 * pen.unit, palette.of(player));
        }
    }
}

fn block_sign(pen: &mut Pen, block: &Block, bounds: Rect) {
    let (palette, side) = (pen.palette, bounds.width());
    let strength = if block.faded { FADED } else { 1.0 };
    if let Some(winner) = block.winner {
        let colour = mix(palette.of(winner), palette.background, strength);
        pen.mark(winner, bounds.centre(), side * 0.33, side * 0.085, 1.0, colour);
    } else if block.drawn {
        pen.equals(bounds.centre(), side * 0.27, side * 0.085, palette.grid);
    }
}

fn labels(pen: &mut Pen, board: &BoardView, layout: BoardLayout) {
    let (style, whole) = (Style { size: 14.0 * pen.unit, weight: Weight::Regular }, layout.whole);
    let margin = style.line_height();
    // A square on the diagonal gives the position of both its column and its row.
    for (index, (column, row)) in board.column_labels.iter().zip(&board.row_labels).enumerate() {
        let square = layout.bounds(Square::at(index, index));
        let under = Rect { top: whole.bottom, bottom: whole.bottom + margin, ..square };
        let beside = Rect { left: whole.left - margin, right: whole.left, ..square };
        pen.text(column, under, style, Align::Centre, pen.palette.quiet);
        pen.text(row, beside, style, Align::Centre, pen.palette.quiet);
    }
}

/// Draws a grid of `side` by `side`. The lines' width, and their margin from the edge, are in layout units.
pub fn grid(pen: &mut Pen, area: Rect, side: usize, width: f32, margin: f32) {
    let (inner, width) = (area.inset(pen.pixels(margin)), pen.pixels(width));
    for step in 1..side {
        let offset = area.width() / side as f32 * step as f32 - (width / 2.0).floor();
        let vertical = Rect::new(area.left + offset, inner.top, width, inner.height());
        let horizontal = Rect::new(inner.left, area.top + offset, inner.width(), width);
        pen.panel(vertical, 2.0, pen.palette.grid);
        pen.panel(horizontal, 2.0, pen.palette.grid);
    }
}

/// Returns the part of a square that is shaded or framed, and the radius of its corners in layout units.
fn highlight(pen: &Pen, square: Rect) -> (Rect, f32) {
    (square.inset((square.width() * 0.06).round()), square.width() * 0.09 / pen.unit)
}

fn square(pen: &mut Pen, cell: &Cell, bounds: Rect, preview: Option<Player>) {
    let (palette, (face, corner)) = (pen.palette, highlight(pen, bounds));
    let tint = |player, strength| mix(palette.of(player), palette.background, strength);
    let ground = match (cell.mark, cell.suggested) {
        _ if cell.flashing => Some(palette.flash),
        (Some(player), _) if cell.winning => Some(tint(player, 0.14)),
        (_, Some(player)) => Some(tint(player, 0.08)),
        _ => cell.last.then_some(mix(palette.grid, palette.background, 0.2)),
    };
    if let Some(colour) = ground {
        pen.panel(face, corner, colour);
    }
    if let Some(player) = cell.suggested {
        pen.frame(face, corner, 2.4, palette.of(player));
    } else if cell.last && !cell.winning {
        pen.frame(face, corner, 1.0, palette.grid);
    }
    let (player, strength) = match (cell.mark, cell.suggested.or(preview)) {
        (Some(player), _) if cell.covered && !cell.last => (player, COVERED),
        (Some(player), _) => (player, if cell.faded { FADED } else { 1.0 }),
        // The coach's sign stands in the square, so the frame alone shows a hint there.
        (None, _) if cell.suggested.is_some() && cell.advice.is_some() => return,
        (None, Some(player)) => (player, if cell.suggested.is_some() { PROPOSED } else { PREVIEW }),
        (None, None) => return,
    };
    let (radius, width) = (bounds.width() * 0.275, bounds.width() * 0.088);
    // The flash is a light colour in both themes, so a mark on it takes its colour from the light theme.
    let colour = if cell.flashing { Palette::LIGHT.of(player) } else { tint(player, strength) };
    pen.mark(player, bounds.centre(), radius, width, cell.progress, colour);
}

/// Draws the coach's sign, with any words under it. On a marked square, one small label goes near the bottom.
fn advice(pen: &mut Pen, advice: &Advice, cell: &Cell, square: Rect) {
    let (side, palette, (face, corner)) = (square.width(), pen.palette, highlight(pen, square));
    let ink = palette.of_tone(advice.tone);
    let style = |size: f32, weight| Style { size: size.max(11.0 * pen.unit), weight };
    let large = match advice.tone {
        Tone::Guess => style(side * 0.3, Weight::Regular),
        _ => style(side.min(48.0 * pen.unit) * 0.5, Weight::Bold),
    };
    let small = style(side * 0.118, Weight::Medium);
    if advice.is_better {
        pen.frame(face, corner, 2.4, palette.good);
    }
    if cell.mark.is_some() {
        let words = if advice.text.is_empty() { &advice.sign } else { &advice.text };
        let centre = square.centre().offset(0.0, side * 0.32);
        let pill =
            Rect::around(centre, small.width(words) + small.size, small.size * 1.5).rounded();
        pen.panel(pill, 17.0, palette.background);
        pen.text(words, pill, small, Align::Centre, ink);
    } else if advice.text.is_empty() {
        pen.text(&advice.sign, square, large, Align::Centre, ink);
    } else {
        let line = |below_centre: f32| {
            Rect::around(square.centre().offset(0.0, side * below_centre), side * 0.9, side * 0.25)
        };
        pen.text(&advice.sign, line(-0.08), large, Align::Centre, ink);
        pen.text(&advice.text, line(0.13), small, Align::Centre, ink);
    }
}

fn band(pen: &mut Pen, band: Band, layout: BoardLayout) {
    let [from, to] = [band.from, band.to].map(|square| layout.bounds(square).centre());
    let colour = mix(pen.palette.of(band.player), pen.palette.background, 0.13);
    pen.add(Figure::Stroke { from, to, width: layout.square * 0.62 }, colour);
}

/// Writes a move's number within a review's continuation, in a disc at the corner of its square.
fn number(pen: &mut Pen, step: usize, player: Player, square: Rect) {
    let (side, colour, ground) = (square.width(), pen.palette.of(player), pen.palette.background);
    let style = Style { size: (side * 0.14).max(11.0 * pen.unit), weight: Weight::Bold };
    let width = style.size * 1.6;
    let reach = (side * 0.33).min((side - width) / 2.0);
    let disc = Rect::around(square.centre().offset(reach, -reach), width, width).rounded();
    pen.panel(disc, width / 2.0 / pen.unit, colour);
    pen.text(&step.to_string(), disc, style, Align::Centre, ground);
}

fn strike(pen: &mut Pen, strike: Strike, layout: BoardLayout, board: &BoardView) {
    let (section, progress) = (layout.square * board.block_side as f32, board.ending_progress);
    let [first, last] = [strike.from, strike.to].map(|square| layout.bounds(square).centre());
    let span = (last.x - first.x).abs().max((last.y - first.y).abs()).max(1.0);
    // The strike runs past each end's centre by 0.35 of a block or lone square. `beyond` is that as a share of `span`.
    let beyond = 0.35 * section / span;
    let [from, end]: [Point; 2] = [-beyond, 1.0 + beyond].map(|share| first.towards(last, share));
    let (to, width) = (from.towards(end, progress), section * 0.048);
    if strike.losing {
        pen.dashes(from, to, 12, width * 0.7, pen.palette.quiet);
    } else {
        pen.add(Figure::Stroke { from, to, width }, pen.palette.text);
    }
}

fn spark(pen: &mut Pen, spark: Spark, board: Rect) {
    let [across, down, radius] =
        [spark.across, spark.down, spark.radius].map(|it| it * board.width());
    let centre = Point { x: board.left + across, y: board.top + down };
    pen.mark(spark.player, centre, radius, radius * 0.6, 1.0, pen.palette.of(spark.player));
}
