//! The board's part of the scene.

use std::f32::consts::TAU;

use ttt_engine::{Outcome, Player};
use ttt_match::{Advice, Attention, Block, BoardView, Cell, Spark, Square, Strike};

use super::geometry::{Point, Rect};
use super::layout::BoardLayout;
use super::pen::Pen;
use super::shape::{Figure, mix};
use super::text::{Align, Style, Weight};

/// The strength of a mark that a click would place, and of one that is out of play.
const FAINT: f32 = 0.22;
const FADED: f32 = 0.45;
/// The strength of a mark under the large one of a small board.
const COVERED: f32 = 0.16;
/// Text on a smaller square than this, in units, takes its short form.
const ROOMY: f32 = 60.0;

pub fn draw(pen: &mut Pen, board: &BoardView, place: BoardLayout, attention: Attention) {
    let block_bounds = |block: &Block| place.bounds(block.middle).inset(-place.square);
    board.blocks.iter().for_each(|block| block_ground(pen, block, block_bounds(block)));
    let sections = board.side / board.block_side;
    grid(pen, place.whole, sections, 12.0 / sections as f32, 2.0);
    labels(pen, board, place);
    for cell in &board.cells {
        let hovered = cell.playable && attention.hovered == Some(cell.control.target);
        let covered = board
            .blocks
            .iter()
            .any(|it| it.winner.is_some() && it.middle.board() == cell.square.board());
        square(pen, cell, place.bounds(cell.square), board.placing.filter(|_| hovered), covered);
    }
    for block in &board.blocks {
        let bounds = block_bounds(block);
        if let Some(winner) = block.winner {
            let colour = mix(
                pen.palette.of(winner),
                pen.palette.background,
                if block.faded { FADED } else { 1.0 },
            );
            pen.mark(
                winner,
                bounds.centre(),
                bounds.width() * 0.33,
                bounds.width() * 0.085,
                1.0,
                colour,
            );
        }
    }
    for &line in &board.strikes {
        strike(pen, line, place, board);
    }
    if board.drawn {
        cats_game(pen, place.whole, board.ending_progress);
    }
    for cell in &board.cells {
        cell.advice.iter().for_each(|it| advice(pen, it, place.bounds(cell.square), cell.mark));
    }
    board.sparks.iter().for_each(|&it| spark(pen, it, place.whole));
}

fn block_ground(pen: &mut Pen, block: &Block, bounds: Rect) {
    let (inner, palette) = (bounds.inset(pen.pixels(3.0)), pen.palette);
    if let Some(player) = block.playable.or(block.winner.filter(|_| block.winning)) {
        pen.panel(inner, 7.0, mix(palette.of(player), palette.background, 0.09));
    }
    grid(pen, bounds, 3, 1.0, 9.0);
    block.playable.into_iter().for_each(|player| pen.frame(inner, 7.0, 2.0, palette.of(player)));
}

fn labels(pen: &mut Pen, board: &BoardView, place: BoardLayout) {
    let (style, whole) = (Style { size: 14.0 * pen.unit, weight: Weight::Regular }, place.whole);
    let margin = style.line_height();
    for (index, (column, row)) in board.column_labels.iter().zip(&board.row_labels).enumerate() {
        let square = place.bounds(Square::at(index, index));
        let under = Rect { top: whole.bottom, bottom: whole.bottom + margin, ..square };
        let beside = Rect { left: whole.left - margin, right: whole.left, ..square };
        pen.text(column, under, style, Align::Centre, pen.palette.quiet);
        pen.text(row, beside, style, Align::Centre, pen.palette.quiet);
    }
}

/// The lines' width, and how far short of the edge they stop, are in units.
fn grid(pen: &mut Pen, area: Rect, side: usize, width: f32, short: f32) {
    let (inner, width) = (area.inset(pen.pixels(short)), pen.pixels(width));
    for step in 1..side {
        let before = area.width() / side as f32 * step as f32 - (width / 2.0).floor();
        let down = Rect::new(area.left + before, inner.top, width, inner.height());
        let across = Rect::new(inner.left, area.top + before, inner.width(), width);
        pen.panel(down, 2.0, pen.palette.grid);
        pen.panel(across, 2.0, pen.palette.grid);
    }
}

