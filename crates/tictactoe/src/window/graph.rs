//! A review's graph: a bar for each move, up where X was ahead and down where O was.

use ttt_match::Graph;

use super::geometry::{Point, Rect};
use super::pen::Pen;
use super::shape::mix;
use super::text::{Align, Style, Weight};

/// The opacity of a bar that is only an estimate.
const ESTIMATE: f32 = 0.5;

/// Returns the room for the labels, and the room for the bars.
fn divide(graph: &Graph, bounds: Rect, unit: f32) -> (Rect, Rect) {
    let (mut room, style) = (bounds.inset((8.0 * unit).round()), label_style(unit));
    let width = style.width(&graph.above).max(style.width(&graph.below)).min(room.width() / 3.0);
    (room.cut_left(width + 2.0, (6.0 * unit).round()), room)
}

fn label_style(unit: f32) -> Style {
    Style { size: 12.0 * unit, weight: Weight::Regular }
}

/// Returns the move whose bar is at a point, counted from 0.
pub fn move_at(graph: &Graph, bounds: Rect, unit: f32, point: Point) -> Option<usize> {
    let (_, room) = divide(graph, bounds, unit);
    let share = (point.x - room.left) / room.width();
    let is_on_a_bar = bounds.contains(point) && (0.0..1.0).contains(&share);
    is_on_a_bar.then_some((share * graph.bars.len() as f32) as usize)
}

pub fn draw(pen: &mut Pen, graph: &Graph, bounds: Rect) {
    let (palette, style) = (pen.palette, label_style(pen.unit));
    pen.panel(bounds, 11.0, palette.tile);
    let (mut labels, mut room) = divide(graph, bounds, pen.unit);
    let upper_label = labels.cut_top(room.height() / 2.0, 0.0);
    pen.text(&graph.above, upper_label, style, Align::Left, palette.quiet);
    pen.text(&graph.below, labels, style, Align::Left, palette.quiet);

    // A strip under the bars holds a dot for each mistake.
    let dots = room.cut_bottom(pen.pixels(4.0), pen.pixels(2.0));
    let (axis, step) = (room.centre().y.round(), room.width() / graph.bars.len() as f32);
    let middle_of = |index: usize| room.left + step * (index as f32 + 0.5);
    pen.panel(Rect::new(room.left, axis, room.width(), pen.pixels(1.0)), 0.0, palette.grid);
    for (index, bar) in graph.bars.iter().enumerate() {
        let Some(bar) = bar else { continue };
        let (x, reach) = (middle_of(index), bar.lead * room.height() / 2.0);
        let centre = Point { x, y: axis - reach / 2.0 };
        let is_level = bar.lead == 0.0;
        let colour = match (bar.is_proved, is_level) {
            (true, true) => palette.text,
            (true, false) => palette.of(bar.leader()),
            (false, _) => mix(palette.of(bar.leader()), palette.tile, ESTIMATE),
        };
        pen.panel(Rect::around(centre, step * 0.75, reach.abs().max(pen.pixels(2.0))), 1.0, colour);
        if bar.is_mistake {
            let dot = Rect::around(Point { x, y: dots.centre().y }, dots.height(), dots.height());
            pen.panel(dot, 2.0, palette.text);
        }
    }
    if let Some(index) = graph.cursor {
        let centre = Point { x: middle_of(index), y: axis };
        let cursor = Rect::around(centre, pen.pixels(2.0), room.height() + pen.pixels(6.0));
        pen.panel(cursor, 1.0, palette.text);
    }
}
