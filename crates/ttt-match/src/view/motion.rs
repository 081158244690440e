//! How far each mark and line has drawn itself.

use std::time::Duration;

use ttt_engine::Player;

use super::board::Spark;
use super::parts::{Content, View};

const DRAWING: Duration = Duration::from_millis(150);
const CONFETTI: Duration = Duration::from_millis(1100);
const SPARKS: u8 = 36;
const FRAME: Duration = Duration::from_millis(16);

/// Watches the views go by, and remembers when each thing appeared.
#[derive(Debug, Default)]
pub struct Motion {
    /// Each cell's mark and when it will be whole. It is empty while no board is in view.
    marks: Vec<Option<(Player, Duration)>>,
    /// When the strikes or the C will be whole.
    ending: Option<Duration>,
    /// When the confetti will have gone.
    confetti: Option<Duration>,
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
        let gone = if animated { now + CONFETTI } else { now };
        self.confetti = game.celebrated.map(|_| self.confetti.unwrap_or(gone));
        if let Some(gone) = self.confetti.filter(|&gone| gone > now) {
            let age = 1.0 - (gone - now).div_duration_f32(CONFETTI);
            board.sparks = (0..SPARKS).map(|index| spark(index, age)).collect();
        }
        let marks = self.marks.iter().flatten().map(|&(_, whole)| whole);
        let mut ends = marks.chain(self.ending).chain(self.confetti);
        self.next_frame = ends.any(|whole| whole > now).then(|| now + FRAME);
    }
}

/// Thrown from the middle of the board, slowing, falling and shrinking as its age goes from 0 to 1.
fn spark(index: u8, age: f32) -> Spark {
    // A sunflower's spiral, which is even without looking regular: each turns by the golden angle.
    let turn = |(x, y): (f32, f32), _| (-0.7374 * x - 0.6755 * y, 0.6755 * x - 0.7374 * y);
    let (cos, sin) = (0..index).fold((1.0, 0.0), turn);
    let reach = 0.6 * (f32::from(index + 4) / f32::from(SPARKS + 4)).sqrt();
    let distance = reach * (1.0 - (1.0 - age).powi(4));
    Spark {
        across: 0.5 + distance * cos,
        down: 0.42 + distance * sin + 0.2 * age * age,
        radius: 0.016 * (1.0 - age.powi(4)),
        player: if index.is_multiple_of(2) { Player::X } else { Player::O },
    }
}
