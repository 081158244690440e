//! Who wants a search of the position in view, and what it has found.

use ttt_games::{Findings, Square};

use super::Match;
use crate::state::thought::Thought;
use crate::state::{Event, Hint, Opponent, PageName};

impl Match {
    /// Whether a search is wanted, by the computer, the hint or the coach, and has not finished.
    pub fn is_thinking(&self) -> bool {
        self.thinker().is_some() && self.findings().is_none()
    }

    /// Does one slice of that search.
    pub fn think(&mut self) {
        let (board, Some(level)) = (self.board(), self.thinker()) else { return };
        if !self.thought.as_ref().is_some_and(|thought| thought.is_about(board, level)) {
            // From the game so far, so that neither hints nor timing can change what a seed plays.
            let stir = |seed: u64, it: &Square| {
                seed.wrapping_mul(83).wrapping_add((9 * it.row() + it.column()) as u64)
            };
            self.thought =
                Thought::new(board, level, self.game().moves().iter().fold(self.seed, stir));
        }
        self.thought.iter_mut().for_each(Thought::go_on);
        self.events.extend(self.hint().map(Event::Hinted));
    }

    pub fn findings(&self) -> Option<&Findings> {
        let level = self.thinker()?;
        self.thought.as_ref().filter(|thought| thought.is_about(self.board(), level))?.findings()
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hinting.then(|| Hint::for_board(self.board(), self.findings()))?
    }

    pub fn is_hint_coming(&self) -> bool {
        self.hinting && self.is_thinking()
    }

    /// The level at which the position in view is to be searched, if at all.
    fn thinker(&self) -> Option<Opponent> {
        let options = self.options();
        if options.game.is_solved() || self.page != PageName::Game || self.game().is_over() {
            None
        } else if self.is_computers_turn() {
            Some(options.opponent)
        } else {
            (self.hinting || options.coach).then_some(Opponent::Perfect)
        }
    }
}
