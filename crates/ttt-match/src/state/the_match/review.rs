//! The pages Review and Try again. Nothing here changes the saved match.

use ttt_games::Prospect;

use super::Match;
use crate::state::{
    Attempt, Command, Event, Lesson, PageName, Refusal, ReviewStep, Reviewing, Switch,
};

impl Match {
    /// The review, while one of its pages is open.
    pub fn review(&self) -> Option<&Reviewing> {
        let is_open = matches!(self.page, PageName::Review | PageName::TryAgain);
        self.review.as_ref().filter(|_| is_open)
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// What the new move of Try again leads to, once it is made.
    pub fn attempted(&self) -> Option<Prospect> {
        self.review()?.judgement()?.answer.of(self.attempt()?.new_move()?)
    }

    /// What the coach, if it is on, has to say about a game that is lost.
    pub fn lesson(&self) -> Option<Lesson> {
        self.coachs_review()?.lesson()
    }

    pub(super) fn coachs_review(&self) -> Option<&Reviewing> {
        let is_of_this_game = |review: &&Reviewing| review.is_of(self.game(), self.opponent());
        self.review.as_ref().filter(is_of_this_game).filter(|_| self.wants_lesson())
    }

    pub(super) fn wants_lesson(&self) -> bool {
        let is_lost = self.board().status().winner().is_some();
        is_lost && self.page == PageName::Game && self.options().is_on(Switch::Coach)
    }

    /// Makes the review that of the game in view, unless it is already.
    pub(super) fn prepare_review(&mut self) {
        let (game, opponent) = (self.game(), self.opponent());
        if !self.review.as_ref().is_some_and(|review| review.is_of(game, opponent)) {
            self.review = Reviewing::new(game, opponent);
        }
    }

    pub(super) fn open_review(&mut self) {
        if self.page != PageName::TryAgain {
            self.prepare_review();
            let Some(review) = &mut self.review else {
                return self.refuse(Refusal::NothingToReview);
            };
            review.start_over();
        }
        self.turn_to(PageName::Review, Event::Opened(PageName::Review));
    }

    pub(super) fn try_again(&mut self) {
        if self.page == PageName::Game {
            self.open_review();
        }
        if let Some(attempt) = self.review().and_then(Reviewing::attempt) {
            self.attempt = Some(attempt);
            self.turn_to(PageName::TryAgain, Event::Opened(PageName::TryAgain));
        }
    }

    pub(super) fn apply_to_review(&mut self, command: Command) {
        match command {
            Command::Review(step) => self.step_review(step),
            Command::Undo => self.step_review(ReviewStep::Previous),
            Command::Redo => self.step_review(ReviewStep::Next),
            Command::Play(_) | Command::Press(_) | Command::Type(_) | Command::Hint => {
                self.refuse(Refusal::Reviewing);
            }
            _ => {}
        }
    }

    fn step_review(&mut self, step: ReviewStep) {
        let Some(review) = &mut self.review else { return };
        match review.target(step) {
            Ok(index) => {
                review.show(index);
                self.turn_to(PageName::Review, Event::Reviewed);
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// Does one slice of the review, and tells when there is something new to say.
    pub(super) fn think_about_review(&mut self) {
        let had_lesson = self.lesson().is_some();
        let Some(review) = &mut self.review else { return };
        let had_words = review.judgement().is_some();
        review.go_on();
        review.find_place();
        let has_news = match self.page {
            PageName::Review => !had_words && review.judgement().is_some(),
            _ => !had_lesson && self.lesson().is_some(),
        };
        if has_news {
            self.events.push(Event::Reviewed);
        }
    }
}
