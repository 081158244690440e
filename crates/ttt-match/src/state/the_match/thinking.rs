//! Who wants to know what the moves in view lead to, and what has been found.

use ttt_games::{Answer, Effort};

use super::{HintWish, Match};
use crate::state::computer::Strength;
use crate::state::{Event, Hint, Lesson, PageName, Refusal, Reviewing, Scene, Switch};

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
        } else {
            self.thinker.go_on();
            self.tell_hint_if_ready();
        }
    }

    /// Sets up whatever is wanted now.
    pub(super) fn begin_thinking(&mut self) {
        if self.wants_lesson() {
            self.prepare_review();
        }
        if let Some(effort) = self.effort_wanted() {
            self.thinker.look_at(self.scenes.top().game(), effort);
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.thinker.answer(self.board(), self.effort_wanted()?)
    }

    /// What the coach, if it is on, has to say about a game that is lost.
    pub fn lesson(&self) -> Option<Lesson> {
        self.coachs_review()?.lesson()
    }

    fn coachs_review(&self) -> Option<&Reviewing> {
        let is_of_this_game = |it: &&Reviewing| it.is_of(self.game(), self.scene().opponent());
        self.closed_review.as_ref().filter(is_of_this_game).filter(|_| self.wants_lesson())
    }

    fn wants_lesson(&self) -> bool {
        let is_lost = self.board().status().winner().is_some();
        is_lost && self.page() == PageName::Game && self.options().is_on(Switch::Coach)
    }

    /// Makes the closed review that of the game in view, unless it is already.
    pub(super) fn prepare_review(&mut self) {
        let (game, opponent) = (self.game(), self.scene().opponent());
        if !self.closed_review.as_ref().is_some_and(|review| review.is_of(game, opponent)) {
            self.closed_review = Reviewing::new(game, opponent);
        }
    }

    /// Does one slice of the review, and tells when there is something new to say.
    fn think_about_review(&mut self) {
        let has_news = if let Some(review) = self.scenes.review_mut() {
            let had_words = review.judgement().is_some();
            review.go_on();
            !had_words && review.judgement().is_some()
        } else {
            self.closed_review.iter_mut().for_each(Reviewing::go_on);
            self.lesson().is_some()
        };
        if has_news {
            self.events.push(Event::Reviewed);
        }
    }

    pub fn hint(&self) -> Option<Hint> {
        if let HintWish::Granted(hint) = self.turn.hint { Some(hint) } else { None }
    }

    pub fn is_hint_coming(&self) -> bool {
        matches!(self.turn.hint, HintWish::ToBeShown | HintWish::ToBePlayed)
    }

    pub(super) fn give_hint(&mut self) {
        if let Some(refusal) = self.not_a_persons_turn() {
            self.refuse(refusal);
        } else if self.game().is_over() {
            self.refuse(Refusal::GameOver);
        } else {
            self.clear_remarks();
            self.turn.hint = HintWish::ToBeShown;
            self.begin_thinking();
            self.tell_hint_if_ready();
        }
    }

    pub(super) fn follow_hint(&mut self) {
        if self.is_hint_coming() {
            self.turn.hint = HintWish::ToBePlayed;
        }
    }

    fn tell_hint_if_ready(&mut self) {
        let answer = self.answer().filter(|_| self.is_hint_coming());
        let Some(hint) = answer.and_then(|answer| Hint::new(self.board(), answer)) else { return };
        if self.turn.hint == HintWish::ToBePlayed {
            self.play(hint.square);
        } else {
            self.turn.hint = HintWish::Granted(hint);
            self.events.push(Event::Hinted(hint));
        }
    }

    pub(super) fn is_analysing(&self) -> bool {
        self.effort_wanted().is_some() && self.answer().is_none()
    }

    /// The coach stops at the move that lost, where the review goes on to the first.
    fn is_reviewing(&self) -> bool {
        match (self.scene(), self.coachs_review()) {
            (Scene::Review(review), _) => !review.is_complete(),
            (_, Some(review)) => review.lesson().is_none() && !review.is_complete(),
            _ => false,
        }
    }

    pub(super) fn strength(&self) -> Strength {
        self.scene().opponent().strength(self.game().rung)
    }

    /// How hard the position in view is to be looked at, if at all.
    fn effort_wanted(&self) -> Option<Effort> {
        if !self.page().is_for_playing() {
            None
        } else if self.is_computers_turn() {
            (self.is_in_use && !self.board().is_solved()).then(|| self.strength().effort)
        } else {
            let is_asked = self.turn.hint != HintWish::None || self.options().is_on(Switch::Coach);
            (is_asked && self.person_to_move().is_some()).then_some(Effort::FULL)
        }
    }
}
