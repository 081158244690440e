//! The few things that the window is drawn from.

use std::f32::consts::{FRAC_PI_2, TAU};

use ttt_engine::Player;
use ttt_match::Rgb;

use super::geometry::{Point, Rect};
use super::text::Run;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A filled rectangle with round corners.
    Panel {
        bounds: Rect,
        radius: f32,
    },
    /// The outline of a rectangle with round corners, just inside its bounds.
    Frame {
        bounds: Rect,
        radius: f32,
        width: f32,
    },
    /// A straight line with round ends.
    Stroke {
        from: Point,
        to: Point,
        width: f32,
    },
    /// Part of a circle. Angles are in radians, clockwise from the right.
    Arc {
        centre: Point,
        radius: f32,
        start: f32,
        sweep: f32,
        width: f32,
    },
    Text(Run),
}

/// A figure and its colour. Colours are opaque, so the strokes of a faint X do not darken where they cross.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub figure: Figure,
    pub colour: Rgb,
}

impl Figure {
    /// Returns the whole pixels that hold all of the figure, soft edges included.
    pub fn bounds(&self) -> Rect {
        let exact = match *self {
            Self::Panel { bounds, .. } | Self::Frame { bounds, .. } => bounds,
            Self::Stroke { from, to, width } => {
                Rect::around(from, width, width).union(Rect::around(to, width, width))
            }
            Self::Arc { centre, radius, width, .. } => {
                Rect::around(centre, width, width).inset(-radius)
            }
            Self::Text(ref run) => run.bounds(),
        };
        exact.inset(-2.0).rounded()
    }
}

/// Returns `colour` at some strength between 0 and 1, over `behind`.
pub fn mix(colour: Rgb, behind: Rgb, strength: f32) -> Rgb {
    std::array::from_fn(|i| {
        (f32::from(behind[i]) + (f32::from(colour[i]) - f32::from(behind[i])) * strength).round()
            as u8
    })
}

/// Returns an X or an O that reaches `radius` from its centre, drawn as a pen would up to `progress` (0 to 1).
pub fn mark(player: Player, centre: Point, radius: f32, width: f32, progress: f32) -> Vec<Figure> {
    match player {
        Player::O => {
            vec![Figure::Arc { centre, radius, start: -FRAC_PI_2, sweep: -TAU * progress, width }]
        }
        Player::X => {
            // The X is a little smaller than the O, so that it looks the same size.
            let reach = radius * 0.88;
            let mut strokes = Vec::new();
            // The stroke from the top left takes the first half of `progress`, and the other takes the second.
            for (start_x, share) in [(-reach, 2.0 * progress), (reach, 2.0 * progress - 1.0)] {
                if share > 0.0 {
                    let from = centre.offset(start_x, -reach);
                    let to = from.towards(centre.offset(-start_x, reach), share.min(1.0));
                    strokes.push(Figure::Stroke { from, to, width });
                }
            }
            strokes
        }
    }
}
