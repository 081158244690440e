//! Tells the tutor and the computer what is wanted of them, and shares the time between them.

use ttt_games::{Answer, Effort, Square};

use super::{HintWish, Match};
use crate::state::{
    DecisiveMistake, Event, Hint, PageName, Refusal, Strength, Switch, Topic, Tutor,
};

impl Match {
    /// Tells whether the computer or the tutor has work left.
    pub fn is_thinking(&self) -> bool {
        self.is_computer_searching() || self.tutor.is_thinking()
    }

    /// Does one slice of the computer's or the tutor's work.
    pub fn think(&mut self) {
        if self.is_computer_searching() {
            // The search may not be set up yet, as when the player has just returned to this copy.
            self.update_thinking();
            return self.thinker.go_on();
        }
        let had_news = self.news().is_some();
        if self.tutor.think() {
            self.update_thinking();
            if !had_news && let Some(news) = self.news() {
                self.events.push(news);
            }
            self.deliver_hint_if_ready();
        }
    }

    /// Sets the tutor and the computer to whatever is wanted now.
    pub(super) fn update_thinking(&mut self) {
        self.tutor.turn_to(self.topic());
        if let Some(review) = self.scenes.review_mut() {
            review.open_when_ready(&self.tutor);
            // If the review has just opened on a move, the topic now includes that move.
            self.tutor.turn_to(self.topic());
        }
        if let Some(effort) = self.computers_effort() {
            self.thinker.look_at(self.scenes.top().game(), effort);
        }
    }

    pub fn tutor(&self) -> &Tutor {
        &self.tutor
    }

    /// Returns what each move in view leads to, if that is wanted and has been found.
    pub fn advice(&self) -> Option<&Answer> {
        self.tutor.advice()
    }

    /// Returns what the coach, if it is on, has to say about a game that is lost.
    pub fn decisive_mistake(&self) -> Option<DecisiveMistake> {
        self.tutor.decisive_mistake().filter(|_| self.wants_decisive_mistake())
    }

    /// Returns what the scene wants the tutor to find.
    fn topic(&self) -> Topic {
        let moves_of = self.wants_advice().then(|| self.board());
        match self.scene().topic(moves_of) {
            Some(topic) => topic,
            None if self.wants_decisive_mistake() => Topic::DecisiveMistake(self.game().clone()),
            None => moves_of.map_or(Topic::Nothing, Topic::Moves),
        }
    }

    /// Returns the event to report once the tutor has found the verdict or explanation that the scene waits for.
    fn news(&self) -> Option<Event> {
        if self.tutor.prospect_of_tried_move().is_some() {
            Some(Event::AttemptJudged)
        } else if self.tutor.has_explained() || self.decisive_mistake().is_some() {
            Some(Event::Reviewed)
        } else {
            None
        }
    }

    /// Tells whether the hint, the coach or the reply in Try again needs the legal moves in view to be rated.
    fn wants_advice(&self) -> bool {
        if self.is_computers_turn() {
            return self.page() == PageName::TryAgain;
        }
        let is_asked = self.turn.hint != HintWish::None || self.options().is_on(Switch::Coach);
        is_asked && self.page().is_for_playing() && self.person_to_move().is_some()
    }

    fn wants_decisive_mistake(&self) -> bool {
        let has_loser = self.board().status().winner().is_some();
        has_loser && self.page() == PageName::Game && self.options().is_on(Switch::Coach)
    }

    pub fn hint(&self) -> Option<Hint> {
        if let HintWish::Granted(hint) = self.turn.hint { Some(hint) } else { None }
    }

    pub fn is_hint_coming(&self) -> bool {
        matches!(self.turn.hint, HintWish::ToBeShown | HintWish::ToBePlayed)
    }

    pub(super) fn give_hint(&mut self) {
        if let Some(refusal) = self.scene().objection() {
            self.refuse(refusal);
        } else if self.game().is_over() {
            self.refuse(Refusal::GameOver);
        } else {
            self.clear_remarks();
            self.turn.hint = HintWish::ToBeShown;
            self.update_thinking();
            self.deliver_hint_if_ready();
        }
    }

    pub(super) fn follow_hint(&mut self) {
        if self.is_hint_coming() {
            self.turn.hint = HintWish::ToBePlayed;
        }
    }

    fn deliver_hint_if_ready(&mut self) {
        if !self.is_hint_coming() {
            return;
        }
        let Some(hint) = self.tutor.give_hint(self.board()) else { return };
        if self.turn.hint == HintWish::ToBePlayed {
            self.play(hint.square);
        } else {
            self.turn.hint = HintWish::Granted(hint);
            self.events.push(Event::Hinted(hint));
        }
    }

    /// Returns the computer's move. Only in Try again has the tutor an answer, whose best move punishes every mistake.
    pub(super) fn computers_move(&mut self) -> Square {
        match self.advice() {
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

    /// Returns how hard the computer is to search now in a scored game, if at all. A solved game needs no search.
    fn computers_effort(&self) -> Option<Effort> {
        let is_due = self.is_in_use && self.page() == PageName::Game && self.is_computers_turn();
        (is_due && !self.board().is_in_solved_game()).then(|| self.strength().effort)
    }
}
