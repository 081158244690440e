//! Turns presses and releases, of the left button or a finger, into clicks.

use ttt_match::Target;

use super::geometry::Point;
use super::layout::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Mouse,
    Finger(u64),
}

/// A click on a control, or on none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click(pub Option<Target>);

#[derive(Default)]
pub struct Pointer {
    /// Where the mouse is, while it is over the window.
    pub position: Option<Point>,
    held: Option<(Source, Click)>,
}

impl Pointer {
    pub fn press(&mut self, source: Source, at: Option<Point>, layout: &Layout) {
        self.held = spot(at, layout).map(|click| (source, click));
    }

    /// A release counts only where its press was.
    pub fn release(&mut self, source: Source, at: Option<Point>, layout: &Layout) -> Option<Click> {
        let (_, pressed) = self.held.take_if(|(held_by, _)| *held_by == source)?;
        spot(at, layout).filter(|&released| released == pressed)
    }

    pub fn cancel(&mut self) {
        self.held = None;
    }

    pub fn hovered(&self, layout: &Layout) -> Option<Target> {
        layout.hit(self.position?)
    }

    /// The control that a release would click.
    pub fn pressed(&self, layout: &Layout) -> Option<Target> {
        let (source, Click(target)) = self.held?;
        target.filter(|_| source != Source::Mouse || target == self.hovered(layout))
    }
}

fn spot(at: Option<Point>, layout: &Layout) -> Option<Click> {
    at.filter(|&point| layout.window.contains(point)).map(|point| Click(layout.hit(point)))
}
