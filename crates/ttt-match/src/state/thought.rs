//! A search of the position in view, made a slice at a time.

use ttt_games::{Findings, Position, Search};

use super::options::Opponent;

/// Under a millisecond's work here, and a few on a phone.
const SLICE: u32 = 500;

pub struct Thought {
    position: Position,
    level: Opponent,
    progress: Progress,
}

enum Progress {
    Going { search: Search, playouts: u32 },
    Done(Findings),
}

impl Thought {
    /// `None` for a solved game, which needs none.
    pub fn new(position: Position, level: Opponent, seed: u64) -> Option<Self> {
        let search = position.search(seed, level.care())?;
        Some(Self { position, level, progress: Progress::Going { search, playouts: 0 } })
    }

    pub fn is_about(&self, position: Position, level: Opponent) -> bool {
        (self.position, self.level) == (position, level)
    }

    pub fn go_on(&mut self) {
        let Progress::Going { search, playouts } = &mut self.progress else { return };
        *playouts = self.level.playouts().min(*playouts + SLICE);
        let is_solved = search.run_to(*playouts);
        if is_solved || *playouts == self.level.playouts() {
            self.progress = Progress::Done(search.findings());
        }
    }

    pub fn findings(&self) -> Option<&Findings> {
        if let Progress::Done(findings) = &self.progress { Some(findings) } else { None }
    }
}
