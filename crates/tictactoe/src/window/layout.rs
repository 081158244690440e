//! Where everything is. Each page is drawn up on a sheet of fixed size, which is scaled to the window.

use ttt_engine::Location;
use ttt_match::{Control, Place, Row, Target, View};

use super::geometry::{Point, Rect};

/// The window's first size, in logical pixels, and the sheet for any that is not much wider than tall.
pub const TALL: (f32, f32) = (480.0, 680.0);
/// The sheet with the score and buttons beside the board.
const WIDE: (f32, f32) = (760.0, 576.0);

const LINE: f32 = 20.0;
const SQUARE: f32 = 132.0;
const MARGIN: f32 = 30.0;
const COLUMN: f32 = TALL.0 - 2.0 * MARGIN;
const BUTTONS_TOP: f32 = 612.0;
const BUTTON_HEIGHT: f32 = 46.0;

/// The one list of controls that painting, hit testing and screen readers all read.
pub struct Layout {
    /// Pixels to one unit of the sheet.
    pub unit: f32,
    pub window: Rect,
    pub controls: Vec<(Rect, Control)>,
    sheet: Rect,
    wide: bool,
}

impl Layout {
    pub fn new(width: u32, height: u32, view: &View) -> Self {
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        let fit =
            |(across, down): (f32, f32)| (window.width() / across).min(window.height() / down);
        let wide = view.game().is_some() && fit(WIDE) > fit(TALL);
        let size = if wide { WIDE } else { TALL };
        let unit = fit(size);
        let sheet = Rect::around(window.centre(), size.0 * unit, size.1 * unit);
        let mut layout = Self { unit, window, controls: Vec::new(), sheet, wide };
        let cells = view.game().into_iter().flat_map(|game| &game.board.cells);
        let squares = cells.map(|cell| layout.board().bounds(cell.square));
        let rows = view.form().into_iter().flat_map(|form| form.rows.iter().enumerate());
        let in_rows = rows.flat_map(|(index, row)| match row {
            Row::Choices { choices, .. } => divide(layout.row(index), choices.len()),
            Row::Control(_) => vec![layout.row(index)],
            Row::Text(_) => Vec::new(),
        });
        let footer = (0..view.footer.len()).map(|index| layout.footer_button(index, view));
        let places = squares.chain(in_rows).chain(footer);
        layout.controls = places.zip(view.controls().cloned()).collect();
        layout
    }

    /// The control at a point.
    pub fn hit(&self, point: Point) -> Option<Target> {
        self.controls
            .iter()
            .find(|(bounds, _)| bounds.contains(point))
            .map(|(_, button)| button.target)
    }

    pub fn place_of(&self, point: Point) -> Place {
        let line = LINE * self.unit;
        Place { across: point.x / line, down: point.y / line }
    }

    pub fn board(&self) -> BoardLayout {
        // Whole pixels, so that the nine squares are equal and no pixel is shared.
        let square = (SQUARE * self.unit).floor();
        let corner = self.window.centre().offset(-1.5 * square, -1.5 * square);
        BoardLayout { corner: Point { x: corner.x.floor(), y: corner.y.floor() }, square }
    }

    pub fn tile(&self, index: usize) -> Rect {
        match self.wide {
            true => self.place(20.0, 204.0 + 60.0 * index as f32, 132.0, 48.0),
            false => self.place(MARGIN + 144.0 * index as f32, 18.0, 132.0, 48.0),
        }
    }

    pub fn status(&self) -> Rect {
        self.across(if self.wide { 18.0 } else { 76.0 }, 34.0)
    }

    pub fn message(&self) -> Rect {
        self.across(if self.wide { 54.0 } else { 110.0 }, 24.0)
    }

    pub fn footnote(&self) -> Rect {
        self.across(if self.wide { 500.0 } else { 547.0 }, 56.0)
    }

    pub fn heading(&self) -> Rect {
        self.place(MARGIN, 22.0, COLUMN, 36.0)
    }

    pub fn row_label(&self, row: usize) -> Rect {
        self.place(MARGIN, 62.0 + 78.0 * row as f32, COLUMN, 24.0)
    }

    pub fn row(&self, row: usize) -> Rect {
        self.place(MARGIN, 86.0 + 78.0 * row as f32, COLUMN, 46.0)
    }

    fn footer_button(&self, index: usize, view: &View) -> Rect {
        const GAP: f32 = 8.0;
        if self.wide {
            return self.place(608.0, 153.0 + 56.0 * index as f32, 132.0, BUTTON_HEIGHT);
        }
        if view.form().is_some() {
            let left = if index + 1 < view.footer.len() { MARGIN } else { 320.0 };
            return self.place(left, BUTTONS_TOP, 130.0, BUTTON_HEIGHT);
        }
        // The row is shared out by the length of the labels, with room for some padding.
        let shares = |of: &[Control]| of.iter().map(|it| it.label.len() as f32 + 3.5).sum::<f32>();
        let share = (COLUMN - GAP * (view.footer.len() - 1) as f32) / shares(&view.footer);
        let left = MARGIN + share * shares(&view.footer[..index]) + GAP * index as f32;
        self.place(left, BUTTONS_TOP, share * shares(&view.footer[index..=index]), BUTTON_HEIGHT)
    }

    fn place(&self, left: f32, top: f32, width: f32, height: f32) -> Rect {
        let [left, top, width, height] =
            [left, top, width, height].map(|length| length * self.unit);
        Rect::new(self.sheet.left + left, self.sheet.top + top, width, height).rounded()
    }

    fn across(&self, top: f32, height: f32) -> Rect {
        self.place(16.0, top, if self.wide { WIDE.0 } else { TALL.0 } - 32.0, height)
    }
}

fn divide(row: Rect, parts: usize) -> Vec<Rect> {
    let width = row.width() / parts as f32;
    let part = |index| Rect::new(row.left + width * index as f32, row.top, width, row.height());
    (0..parts).map(|index| part(index).rounded()).collect()
}

/// Nine equal squares. The grid is drawn over their edges and has no pixels of its own.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    corner: Point,
    /// A square's side.
    pub square: f32,
}

impl BoardLayout {
    pub fn whole(self) -> Rect {
        Rect::new(self.corner.x, self.corner.y, 3.0 * self.square, 3.0 * self.square)
    }

    pub fn bounds(self, square: Location) -> Rect {
        let corner = self
            .corner
            .offset(square.column() as f32 * self.square, square.row() as f32 * self.square);
        Rect::new(corner.x, corner.y, self.square, self.square)
    }

    pub fn square_to_point(self, square: Location) -> Point {
        self.bounds(square).centre()
    }
}
