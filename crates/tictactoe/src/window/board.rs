//! The board's part of the scene.

use std::f32::consts::TAU;

use ttt_engine::{Outcome, Player};
use ttt_match::{Advice, Attention, BoardView, Cell, Spark, Strike};

use super::geometry::{Point, Rect};
use super::layout::BoardLayout;
use super::pen::Pen;
use super::shape::{Figure, mix};
use super::text::{Align, Style, Weight};

const HIGHLIGHT_CORNER: f32 = 12.0;
/// The strength of a mark that a click would place, and of one that is out of play.
const FAINT: f32 = 0.22;
const FADED: f32 = 0.45;

pub fn draw(pen: &mut Pen, board: &BoardView, place: BoardLayout, attention: Attention) {
    grid(pen, place.whole, board.side);
    for cell in &board.cells {
        let preview = board.placing.filter(|_| attention.hovered == Some(cell.control.target));
        square(pen, cell, place.bounds(cell.square), preview);
    }
    for &line in &board.strikes {
        strike(pen, line, place, board.ending_progress);
    }
    if board.drawn {
        cats_game(pen, place.whole, board.ending_progress);
    }
    for cell in &board.cells {
        cell.advice.iter().for_each(|it| advice(pen, it, place.bounds(cell.square), cell.mark));
    }
    board.sparks.iter().for_each(|&it| spark(pen, it, place.whole));
}

fn grid(pen: &mut Pen, area: Rect, side: usize) {
    let (inner, width) = (area.inset(pen.pixels(2.0)), pen.pixels(4.0));
    for step in 1..side {
        let before = area.width() / side as f32 * step as f32 - (width / 2.0).floor();
        let down = Rect::new(area.left + before, inner.top, width, inner.height());
        let across = Rect::new(inner.left, area.top + before, inner.width(), width);
        pen.panel(down, 2.0, pen.palette.grid);
        pen.panel(across, 2.0, pen.palette.grid);
    }
}

fn square(pen: &mut Pen, cell: &Cell, bounds: Rect, preview: Option<Player>) {
    let (palette, highlight) = (pen.palette, bounds.inset((bounds.width() * 0.06).round()));
    let tint = |player, strength| mix(palette.of(player), palette.background, strength);
    let ground = match (cell.mark, cell.suggested) {
        _ if cell.flashing => Some(palette.flash),
        (Some(player), _) if cell.winning => Some(tint(player, 0.14)),
        (_, Some(player)) => Some(tint(player, 0.08)),
        _ => cell.last.then_some(palette.tile),
    };
    ground.into_iter().for_each(|colour| pen.panel(highlight, HIGHLIGHT_CORNER, colour));
    if let Some(player) = cell.suggested {
        pen.frame(highlight, HIGHLIGHT_CORNER, 2.4, palette.of(player));
    }
    let (player, strength) = match (cell.mark, cell.suggested.or(preview)) {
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
    let pill = Rect::around(centre, side * 0.74, side * 0.25).rounded();
    let (fill, ink, weight) = match advice.outcome {
        Outcome::Win => (palette.of(advice.player), palette.background, Weight::Bold),
        Outcome::Draw => (palette.background, palette.quiet, Weight::Regular),
        Outcome::Loss => (palette.background, palette.text, Weight::Medium),
    };
    pen.panel(pill, 17.0, fill);
    if advice.outcome == Outcome::Loss {
        pen.frame(pill, 17.0, 1.4, palette.of(advice.player.opponent()));
    }
    pen.text(&advice.text, pill, Style { size: side * 0.118, weight }, Align::Centre, ink);
}

fn strike(pen: &mut Pen, strike: Strike, place: BoardLayout, progress: f32) {
    let [first, last] = [strike.from, strike.to].map(|square| place.bounds(square).centre());
    let beyond =
        0.35 * place.square / (last.x - first.x).abs().max((last.y - first.y).abs()).max(1.0);
    let [from, end]: [Point; 2] = [-beyond, 1.0 + beyond].map(|share| first.towards(last, share));
    let (to, width) = (from.towards(end, progress), place.square * 0.048);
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
