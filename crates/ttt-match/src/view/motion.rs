//! Animation: marks and strikes that are drawn gradually, and confetti.

use std::time::Duration;

use ttt_engine::Player;

use super::banner::Banner;
use super::board::{BoardView, Spark};
use super::parts::{Content, View};

const DRAW_TIME: Duration = Duration::from_millis(150);
const CONFETTI_TIME: Duration = Duration::from_millis(1100);
const SPARK_COUNT: u8 = 36;
const FRAME_TIME: Duration = Duration::from_millis(16);

/// Compares each view with the last, and remembers when each animation ends.
#[derive(Debug, Default)]
pub struct Motion {
    /// The mark of each cell. The list is empty while no board is in view.
    marks: Vec<Option<DrawnMark>>,
    /// The board in view is a review's, whose marks are not those of the game.
    shows_review: bool,
    /// When the strikes or the sign of a draw will be fully drawn.
    ending: Option<Duration>,
    /// When the confetti will have gone.
    confetti: Option<Duration>,
    /// When to draw again, if anything is still moving.
    pub next_frame: Option<Duration>,
}

#[derive(Clone, Copy, Debug)]
struct DrawnMark {
    player: Player,
    finished_at: Duration,
}

impl Motion {
    /// Sets the progress of everything in the latest view.
    pub fn animate(&mut self, view: &mut View, now: Duration) {
        let Content::Game(game) = &mut view.content else {
            *self = Self::default();
            return;
        };
        let shows_review = matches!(game.banner, Banner::Graph(_));
        if shows_review != self.shows_review {
            *self = Self { shows_review, ..Self::default() };
        }
        // What is already there when the board comes into view is not animated.
        let was_in_view = self.marks.len() == game.board.cells.len();
        let is_animated = view.animation && was_in_view;
        // The drawing starts a frame early, so that the very first frame after a click already shows something.
        let finished_at = if is_animated { now + DRAW_TIME - FRAME_TIME } else { now };
        self.draw_marks(&mut game.board, finished_at, now);
        self.draw_ending(&mut game.board, finished_at, now);
        if game.celebrated.is_some() {
            let gone_at = if is_animated { now + CONFETTI_TIME } else { now };
            game.board.sparks = sparks(*self.confetti.get_or_insert(gone_at), now);
        } else {
            self.confetti = None;
        }
        let marks = self.marks.iter().flatten().map(|mark| mark.finished_at);
        let is_moving = marks.chain(self.ending).chain(self.confetti).any(|end| end > now);
        self.next_frame = is_moving.then(|| now + FRAME_TIME);
    }

    fn draw_marks(&mut self, board: &mut BoardView, finished_at: Duration, now: Duration) {
        self.marks.resize(board.cells.len(), None);
        for (known, cell) in self.marks.iter_mut().zip(&mut board.cells) {
            if known.map(|mark| mark.player) != cell.mark {
                *known = cell.mark.map(|player| DrawnMark { player, finished_at });
            }
            if let Some(mark) = known {
                cell.progress = progress(mark.finished_at, now);
            }
        }
    }

    fn draw_ending(&mut self, board: &mut BoardView, finished_at: Duration, now: Duration) {
        if board.drawn || !board.strikes.is_empty() {
            board.ending_progress = progress(*self.ending.get_or_insert(finished_at), now);
        } else {
            self.ending = None;
        }
    }
}

/// Returns how much of a mark is drawn, from 0 to 1. It slows towards the end.
fn progress(finished_at: Duration, now: Duration) -> f32 {
    1.0 - finished_at.saturating_sub(now).div_duration_f32(DRAW_TIME).powi(2)
}

fn sparks(gone_at: Duration, now: Duration) -> Vec<Spark> {
    if now >= gone_at {
        return Vec::new();
    }
    let age = 1.0 - (gone_at - now).div_duration_f32(CONFETTI_TIME);
    (0..SPARK_COUNT).map(|index| spark(index, age)).collect()
}

/// Places one piece of confetti. It is thrown from the middle of the board, and slows, falls and shrinks
/// as its age goes from 0 to 1.
fn spark(index: u8, age: f32) -> Spark {
    // The pieces form a sunflower's spiral, which is even without looking regular. Each lies one golden angle
    // on from the last: -0.7374 and 0.6755 are that angle's cosine and sine.
    let turn = |(x, y): (f32, f32), _| (-0.7374 * x - 0.6755 * y, 0.6755 * x - 0.7374 * y);
    let (cos, sin) = (0..index).fold((1.0, 0.0), turn);
    // Lengths are fractions of the board's side. Adding 4 keeps the first pieces from staying in the middle.
    let reach = 0.6 * (f32::from(index + 4) / f32::from(SPARK_COUNT + 4)).sqrt();
    let distance = reach * (1.0 - (1.0 - age).powi(4));
    Spark {
        across: 0.5 + distance * cos,
        down: 0.42 + distance * sin + 0.2 * age * age,
        radius: 0.016 * (1.0 - age.powi(4)),
        player: if index.is_multiple_of(2) { Player::X } else { Player::O },
    }
}
