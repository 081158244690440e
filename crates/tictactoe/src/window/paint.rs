//! Turns shapes into pixels.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_8};

use tiny_skia::{FillRule, LineCap, Paint, Path, PathBuilder, PixmapMut, Stroke, Transform};
use ttt_match::Rgb;

use super::drawing::Drawing;
use super::geometry::{Point, Rect};
use super::shape::{Figure, Shape, mix};

/// The most pixels that are painted in a scratch buffer and copied. A larger area is widened to whole rows, which lie
/// together in memory and so can be painted in place.
const LARGEST_COPY: f32 = 250_000.0;

/// Turns `pixels` (red, green and blue in the low 24 bits, row by row) from a picture of `previous`
/// into one of `drawing`, repainting only what differs.
pub fn paint(drawing: &Drawing, previous: Option<&Drawing>, pixels: &mut [u32]) {
    let stride = drawing.window.width() as usize;
    for area in damage(drawing, previous) {
        let rows = &mut pixels[area.top as usize * stride..area.bottom as usize * stride];
        if area.width() == drawing.window.width() || area.width() * area.height() > LARGEST_COPY {
            let whole_rows = Rect { top: area.top, bottom: area.bottom, ..drawing.window };
            paint_area(drawing, whole_rows, rows);
            continue;
        }
        let (left, width) = (area.left as usize, area.width() as usize);
        let mut copy = vec![0; width * area.height() as usize];
        paint_area(drawing, area, &mut copy);
        for (row, painted) in rows.chunks_exact_mut(stride).zip(copy.chunks_exact(width)) {
            row[left..left + width].copy_from_slice(painted);
        }
    }
}

/// Paints one area afresh. The window's bytes are BGRA and tiny-skia's are RGBA, so red and blue are swapped.
fn paint_area(drawing: &Drawing, area: Rect, pixels: &mut [u32]) {
    let [red, green, blue] = drawing.background;
    pixels.fill(u32::from_le_bytes([blue, green, red, 255]));
    let (bytes, width, height) = (bytemuck::cast_slice_mut(pixels), area.width(), area.height());
    if let Some(mut canvas) = PixmapMut::from_bytes(bytes, width as u32, height as u32) {
        draw(&drawing.shapes, &mut canvas, area, |[red, green, blue]| [blue, green, red]);
    }
}

/// Returns the areas to repaint. They do not overlap, and cover every shape that only one of the drawings has.
fn damage(drawing: &Drawing, previous: Option<&Drawing>) -> Vec<Rect> {
    let Some(previous) =
        previous.filter(|old| (old.window, old.background) == (drawing.window, drawing.background))
    else {
        return vec![drawing.window];
    };
    let gone = previous.shapes.iter().filter(|shape| !drawing.shapes.contains(shape));
    let new = drawing.shapes.iter().filter(|shape| !previous.shapes.contains(shape));
    let mut areas: Vec<Rect> = Vec::new();
    for mut area in
        gone.chain(new).filter_map(|shape| shape.figure.bounds().intersection(drawing.window))
    {
        // The area absorbs each one that it overlaps, and may grow to overlap more.
        while let Some(index) = areas.iter().position(|other| other.intersection(area).is_some()) {
            area = area.union(areas.swap_remove(index));
        }
        areas.push(area);
    }
    areas
}

/// Draws shapes on a canvas that shows `area`. `in_byte_order` reorders a colour's channels as the canvas has them.
pub fn draw(
    shapes: &[Shape],
    canvas: &mut PixmapMut<'_>,
    area: Rect,
    in_byte_order: fn(Rgb) -> Rgb,
) {
    let shift = Transform::from_translate(-area.left, -area.top);
    for Shape { figure, colour } in
        shapes.iter().filter(|shape| shape.figure.bounds().intersection(area).is_some())
    {
        let colour = in_byte_order(*colour);
        let (path, line_width) = match *figure {
            Figure::Panel { bounds, radius } => (round_rect(bounds, radius), None),
            Figure::Frame { bounds, radius, width } => {
                (round_rect(bounds.inset(width / 2.0), radius - width / 2.0), Some(width))
            }
            Figure::Stroke { from, to, width } => (segment(from, to), Some(width)),
            Figure::Arc { centre, radius, start, sweep, width } => {
                let mut path = PathBuilder::new();
                add_arc(&mut path, centre, radius, start, sweep);
                (path.finish(), Some(width))
            }
            Figure::Text(ref run) => {
                // tiny-skia draws no text, so the letters are blended straight into the pixels.
                let stride = canvas.width() as usize;
                let (pixels, _) = canvas.data_mut().as_chunks_mut::<4>();
                run.rasterise(|at, ink| {
                    if ink > 0.0 && area.contains(at) {
                        let (x, y) = ((at.x - area.left) as usize, (at.y - area.top) as usize);
                        let [red, green, blue, _] = &mut pixels[y * stride + x];
                        [*red, *green, *blue] = mix(colour, [*red, *green, *blue], ink);
                    }
                });
                continue;
            }
        };
        let mut paint = Paint::default();
        paint.set_color_rgba8(colour[0], colour[1], colour[2], 255);
        match (path, line_width) {
            (Some(path), Some(width)) => {
                let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
                canvas.stroke_path(&path, &paint, &stroke, shift, None);
            }
            (Some(path), None) => canvas.fill_path(&path, &paint, FillRule::Winding, shift, None),
            // In a tiny window a figure can have no size at all.
            (None, _) => {}
        }
    }
}

fn segment(from: Point, to: Point) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(from.x, from.y);
    path.line_to(to.x, to.y);
    path.finish()
}

fn round_rect(bounds: Rect, radius: f32) -> Option<Path> {
    let radius = radius.min(bounds.width() / 2.0).min(bounds.height() / 2.0).max(0.0);
    let Rect { left, top, right, bottom } = bounds.inset(radius);
    let mut path = PathBuilder::new();
    let arc_centres = [(right, bottom), (left, bottom), (left, top), (right, top)];
    for (quarter, (x, y)) in arc_centres.into_iter().enumerate() {
        add_arc(&mut path, Point { x, y }, radius, quarter as f32 * FRAC_PI_2, FRAC_PI_2);
    }
    path.close();
    path.finish()
}

/// Continues a path with an arc, in pieces short enough for a quadratic curve to follow closely.
fn add_arc(path: &mut PathBuilder, centre: Point, radius: f32, start: f32, sweep: f32) {
    let at =
        |angle: f32, distance: f32| centre.offset(distance * angle.cos(), distance * angle.sin());
    let first = at(start, radius);
    if path.is_empty() {
        path.move_to(first.x, first.y)
    } else {
        path.line_to(first.x, first.y)
    }
    let pieces = (sweep.abs() / FRAC_PI_8).ceil();
    let step = sweep / pieces;
    for piece in 0..pieces as usize {
        let angle = start + step * piece as f32;
        // The curve's control point is where the tangents at the piece's two ends meet.
        let control = at(angle + step / 2.0, radius / (step / 2.0).cos());
        let end = at(angle + step, radius);
        path.quad_to(control.x, control.y, end.x, end.y);
    }
}
