//! The pages that are rows under a heading. The rows scroll where they must.

use ttt_match::{Form, Row, View};

use super::placed::{BUTTON_HEIGHT, GAP, Ink, Layout, MAIN_COLUMN_WIDTH, Thing, equal_columns};
use crate::window::geometry::Rect;
use crate::window::text::{Align, Style, Weight};

/// The room above and below the page. This and the lengths below are in layout units.
const MARGIN: f32 = 14.0;
const MAX_COLUMN_WIDTH: f32 = 600.0;
const NARROWEST_FOOTER_BUTTON: f32 = 130.0;
/// The room above the first row, which keeps its focus ring clear of the viewport's edge.
const RING_ROOM: f32 = 8.0;

/// Lays out a form in `sheet`, the part of the window that the page may use.
pub fn lay_out(layout: &mut Layout, sheet: Rect, form: &Form, view: &View, scroll: f32) {
    let [height, gap, margin] = [BUTTON_HEIGHT, GAP, MARGIN].map(|it| it * layout.unit);
    let width = (0.6 * sheet.width())
        .min(MAX_COLUMN_WIDTH * layout.unit)
        .max(MAIN_COLUMN_WIDTH * layout.unit);
    let mut room = Rect::around(sheet.centre(), width, sheet.height() - 2.0 * margin);
    let (large, small) = (layout.style(26.0, Weight::Bold), layout.style(15.0, Weight::Regular));
    layout.text(room.cut_top(height + gap, 0.0), &form.heading, large, Align::Left, Ink::Plain);
    let mut footer = room.cut_bottom(height, gap);
    let footnote_height = small.height(&view.footnote, width).min(room.height() / 2.0);
    let footnote = room.cut_bottom(footnote_height, 0.0);
    layout.viewport = Rect { top: room.top, bottom: room.bottom, ..layout.window }.rounded();

    let (first_row_item, mut rest) = (layout.items.len(), room);
    rest.top += RING_ROOM * layout.unit;
    for it in &form.rows {
        row(layout, &mut rest, it);
    }
    layout.overflow = (rest.top - room.bottom).max(0.0).round();
    layout.scroll = scroll.round().clamp(0.0, layout.overflow);
    for item in &mut layout.items[first_row_item..] {
        item.bounds.top -= layout.scroll;
        item.bounds.bottom -= layout.scroll;
        item.scrolls = true;
    }

    layout.text(footnote, &view.footnote, small, Align::Centre, Ink::Plain);
    for (index, button) in view.footer.iter().enumerate() {
        let width = layout.button_width(button).max(NARROWEST_FOOTER_BUTTON * layout.unit);
        let is_last = index + 1 == view.footer.len();
        let bounds =
            if is_last { footer.cut_right(width, gap) } else { footer.cut_left(width, gap) };
        layout.control(bounds, button);
    }
}

/// Lays out one row, and takes its height off the top of `room`, even if that goes past the bottom.
fn row(layout: &mut Layout, room: &mut Rect, row: &Row) {
    let [height, gap] = [BUTTON_HEIGHT, GAP].map(|it| it * layout.unit);
    let (plain, small) = (layout.style(16.0, Weight::Regular), layout.style(14.5, Weight::Regular));
    match row {
        Row::Text(text) => paragraph(layout, room, text, plain, Ink::Plain, 2.0 * gap),
        Row::Note(text) => {
            // A note sits closer to the row above, since it usually explains a switch there.
            room.top -= gap / 2.0;
            paragraph(layout, room, text, small, Ink::Quiet, gap);
        }
        Row::SendingRulePicture(caption) => {
            layout.add(room.cut_top(2.0 * height, gap), Thing::SendingRulePicture);
            paragraph(layout, room, caption, small, Ink::Quiet, 2.0 * gap);
        }
        Row::Keys { keys, effect } => {
            let (mut effects, bold) = (*room, Style { weight: Weight::Bold, ..plain });
            let mut names = effects.cut_left(room.width() * 0.33, gap);
            paragraph(layout, &mut names, keys, bold, Ink::Plain, gap / 2.0);
            paragraph(layout, &mut effects, effect, plain, Ink::Quiet, gap / 2.0);
            room.top = names.top.max(effects.top);
        }
        Row::Controls(controls) => {
            let places = equal_columns(room.cut_top(height, gap), controls.len(), gap);
            for (bounds, control) in places.into_iter().zip(controls) {
                layout.control(bounds, control);
            }
        }
        Row::Choices { label, choices, note } => {
            room.top += gap / 2.0;
            let medium = Style { weight: Weight::Medium, ..small };
            paragraph(layout, room, label, medium, Ink::Quiet, gap / 2.0);
            let per_line = Row::choices_in_a_line(choices.len());
            let lines = choices.len().div_ceil(per_line);
            let mut background = room.cut_top(height * lines as f32, gap * 0.7);
            layout.add(background, Thing::Choices { label: label.clone(), count: choices.len() });
            for line in choices.chunks(per_line) {
                let places = equal_columns(background.cut_top(height, 0.0), per_line, 0.0);
                for (bounds, choice) in places.into_iter().zip(line) {
                    layout.control(bounds, choice);
                }
            }
            // A line is kept for the note, so that the rows below hold still as it comes and goes.
            let end = room.top + small.line_height();
            paragraph(layout, room, note, small, Ink::Quiet, 0.0);
            room.top = room.top.max(end) + gap;
        }
    }
}

/// Lays out wrapped text at the top of `room`, and takes its height and `gap` off that.
fn paragraph(layout: &mut Layout, room: &mut Rect, text: &str, style: Style, ink: Ink, gap: f32) {
    let bounds = room.cut_top(style.height(text, room.width()), gap);
    layout.text(bounds, text, style, Align::Left, ink);
}
