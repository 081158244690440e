//! How far each mark and line has drawn itself.

use std::time::Duration;

use ttt_engine::Player;

use super::parts::{Content, View};

const DRAWING: Duration = Duration::from_millis(150);
const FRAME: Duration = Duration::from_millis(16);

/// Watches the views go by, and remembers when each thing appeared.
#[derive(Debug, Default)]
pub struct Motion {
    /// Each cell's mark and when it will be whole. It is empty while no board is in view.
    marks: Vec<Option<(Player, Duration)>>,
    /// When the strikes or the C will be whole.
    ending: Option<Duration>,
    /// When to draw again, if anything is still moving.
    pub next_frame: Option<Duration>,
}

impl Motion {
    /// Sets the progress of everything in the latest view.
    pub fn animate(&mut self, view: &mut View, now: Duration) {
        let Content::Game(game) = &mut view.content else { return *self = Self::default() };
        let board = &mut game.board;
        // What is already there when the board comes into view does not draw itself.
        let animated = view.animation && self.marks.len() == board.cells.len();
        self.marks.resize(board.cells.len(), None);
        // A frame ahead, so that the very first frame after a click already shows something.
        let whole = if animated { now + DRAWING - FRAME } else { now };
        // From 0 to 1, slowing towards the end.
        let progress =
            |whole: Duration| 1.0 - whole.saturating_sub(now).div_duration_f32(DRAWING).powi(2);
        for (known, cell) in self.marks.iter_mut().zip(&mut board.cells) {
            if known.map(|(player, _)| player) != cell.mark {
                *known = cell.mark.map(|player| (player, whole));
            }
            cell.progress = known.map_or(1.0, |(_, whole)| progress(whole));
        }
        let ended = board.drawn || !board.strikes.is_empty();
        self.ending = ended.then(|| self.ending.unwrap_or(whole));
        board.ending_progress = self.ending.map_or(1.0, progress);
        let mut ends = self.marks.iter().flatten().map(|&(_, whole)| whole).chain(self.ending);
        self.next_frame = ends.any(|whole| whole > now).then(|| now + FRAME);
    }
}
