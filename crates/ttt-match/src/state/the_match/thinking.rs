//! Who wants to know what the moves in view lead to, and what has been found.

use ttt_games::{Analysis, Answer, Effort, Square};

use super::{HintWish, Match};
use crate::state::computer::Strength;
use crate::state::{Event, Hint, PageName, Refusal, Switch};

impl Match {
    /// Whether the computer, the hint, the coach or the review has work left.
    pub fn is_thinking(&self) -> bool {
        self.is_analysing() || self.is_reviewing()
    }

    /// Does one slice of that work.
    pub fn think(&mut self) {
        self.begin_thinking();
        if self.is_reviewing() {
            self.think_about_review();
        } else if let Some(analysis) = &mut self.analysis {
            analysis.go_on();
            self.tell_hint_if_ready();
        }
    }

    /// Sets up whatever is wanted now. In a solved game that is all the work there is.
    pub(super) fn begin_thinking(&mut self) {
        if self.wants_lesson() {
            self.prepare_review();
        }
        if let (Some(effort), None) = (self.effort_wanted(), self.analysis_in_view()) {
            self.analysis = Some(Analysis::new(self.board(), self.seed_of_position(), effort));
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.analysis_in_view()?.answer()
    }

    pub fn hint(&self) -> Option<Hint> {
        if let HintWish::Granted(hint) = self.hint { Some(hint) } else { None }
    }

    pub fn is_hint_coming(&self) -> bool {
        matches!(self.hint, HintWish::ToBeShown | HintWish::ToBePlayed)
    }

    pub(super) fn give_hint(&mut self) {
        if let Some(refusal) = self.not_a_persons_turn() {
            self.refuse(refusal);
        } else if self.game().is_over() {
            self.refuse(Refusal::GameOver);
        } else {
            self.clear_remarks();
            self.hint = HintWish::ToBeShown;
            self.begin_thinking();
            self.tell_hint_if_ready();
        }
    }

    pub(super) fn follow_hint(&mut self) {
        if self.is_hint_coming() {
            self.hint = HintWish::ToBePlayed;
        }
    }

    fn tell_hint_if_ready(&mut self) {
        let answer = self.answer().filter(|_| self.is_hint_coming());
        let Some(hint) = answer.and_then(|answer| Hint::new(self.board(), answer)) else { return };
        if self.hint == HintWish::ToBePlayed {
            self.play(hint.square);
        } else {
            self.hint = HintWish::Granted(hint);
            self.events.push(Event::Hinted(hint));
        }
    }

    pub(super) fn computers_move(&mut self) -> Square {
        match self.answer() {
            Some(answer) => answer.best[0],
            None => self.strength().choose(self.board(), &mut self.computers_luck),
        }
    }

    pub(super) fn is_analysing(&self) -> bool {
        self.effort_wanted().is_some() && self.answer().is_none()
    }

    /// The coach stops at the move that lost, where the review goes on to the first.
    fn is_reviewing(&self) -> bool {
        match (self.page, self.review(), self.coachs_review()) {
            (PageName::Review, Some(review), _) => !review.is_complete(),
            (_, _, Some(review)) => review.lesson().is_none() && !review.is_complete(),
            _ => false,
        }
    }

    fn strength(&self) -> Strength {
        self.opponent().strength(self.game().rung)
    }

    fn analysis_in_view(&self) -> Option<&Analysis> {
        let effort = self.effort_wanted()?;
        self.analysis.as_ref().filter(|analysis| analysis.is_of(self.board(), effort))
    }

    /// From the game so far, so that neither hints nor timing can change what a seed plays.
    fn seed_of_position(&self) -> u64 {
        let mut seed = self.seed;
        for square in self.game().moves() {
            seed = seed.wrapping_mul(83).wrapping_add((9 * square.row() + square.column()) as u64);
        }
        seed
    }

    /// How hard the position in view is to be looked at, if at all.
    fn effort_wanted(&self) -> Option<Effort> {
        if !self.page.is_for_playing() {
            None
        } else if self.is_computers_turn() {
            (self.is_in_use && !self.board().is_solved()).then(|| self.strength().effort)
        } else {
            let is_asked = self.hint != HintWish::None || self.options().is_on(Switch::Coach);
            (is_asked && self.person_to_move().is_some()).then_some(Effort::FULL)
        }
    }
}