fn square(pen: &mut Pen, cell: &Cell, bounds: Rect, preview: Option<Player>, covered: bool) {
    let (palette, highlight) = (pen.palette, bounds.inset((bounds.width() * 0.06).round()));
    let corner = bounds.width() * 0.09 / pen.unit;
    let tint = |player, strength| mix(palette.of(player), palette.background, strength);
    let ground = match (cell.mark, cell.suggested) {
        _ if cell.flashing => Some(palette.flash),
        (Some(player), _) if cell.winning => Some(tint(player, 0.14)),
        (_, Some(player)) => Some(tint(player, 0.08)),
        _ => cell.last.then_some(mix(palette.grid, palette.background, 0.2)),
    };
    ground.into_iter().for_each(|colour| pen.panel(highlight, corner, colour));
    if let Some(player) = cell.suggested {
        pen.frame(highlight, corner, 2.4, palette.of(player));
    }
    let (player, strength) = match (cell.mark, cell.suggested.or(preview)) {
        (Some(player), _) if covered => (player, COVERED),
        (Some(player), _) => (player, if cell.faded { FADED } else { 1.0 }),
        (None, Some(player)) => (player, FAINT),
        (None, None) => return,
    };
    let (radius, width) = (bounds.width() * 0.275, bounds.width() * 0.088);
    pen.mark(player, bounds.centre(), radius, width, cell.progress, tint(player, strength));
}

/// A win is a filled pill, a loss an outlined one and a draw plain text: never colour alone.
fn advice(pen: &mut Pen, advice: &Advice, square: Rect, mark: Option<Player>) {
    let (side, palette) = (square.width(), pen.palette);
    let centre = square.centre().offset(0.0, if mark.is_some() { side * 0.3 } else { 0.0 });
    let (text, size) = match side / pen.unit {
        ROOMY.. => (&advice.text, (side * 0.118).max(12.0 * pen.unit)),
        _ => (&advice.short, side * 0.33),
    };
    let pill = Rect::around(centre, side * 0.74, size * 2.1).rounded();
    let (fill, ink, weight) = match advice.outcome {
        Outcome::Win => (palette.of(advice.player), palette.background, Weight::Bold),
        Outcome::Draw => (palette.background, palette.quiet, Weight::Regular),
        Outcome::Loss => (palette.background, palette.text, Weight::Medium),
    };
    pen.panel(pill, 17.0, fill);
    if advice.outcome == Outcome::Loss {
        pen.frame(pill, 17.0, 1.4, palette.of(advice.player.opponent()));
    }
    pen.text(text, pill, Style { size, weight }, Align::Centre, ink);
}

fn strike(pen: &mut Pen, strike: Strike, place: BoardLayout, board: &BoardView) {
    let (section, progress) = (place.square * board.block_side as f32, board.ending_progress);
    let [first, last] = [strike.from, strike.to].map(|square| place.bounds(square).centre());
    let beyond = 0.35 * section / (last.x - first.x).abs().max((last.y - first.y).abs()).max(1.0);
    let [from, end]: [Point; 2] = [-beyond, 1.0 + beyond].map(|share| first.towards(last, share));
    let (to, width) = (from.towards(end, progress), section * 0.048);
    pen.add(Figure::Stroke { from, to, width }, pen.palette.text);
}

/// A draw is a "cat's game", and gets a big C.
fn cats_game(pen: &mut Pen, board: Rect, progress: f32) {
    const OPENING: f32 = TAU * 0.22;
    let c = Figure::Arc {
        centre: board.centre(),
        radius: board.width() * 0.407,
        start: -OPENING / 2.0,
        sweep: (OPENING - TAU) * progress,
        width: board.width() * 0.022,
    };
    pen.add(c, pen.palette.text);
}

fn spark(pen: &mut Pen, spark: Spark, board: Rect) {
    let [across, down, radius] =
        [spark.across, spark.down, spark.radius].map(|it| it * board.width());
    let centre = Point { x: board.left + across, y: board.top + down };
    pen.mark(spark.player, centre, radius, radius * 0.6, 1.0, pen.palette.of(spark.player));
}
