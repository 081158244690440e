//! Who wants a search of the position in view, and what it has found.

use ttt_games::{Findings, Square};

use super::Match;
use crate::state::thought::Thought;
use crate::state::{Event, Hint, Opponent, PageName, Switch};

impl Match {
    /// Whether a search is wanted, by the computer, the hint or the coach, and has not finished.
    pub fn is_thinking(&self) -> bool {
        self.thinker().is_some() && self.findings().is_none()
    }

    /// Does one slice of that search.
    pub fn think(&mut self) {
        let Some(level) = self.thinker() else { return };
        if self.thought_in_view().is_none() {
            self.thought = Thought::new(self.board(), level, self.seed_of_position());
        }
        if let Some(thought) = &mut self.thought {
            thought.go_on();
        }
        self.tell_hint_if_ready();
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.thought_in_view()?.findings()
    }

    pub fn hint(&self) -> Option<Hint> {
        if self.wants_hint { Hint::for_board(self.board(), self.findings()) } else { None }
    }

    pub fn is_hint_coming(&self) -> bool {
        self.wants_hint && self.is_thinking()
    }

    pub(super) fn tell_hint_if_ready(&mut self) {
        if let Some(hint) = self.hint() {
            self.events.push(Event::Hinted(hint));
        }
    }

    pub(super) fn computers_move(&mut self) -> Square {
        match self.findings() {
            Some(findings) => findings.best[0],
            None => self.opponent().choose(self.board(), &mut self.computers_luck),
        }
    }

    fn thought_in_view(&self) -> Option<&Thought> {
        let level = self.thinker()?;
        self.thought.as_ref().filter(|thought| thought.is_about(self.board(), level))
    }

    /// From the game so far, so that neither hints nor timing can change what a seed plays.
    fn seed_of_position(&self) -> u64 {
        let mut seed = self.seed;
        for square in self.game().moves() {
            seed = seed.wrapping_mul(83).wrapping_add((9 * square.row() + square.column()) as u64);
        }
        seed
    }

    /// The level at which the position in view is to be searched, if at all.
    fn thinker(&self) -> Option<Opponent> {
        if self.board().is_solved() || self.page != PageName::Game || self.game().is_over() {
            None
        } else if self.is_computers_turn() {
            self.is_in_use.then_some(self.opponent())
        } else {
            let is_asked = self.wants_hint || self.options().is_on(Switch::Coach);
            is_asked.then_some(Opponent::Perfect)
        }
    }
}
