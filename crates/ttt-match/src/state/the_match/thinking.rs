//! Who wants to know what the moves in view lead to, and what has been found.

use ttt_games::{Answer, Effort, Need, Square};

use super::{HintWish, Match};
use crate::state::computer::Strength;
use crate::state::{Attempted, Event, Hint, Lesson, PageName, Refusal, Reviewing, Scene, Switch};

impl Match {
    /// Whether the computer, the hint, the coach or the review has work left.
    pub fn is_thinking(&self) -> bool {
        self.is_computer_searching() || self.need().is_some()
    }

    /// Does one slice of that work.
    pub fn think(&mut self) {
        self.begin_thinking();
        if self.is_computer_searching() {
            self.thinker.go_on();
        } else if let Some(need) = self.need() {
            let had_news = self.news();
            if self.answers.work_on(need) {
                self.read_answers();
                self.events.extend(self.news().filter(|_| had_news.is_none()));
                self.tell_hint_if_ready();
            }
        }
    }

    /// Sets up whatever is wanted now.
    pub(super) fn begin_thinking(&mut self) {
        if self.wants_lesson() && self.coachs_review().is_none() {
            self.coachs_review =
                Reviewing::new(self.game(), self.scene().opponent(), &self.answers);
        }
        if let Some(effort) = self.computers_effort() {
            self.thinker.look_at(self.scenes.top().game(), effort);
        }
    }

    /// Brings the review in use up to date with the answers.
    pub(super) fn read_answers(&mut self) {
        let is_coaching = self.coachs_review().is_some();
        let coachs = self.coachs_review.as_mut().filter(|_| is_coaching);
        if let Some(review) = self.scenes.review_mut().or(coachs) {
            review.read(&self.answers);
        }
    }

    /// What each move in view leads to, if that is wanted and has been found.
    pub fn answer(&self) -> Option<Answer> {
        self.advice()?.ok()
    }

    /// What the coach, if it is on, has to say about a game that is lost.
    pub fn lesson(&self) -> Option<Lesson> {
        self.coachs_review()?.lesson()
    }

    /// In Try again, that on the person's latest move.
    pub fn verdict(&self) -> Option<Attempted> {
        let Scene::Attempt(attempt) = self.scene() else { return None };
        attempt.verdict(&self.answers)
    }

    /// The event that tells of what the scene waits for, once that has been found.
    fn news(&self) -> Option<Event> {
        match self.scene() {
            Scene::Review(review) => review.has_words().then_some(Event::Reviewed),
            Scene::Attempt(_) => self.verdict().map(|_| Event::AttemptJudged),
            Scene::Own(_) | Scene::Linked(_) => self.lesson().map(|_| Event::Reviewed),
        }
    }

    /// The coach stops at the move that lost, where the review goes on to the first.
    fn need(&self) -> Option<Need> {
        match (self.scene(), self.coachs_review()) {
            (Scene::Review(review), _) => review.need(),
            (_, Some(review)) => review.need().filter(|_| review.lesson().is_none()),
            _ => self.advice()?.err(),
        }
    }

    /// `None` unless the hint, the coach or the reply in Try again wants it.
    fn advice(&self) -> Option<Result<Answer, Need>> {
        let is_wanted = if self.is_computers_turn() {
            self.page() == PageName::TryAgain
        } else {
            let is_asked = self.turn.hint != HintWish::None || self.options().is_on(Switch::Coach);
            is_asked && self.page().is_for_playing() && self.person_to_move().is_some()
        };
        is_wanted.then(|| self.answers.advice(self.board()))
    }

    fn coachs_review(&self) -> Option<&Reviewing> {
        let is_of_this_game = |it: &&Reviewing| it.is_of(self.game(), self.scene().opponent());
        self.coachs_review.as_ref().filter(is_of_this_game).filter(|_| self.wants_lesson())
    }

    fn wants_lesson(&self) -> bool {
        let is_lost = self.board().status().winner().is_some();
        is_lost && self.page() == PageName::Game && self.options().is_on(Switch::Coach)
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
        let Some(hint) = answer.and_then(|answer| Hint::new(self.board(), &answer)) else { return };
        if self.turn.hint == HintWish::ToBePlayed {
            self.play(hint.square);
        } else {
            self.turn.hint = HintWish::Granted(hint);
            self.events.push(Event::Hinted(hint));
        }
    }

    pub(super) fn computers_move(&mut self) -> Square {
        match self.answer() {
            Some(answer) => answer.moves[0].square,
            None => self.thinker.computers_move(self.board(), self.strength()),
        }
    }

    fn is_computer_searching(&self) -> bool {
        self.computers_effort().is_some_and(|it| self.thinker.answer(self.board(), it).is_none())
    }

    fn strength(&self) -> Strength {
        self.scene().opponent().strength(self.game().rung)
    }

    /// How hard the computer is to search now in a scored game, if at all.
    fn computers_effort(&self) -> Option<Effort> {
        let is_due = self.is_in_use && self.page() == PageName::Game && self.is_computers_turn();
        (is_due && !self.board().is_solved()).then(|| self.strength().effort)
    }
}
