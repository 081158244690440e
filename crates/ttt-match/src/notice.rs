//! Remarks that are not about the game, and how long each stays.

use std::time::Duration;

use crate::save::SaveProblem;
use crate::state::{Actor, Event, PageName, Setting, Switch};

/// A problem with saving stays on the screen this long, whatever is played, so that it can be read.
const TIME_TO_READ: Duration = Duration::from_secs(10);

/// A remark that is not about the game. It stays until the player next changes the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Saving(SaveProblem),
    /// The terminal stands in for a window that could not open, for this cause.
    NoWindow(String),
    /// Sound was turned on where its switch is not in view.
    SoundOn,
    /// Sound was turned off where its switch is not in view.
    SoundOff,
    /// A language could not be fetched.
    NoLanguage,
    LinkCopied,
    /// This link could be neither shared nor copied, so it is shown for the player to copy by hand.
    LinkToCopy(String),
}

#[derive(Default)]
pub struct Notices {
    /// The notices on the screen. A new one replaces them, but only another problem replaces a recent problem with saving.
    shown: Vec<Notice>,
    /// When a problem with saving was last put on the screen.
    problem_shown_at: Duration,
    /// The notices that are posted, and still to be shown and announced.
    fresh: Vec<Notice>,
}

impl Notices {
    pub fn shown(&self) -> &[Notice] {
        &self.shown
    }

    pub fn post(&mut self, notice: Notice) {
        self.fresh.push(notice);
    }

    /// Takes down each shown notice for which `is_outdated` holds.
    pub fn withdraw(&mut self, is_outdated: fn(&Notice) -> bool) {
        self.shown.retain(|notice| !is_outdated(notice));
    }

    /// Updates the shown notices for `events`, and returns the newly posted ones to announce. Only the last of
    /// those is shown.
    pub fn follow(&mut self, events: &[Event], page: PageName, now: Duration) -> Vec<Notice> {
        let is_recent = now < self.problem_shown_at + TIME_TO_READ;
        let must_stay = |notice: &Notice| is_recent && matches!(notice, Notice::Saving(_));
        for &event in events {
            match event {
                Event::Moved { by: Actor::Person, .. }
                | Event::GameBegun(Actor::Person)
                | Event::Undone
                | Event::Redone => self.shown.retain(must_stay),
                Event::Set(Setting::Switch(Switch::Sound, on)) => {
                    self.shown.retain(must_stay);
                    if page != PageName::Options {
                        self.shown.push(if on { Notice::SoundOn } else { Notice::SoundOff });
                    }
                }
                Event::Set(Setting::Language(_)) => self.withdraw(|it| *it == Notice::NoLanguage),
                Event::LinkOpened
                | Event::LinkLeft
                | Event::Sent
                | Event::Opened(_)
                | Event::CaughtUp => {
                    self.withdraw(Notice::is_about_link);
                }
                _ => {}
            }
        }
        if let Some(latest) = self.fresh.last() {
            if let Notice::Saving(_) = latest {
                self.shown.clear();
                self.problem_shown_at = now;
            } else {
                self.shown.retain(must_stay);
            }
            self.shown.push(latest.clone());
        }
        std::mem::take(&mut self.fresh)
    }
}

impl Notice {
    fn is_about_link(&self) -> bool {
        matches!(self, Self::LinkCopied | Self::LinkToCopy(_))
    }
}
