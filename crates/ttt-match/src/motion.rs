//! How far each mark and line has drawn itself.

use std::time::Duration;

use ttt_engine::{Location, Player};

use crate::View;

const DRAWING: Duration = Duration::from_millis(150);
const FRAME: Duration = Duration::from_millis(16);

/// Watches the views go by, and remembers when each thing appeared.
#[derive(Debug, Default)]
pub struct Motion {
    now: Duration,
    /// Each square's mark and when it will be whole.
    marks: [Option<(Player, Duration)>; 9],
    /// When the line or the C will be whole.
    ending: Option<Duration>,
    /// What is already there when the board comes into view does not draw itself.
    board_was_showing: bool,
}

impl Motion {
    /// Takes note of the latest view.
    pub fn observe(&mut self, view: &View, now: Duration) {
        self.now = now;
        let animated =
            std::mem::replace(&mut self.board_was_showing, view.game().is_some()) && view.animation;
        let Some(game) = view.game() else { return };
        // A frame ahead, so that the very first frame after a click already shows something.
        let whole = if animated { now + DRAWING - FRAME } else { now };
        for (known, square) in self.marks.iter_mut().zip(&game.squares) {
            if known.map(|(player, _)| player) != square.mark {
                *known = square.mark.map(|player| (player, whole));
            }
        }
        self.ending = (game.drawn || !game.lines.is_empty()).then(|| self.ending.unwrap_or(whole));
    }

    /// How much of a square's mark to draw, from 0 to 1.
    pub fn mark(&self, square: Location) -> f32 {
        self.marks[square.index()].map_or(0.0, |(_, whole)| self.progress(whole))
    }

    /// How much of the winning lines, or of a draw's C, to draw.
    pub fn ending(&self) -> f32 {
        self.ending.map_or(0.0, |whole| self.progress(whole))
    }

    /// When to draw again, if anything is still moving.
    pub fn next_frame(&self) -> Option<Duration> {
        let mut ends = self.marks.iter().flatten().map(|&(_, whole)| whole).chain(self.ending);
        ends.any(|whole| whole > self.now).then(|| self.now + FRAME)
    }

    /// From 0 to 1, slowing towards the end.
    fn progress(&self, whole: Duration) -> f32 {
        1.0 - whole.saturating_sub(self.now).div_duration_f32(DRAWING).powi(2)
    }
}
