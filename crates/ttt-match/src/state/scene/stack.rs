//! Which scene is on top, and what lies under it.

use ttt_games::Square;

use super::{Attempt, Linked, Own, Reviewing, Scene};
use crate::state::ledger::Ledger;
use crate::state::{Actor, Command, FormPage, PageName, Reply, SavedMatch, Tutor};

/// The player's own match is at the bottom, and a match by link may lie on it.
pub struct Stack {
    own: Own,
    linked: Option<Linked>,
    cover: Cover,
}

/// What lies over the game that is being played.
#[derive(Default)]
enum Cover {
    #[default]
    Nothing,
    Form(FormPage),
    Review(Box<Reviewing>),
    Attempt(Box<Attempt>),
}

impl Stack {
    pub fn new(ledger: &Ledger) -> Self {
        Self { own: Own::new(ledger), linked: None, cover: Cover::Nothing }
    }

    pub fn top(&self) -> Scene<'_> {
        match &self.cover {
            Cover::Review(review) => Scene::Review(review),
            Cover::Attempt(attempt) => Scene::Attempt(attempt),
            Cover::Nothing | Cover::Form(_) => {
                self.linked.as_ref().map_or(Scene::Own(&self.own), Scene::Linked)
            }
        }
    }

    pub fn page(&self) -> PageName {
        match self.cover {
            Cover::Nothing => PageName::Game,
            Cover::Form(form) => form.name(),
            Cover::Review(_) => PageName::Review,
            Cover::Attempt(_) => PageName::TryAgain,
        }
    }

    pub fn own(&self) -> &Own {
        &self.own
    }

    pub fn own_mut(&mut self) -> &mut Own {
        &mut self.own
    }

    /// Returns the match by link that is in play, also while a page covers it.
    pub fn linked(&self) -> Option<&Linked> {
        self.linked.as_ref()
    }

    pub fn linked_mut(&mut self) -> Option<&mut Linked> {
        self.linked.as_mut()
    }

    pub fn review_mut(&mut self) -> Option<&mut Reviewing> {
        if let Cover::Review(review) = &mut self.cover { Some(review) } else { None }
    }

    /// Passes a command to the top scene, unless a form covers it.
    pub fn apply(&mut self, command: Command, ledger: &mut Ledger, tutor: &mut Tutor) -> Reply {
        match (&mut self.cover, &mut self.linked) {
            (Cover::Form(_), _) => Ok(None),
            (Cover::Review(review), _) => review.apply(command, tutor),
            (Cover::Attempt(attempt), _) => attempt.apply(command),
            (Cover::Nothing, Some(linked)) => linked.apply(command, ledger),
            (Cover::Nothing, None) => self.own.apply(command, ledger),
        }
    }

    /// Makes a move that is known to be legal.
    pub fn play(&mut self, square: Square, by: Actor, ledger: &mut Ledger) {
        match (&mut self.cover, &mut self.linked) {
            (Cover::Form(_) | Cover::Review(_), _) => {}
            (Cover::Attempt(attempt), _) => attempt.play(square),
            (Cover::Nothing, Some(linked)) => linked.play(square, ledger),
            (Cover::Nothing, None) => self.own.play(square, by, ledger),
        }
    }

    /// Puts a match by link in play, or with `None` the player's own.
    pub fn play_by_link(&mut self, linked: Option<Linked>) {
        self.linked = linked;
    }

    /// Closes every page, and returns the review if one was open, even under Try again.
    pub fn uncover(&mut self) -> Option<Reviewing> {
        match std::mem::take(&mut self.cover) {
            Cover::Nothing | Cover::Form(_) => None,
            Cover::Review(review) => Some(*review),
            Cover::Attempt(attempt) => Some(attempt.end()),
        }
    }

    pub fn open_form(&mut self, form: FormPage) {
        self.cover = Cover::Form(form);
    }

    pub fn open_review(&mut self, review: Reviewing) {
        self.cover = Cover::Review(Box::new(review));
    }

    /// Opens Try again over the review. Tells whether it is now open, which needs a review with a move in view.
    pub fn open_attempt(&mut self) -> bool {
        self.cover = match std::mem::take(&mut self.cover) {
            Cover::Review(review) => match Attempt::begin(*review) {
                Ok(attempt) => Cover::Attempt(Box::new(attempt)),
                Err(review) => Cover::Review(review),
            },
            other => other,
        };
        matches!(self.cover, Cover::Attempt(_))
    }

    /// Takes up what other copies of the program have changed since `before`.
    pub fn catch_up(&mut self, before: &SavedMatch, ledger: &Ledger) {
        self.own.catch_up(before, ledger);
        if let Some(linked) = &mut self.linked {
            linked.catch_up(&before.links, ledger);
        }
    }
}
