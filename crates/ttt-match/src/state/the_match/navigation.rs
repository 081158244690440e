//! Turns to other pages, options and matches.

use ttt_games::Variant;

use super::Match;
use crate::state::{
    Event, FormPage, Link, Linked, PageName, Refusal, ResetAnswer, Reviewing, Setting, Stamp,
    Switch,
};

impl Match {
    pub(super) fn set(&mut self, setting: Setting) {
        // In a match by link, choosing a game begins another match, and leaves the saved option alone.
        if let (Setting::Game(variant), PageName::Play, Some(_)) =
            (setting, self.page(), self.linked())
        {
            if variant != self.options().game {
                self.begin_by_link(variant);
            }
            return self.report_new_view(Event::Set(setting));
        }
        self.ledger.set(setting);
        self.scenes.own_mut().follow_options(&self.ledger);
        match setting {
            // The key for sound works in the middle of a turn, which must go on as it was.
            Setting::Switch(Switch::Sound, _) => return self.events.push(Event::Set(setting)),
            Setting::Switch(..) | Setting::Theme(_) | Setting::Language(_) => {}
            // Any other setting changes the game to be played, so an unscored scene (a review or Try again) closes.
            _ if !self.scene().is_scored() => drop(self.scenes.uncover()),
            // Choosing an opponent leaves a match by link.
            Setting::Opponent(_) => self.scenes.play_by_link(None),
            Setting::Game(_) | Setting::First(_) | Setting::PlayAs(_) => {}
        }
        if matches!(setting, Setting::First(_) | Setting::PlayAs(_)) {
            self.scenes.own_mut().follow_choice_of_sides(&mut self.ledger);
        }
        self.report_new_view(Event::Set(setting));
    }

    pub(super) fn answer_reset(&mut self, answer: ResetAnswer) {
        let resets = answer == ResetAnswer::Reset && self.linked().is_none();
        if resets {
            self.scenes.own_mut().reset_score(&mut self.ledger);
        }
        self.scenes.open_form(FormPage::Play);
        self.report_new_view(if resets { Event::ScoreReset } else { Event::ScoreKept });
    }

    pub(super) fn open(&mut self, page: PageName) {
        match page {
            _ if page == self.page() => {}
            PageName::Review => self.open_review(),
            PageName::TryAgain => {
                if self.page() == PageName::Game {
                    self.open_review();
                }
                if self.scenes.open_attempt() {
                    self.report_new_view(Event::Opened(page));
                }
            }
            _ => {
                self.scenes.uncover();
                if let Some(form) = FormPage::named(page) {
                    self.scenes.open_form(form);
                }
                self.report_new_view(Event::Opened(page));
            }
        }
    }

    fn open_review(&mut self) {
        let review = if self.page() == PageName::TryAgain {
            // Closing Try again gives back the review that it began from.
            self.scenes.uncover()
        } else {
            let opponent = self.scene().opponent();
            self.game_to_review().and_then(|game| Reviewing::new(game, opponent))
        };
        let Some(review) = review else { return self.refuse(Refusal::NothingToReview) };
        self.scenes.open_review(review);
        self.report_new_view(Event::Opened(PageName::Review));
    }

    pub(super) fn try_earlier_mistake(&mut self) {
        let Some(index) = self.scene().earlier_mistake(&self.tutor) else { return };
        if let Some(mut review) = self.scenes.uncover() {
            review.show(index);
            self.scenes.open_review(review);
            self.open(PageName::TryAgain);
        }
    }

    pub fn open_link(&mut self, link: Link) {
        let linked = Linked::open(link, &mut self.ledger);
        self.turn_to_match(Some(linked), Event::LinkOpened);
    }

    pub fn leave_link(&mut self) {
        if self.linked().is_some() {
            self.turn_to_match(None, Event::LinkLeft);
        }
    }

    pub(super) fn resume_link(&mut self, stamp: Stamp) {
        if let Some(linked) = Linked::resume(stamp, &mut self.ledger) {
            self.turn_to_match(Some(linked), Event::LinkOpened);
        }
    }

    pub(super) fn begin_by_link(&mut self, variant: Variant) {
        let linked = Linked::begin(variant, &mut self.ledger);
        self.scenes.play_by_link(Some(linked));
    }

    /// Closes every page, and shows a match by link or, with `None`, the player's own.
    fn turn_to_match(&mut self, linked: Option<Linked>, event: Event) {
        self.scenes.uncover();
        self.scenes.play_by_link(linked);
        self.report_new_view(event);
    }
}
