//! Commands and the time go in. Events, and changes to the record, come out.

mod commands;
mod linked;
mod thinking;
mod typing;

use std::time::Duration;

use ttt_engine::Player;
use ttt_games::Position;

use super::coach::{self, Lesson};
use super::command::PageName;
use super::event::Event;
use super::game::Game;
use super::history::{History, Step};
use super::options::{FirstMove, Opponent, Options, Setting};
use super::pauses::Pauses;
use super::record::{ByPairing, Change, Pairing, Record, WindowSize};
use super::score::Tally;
use super::thought::Thought;
use crate::language::Language;
use linked::Linked;

/// A run of games. Times are measured from any fixed moment, such as the program's start.
#[derive(Clone, Debug)]
pub struct Match {
    record: Record,
    /// They lie over the record's options for this run.
    flags: Vec<Setting>,
    system_language: Language,
    histories: ByPairing<History>,
    linked: Option<Linked>,
    page: PageName,
    pauses: Pauses,
    /// A hint has been asked for. It may have to wait for the search.
    hinting: bool,
    /// The first half of a square's name.
    typed: Option<char>,
    thought: Option<Thought>,
    /// For searches. It moves on with each game.
    seed: u64,
    events: Vec<Event>,
    changes: Vec<Change>,
    computers_luck: fastrand::Rng,
    /// Apart from the computer's, since two copies may be given the same seed.
    stamps: fastrand::Rng,
}

impl Match {
    pub fn new(
        record: Record,
        flags: Vec<Setting>,
        system_language: Language,
        seed: u64,
        entropy: u64,
    ) -> Self {
        let resumed = |pairing| History::new(record.standings[pairing].game.clone());
        let mut new = Self {
            histories: ByPairing::from_fn(resumed),
            record,
            flags,
            system_language,
            linked: None,
            page: PageName::Game,
            pauses: Pauses::default(),
            hinting: false,
            typed: None,
            thought: None,
            seed,
            events: Vec::new(),
            changes: Vec::new(),
            computers_luck: fastrand::Rng::with_seed(seed),
            stamps: fastrand::Rng::with_seed(entropy),
        };
        new.conform_empty_board();
        new
    }

    /// Lets time pass: the computer moves, a flash ends, a countdown runs.
    pub fn tick(&mut self, now: Duration) {
        self.pauses.advance_to(now);
        if self.computer_due().is_some_and(|due| due <= now) {
            let searched = self.findings().and_then(|findings| findings.best.first().copied());
            let square = searched
                .unwrap_or_else(|| self.opponent().choose(self.board(), &mut self.computers_luck));
            self.mark(square);
        } else if self.countdown() == Some(0) {
            self.begin_next_game();
        }
    }

    /// When something will next change by itself.
    pub fn next_wake(&self) -> Option<Duration> {
        let next_second = self.countdown().map(|_| self.pauses.next_second());
        [self.pauses.refusal_changes_at(), self.computer_due(), next_second]
            .into_iter()
            .flatten()
            .min()
    }

    /// Takes up a record that holds this copy's changes and perhaps other copies' too.
    pub fn catch_up(&mut self, record: Record, now: Duration) {
        self.pauses.advance_to(now);
        let (game, score) = (self.game().clone(), self.tally().score);
        for pairing in Pairing::all() {
            let game = &record.standings[pairing].game;
            if *game != self.record.standings[pairing].game {
                self.histories[pairing] = History::new(game.clone());
            }
        }
        self.record = record;
        self.conform_empty_board();
        if *self.game() != game {
            self.pauses.restart_after_other_copy();
            (self.hinting, self.typed) = (false, None);
        }
        if *self.game() != game || self.tally().score != score {
            self.events.push(Event::CaughtUp);
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// The options in force.
    pub fn options(&self) -> Options {
        let own = self.flags.iter().copied().fold(self.record.options, Options::with);
        let Some(linked) = &self.linked else { return own };
        let (game, first) = (linked.history.game.board().variant(), FirstMove::Alternate);
        Options { game, first, opponent: Opponent::Friend, ..own }
    }

    pub fn wanted_language(&self) -> Language {
        self.options().language.unwrap_or(self.system_language)
    }

    /// English stands in for a language that has not been fetched.
    pub fn language(&self) -> Language {
        Some(self.wanted_language()).filter(|language| language.is_known()).unwrap_or_default()
    }

    pub fn window_size(&self) -> Option<WindowSize> {
        self.record.window
    }

    pub fn remember_window_size(&mut self, size: WindowSize) {
        self.change(Change::Window(size));
    }

    pub fn page(&self) -> PageName {
        self.page
    }

    pub fn pauses(&self) -> Pauses {
        self.pauses
    }

    /// What the coach, if it is on, has to say about a won game.
    pub fn lesson(&self) -> Option<Lesson> {
        self.options().coach.then(|| coach::lesson(self.game()))?
    }

    pub fn tally(&self) -> &Tally {
        self.linked.as_ref().map_or(&self.record.standings[self.pairing()].tally, |it| &it.tally)
    }

    pub fn game(&self) -> &Game {
        &self.history().game
    }

    pub fn board(&self) -> Position {
        self.game().board()
    }

    pub fn undo_step(&self) -> Option<Step> {
        self.history().undo_step(self.opponent())
    }

    pub fn redo_step(&self) -> Option<Step> {
        self.history().redo_step(self.opponent())
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.game().is_over() && self.computer() == Some(self.board().turn())
    }

    /// The seconds left until the next game begins by itself.
    pub fn countdown(&self) -> Option<u64> {
        let is_wanted = self.options().auto_restart && !self.is_linked();
        (is_wanted && self.page == PageName::Game && self.game().is_over())
            .then(|| self.pauses.seconds_left())
    }

    fn pairing(&self) -> Pairing {
        Pairing { game: self.options().game, opponent: self.opponent() }
    }

    fn opponent(&self) -> Opponent {
        self.options().opponent
    }

    /// The side that the computer plays, if it plays.
    pub fn computer(&self) -> Option<Player> {
        self.game().computer(self.opponent())
    }

    fn history(&self) -> &History {
        self.linked.as_ref().map_or(&self.histories[self.pairing()], |linked| &linked.history)
    }

    fn history_mut(&mut self) -> &mut History {
        let pairing = self.pairing();
        self.linked.as_mut().map_or(&mut self.histories[pairing], |linked| &mut linked.history)
    }

    /// Nothing is due behind another page, where nobody could see it happen.
    fn computer_due(&self) -> Option<Duration> {
        (self.page == PageName::Game && self.is_computers_turn() && !self.is_thinking())
            .then(|| self.pauses.computer_moves_at())
    }

    /// Only to the game in view, and unrecorded, so that a flag leaves no trace.
    fn conform_empty_board(&mut self) {
        if self.game().moves().is_empty() {
            self.conform();
        }
    }

    fn conform(&mut self) {
        let options = self.options();
        self.history_mut().conform_to(options);
    }

    fn change(&mut self, change: Change) {
        if !self.is_linked() || matches!(change, Change::Set(_)) {
            self.record.apply(&change);
            self.changes.push(change);
        }
    }
}
