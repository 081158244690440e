//! The result of laying out, and the steps that every page shares.

use ttt_match::{Control, Graph, PointerPosition, Square, Target, Tile};

use crate::window::geometry::{Point, Rect};
use crate::window::graph;
use crate::window::text::{Align, Style, Weight};

/// The width of the page's main column. This and the lengths below are in layout units.
pub const MAIN_COLUMN_WIDTH: f32 = 420.0;
pub const BUTTON_HEIGHT: f32 = 44.0;
pub const GAP: f32 = 10.0;
/// The height of a line of ordinary text.
const LINE: f32 = 20.0;

/// Everything on the page, with its bounds. Painting, hit testing and screen readers all read this one list.
pub struct Layout {
    /// How many pixels one unit is.
    pub unit: f32,
    pub window: Rect,
    /// The page's items, in reading order.
    pub items: Vec<Item>,
    pub board: Option<BoardLayout>,
    /// Where the items that scroll can be seen.
    pub viewport: Rect,
    /// How far the items are scrolled, in pixels. `overflow` is how far they can be.
    pub scroll: f32,
    pub overflow: f32,
}

pub struct Item {
    pub bounds: Rect,
    pub thing: Thing,
    pub scrolls: bool,
}

impl Item {
    pub fn control(&self) -> Option<&Control> {
        if let Thing::Control(control) = &self.thing { Some(control) } else { None }
    }
}

pub enum Thing {
    Text {
        text: String,
        style: Style,
        align: Align,
        ink: Ink,
    },
    /// The score in words, which only a screen reader gets.
    Score(String),
    Tile(Tile),
    Graph(Graph),
    /// An area that presses a button elsewhere on the page. Nothing is drawn for it.
    ClickArea(Target),
    /// The picture of how a move in Ultimate sends the other player to a small board.
    SendingRulePicture,
    /// The background of an option's choices, which are the next `count` items.
    Choices {
        label: String,
        count: usize,
    },
    Control(Control),
}

/// The colour of some text: the usual one, a fainter one or a player's.
#[derive(Clone, Copy)]
pub enum Ink {
    Plain,
    Quiet,
    Of(ttt_engine::Player),
}

impl Layout {
    pub(super) fn new(window: Rect, unit: f32) -> Self {
        let items = Vec::new();
        Self { unit, window, items, board: None, viewport: window, scroll: 0.0, overflow: 0.0 }
    }

    pub fn controls(&self) -> impl Iterator<Item = (&Item, &Control)> {
        self.items.iter().filter_map(|item| Some((item, item.control()?)))
    }

    /// Returns what a click at a point presses: a control, or else a move in the graph or a click area's button.
    pub fn hit(&self, point: Point) -> Option<Target> {
        let is_visible = |item: &Item| !item.scrolls || self.viewport.contains(point);
        for (item, control) in self.controls() {
            if item.bounds.contains(point) && is_visible(item) {
                return Some(control.target);
            }
        }
        self.items.iter().find_map(|item| match &item.thing {
            Thing::Graph(it) => {
                graph::move_at(it, item.bounds, self.unit, point).map(Graph::target)
            }
            Thing::ClickArea(target) if item.bounds.contains(point) => Some(*target),
            _ => None,
        })
    }

    /// Returns the height of a line of text.
    pub fn line_height(&self) -> f32 {
        LINE * self.unit
    }

    /// Converts a point from pixels to the controller's measure, which is the height of a line of text.
    pub fn place_of(&self, point: Point) -> PointerPosition {
        PointerPosition { across: point.x / self.line_height(), down: point.y / self.line_height() }
    }

    /// Returns the nearest scroll that shows a control, and two lines above and below it for its label and note.
    pub fn scroll_to(&self, target: Target) -> f32 {
        let found = self.controls().find(|(item, it)| it.target == target && item.scrolls);
        let Some(wanted) = found.map(|(item, _)| item.bounds.inset(-2.0 * self.line_height()))
        else {
            return self.scroll;
        };
        let hidden_below = (wanted.bottom - self.viewport.bottom).max(0.0);
        // This is negative if the top is hidden, and the page then scrolls back up.
        let room_above = wanted.top - self.viewport.top;
        self.scroll + hidden_below.min(room_above)
    }

    pub fn style(&self, size: f32, weight: Weight) -> Style {
        Style { size: size * self.unit, weight }
    }

    pub fn button_style(&self) -> Style {
        self.style(15.0, Weight::Medium)
    }

    pub(super) fn add(&mut self, bounds: Rect, thing: Thing) {
        self.items.push(Item { bounds: bounds.rounded(), thing, scrolls: false });
    }

    pub(super) fn text(&mut self, bounds: Rect, text: &str, style: Style, align: Align, ink: Ink) {
        if !text.is_empty() {
            self.add(bounds, Thing::Text { text: text.into(), style, align, ink });
        }
    }

    pub(super) fn control(&mut self, bounds: Rect, control: &Control) {
        self.add(bounds, Thing::Control(control.clone()));
    }

    /// Returns the width that a button's label needs, with its margins. No button is narrower than it is tall.
    pub(super) fn button_width(&self, control: &Control) -> f32 {
        (self.button_style().width(control.face()) + 20.0 * self.unit)
            .max(BUTTON_HEIGHT * self.unit)
    }
}

pub(super) fn equal_columns(row: Rect, count: usize, gap: f32) -> Vec<Rect> {
    let least_widths = vec![0.0; count];
    row.columns(&least_widths, gap)
}

/// Where the board's equal squares lie. The grid is drawn over their edges and has no pixels of its own.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    pub whole: Rect,
    /// A square's side, in whole pixels, so that no pixel is shared.
    pub square: f32,
}

impl BoardLayout {
    /// Returns the largest board of `side` by `side` squares that fits, in the middle of the room.
    pub(super) fn within(room: Rect, side: usize) -> Self {
        let square = (room.width().min(room.height()).max(0.0) / side as f32).floor();
        let length = square * side as f32;
        let corner = room.centre().offset(-length / 2.0, -length / 2.0);
        Self { whole: Rect::new(corner.x.floor(), corner.y.floor(), length, length), square }
    }

    pub fn bounds(self, square: Square) -> Rect {
        let [right, down] = [square.column(), square.row()].map(|steps| steps as f32 * self.square);
        Rect::new(self.whole.left + right, self.whole.top + down, self.square, self.square)
    }
}
