//! Where everything is. Each page is drawn up on a sheet of fixed size, which is scaled to the window.

use ttt_engine::Location;
use ttt_match::{Button, Page, Target, View};

use super::geometry::{Point, Rect};

/// The window's first size, in logical pixels, and the sheet for any that is not much wider than tall.
pub const TALL: (f32, f32) = (480.0, 680.0);
/// The sheet with the score and buttons beside the board.
const WIDE: (f32, f32) = (760.0, 576.0);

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
    pub controls: Vec<(Rect, Button)>,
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
        layout.controls = view
            .controls()
            .map(|button| (layout.bounds(button.target, view), button.clone()))
            .collect();
        layout
    }

    /// The control at a point.
    pub fn hit(&self, point: Point) -> Option<Target> {
        self.controls
            .iter()
            .find(|(bounds, _)| bounds.contains(point))
            .map(|(_, button)| button.target)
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

    pub fn group_label(&self, group: usize) -> Rect {
        self.place(MARGIN, 68.0 + 84.0 * group as f32, COLUMN, 24.0)
    }

    pub fn group_track(&self, group: usize) -> Rect {
        self.place(MARGIN, 94.0 + 84.0 * group as f32, COLUMN, 46.0)
    }

    pub fn question(&self) -> Rect {
        self.across(572.0, 30.0)
    }

    fn bounds(&self, target: Target, view: &View) -> Rect {
        match (target, &view.page) {
            (Target::Square(square), _) => self.board().bounds(square),
            (Target::Choice(group, choice), _) => {
                let track = self.group_track(group);
                let width = track.width() / view.groups()[group].choices.len() as f32;
                Rect::new(track.left + width * choice as f32, track.top, width, track.height())
                    .rounded()
            }
            (Target::Button(0), Page::Options(_)) => {
                self.place(MARGIN, BUTTONS_TOP, 130.0, BUTTON_HEIGHT)
            }
            (Target::Button(_), Page::Options(_)) => {
                self.place(346.0, BUTTONS_TOP, 104.0, BUTTON_HEIGHT)
            }
            (Target::Button(index), Page::Game(_)) if self.wide => {
                self.place(608.0, 153.0 + 56.0 * index as f32, 132.0, BUTTON_HEIGHT)
            }
            (Target::Button(index), Page::Game(_)) => {
                const GAP: f32 = 8.0;
                // The row is shared out by the length of the labels, with room for some padding.
                let shares = |buttons: &[Button]| {
                    buttons.iter().map(|b| b.label.len() as f32 + 3.5).sum::<f32>()
                };
                let share =
                    (COLUMN - GAP * (view.buttons.len() - 1) as f32) / shares(&view.buttons);
                let left = MARGIN + share * shares(&view.buttons[..index]) + GAP * index as f32;
                self.place(
                    left,
                    BUTTONS_TOP,
                    share * shares(&view.buttons[index..=index]),
                    BUTTON_HEIGHT,
                )
            }
        }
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

    pub fn point_to_square(self, point: Point) -> Option<Location> {
        Location::ALL.into_iter().find(|&square| self.bounds(square).contains(point))
    }
}
