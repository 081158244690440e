//! Commands and the time go in. Events, and changes to the saved match, come out.

mod commands;
mod copies;
mod linked;
mod thinking;
mod typing;

use std::time::Duration;

use ttt_engine::Player;
use ttt_games::{Position, Region};

use super::coach::{self, Lesson};
use super::command::PageName;
use super::event::{Actor, Event};
use super::game::Game;
use super::history::{History, Step};
use super::options::{FirstMove, Opponent, Options, Setting};
use super::pairing::{ByPairing, Pairing};
use super::pauses::Pauses;
use super::saved_match::{Change, SavedMatch, WindowSize};
use super::score::Tally;
use super::switch::Switch;
use super::thought::Thought;
use crate::host::Host;
use crate::language::Language;
use linked::Linked;

/// What a match is given at its start, besides what was saved.
pub struct Start {
    /// They lie over the saved options for this run.
    pub flags: Vec<Setting>,
    pub host: Host,
    pub system_language: Language,
    /// For the computer's choices.
    pub seed: u64,
    /// For the games' stamps. It is apart from the seed, which two copies may share.
    pub entropy: u64,
}

/// A run of games. Times are measured from any fixed moment, such as the program's start.
pub struct Match {
    saved: SavedMatch,
    flags: Vec<Setting>,
    host: Host,
    system_language: Language,
    histories: ByPairing<History>,
    linked: Option<Linked>,
    page: PageName,
    pauses: Pauses,
    /// The player is here, and not in another copy or away.
    is_in_use: bool,
    /// A hint has been asked for. It may have to wait for the search.
    wants_hint: bool,
    /// What the first half of a square's name has picked.
    picked: Option<Region>,
    thought: Option<Thought>,
    /// For searches. It moves on with each game.
    seed: u64,
    computers_luck: fastrand::Rng,
    stamps: fastrand::Rng,
    events: Vec<Event>,
    changes: Vec<Change>,
}

impl Match {
    pub fn new(saved: SavedMatch, start: Start) -> Self {
        let resumed = |pairing| History::new(saved.standings[pairing].game.clone());
        let mut new = Self {
            histories: ByPairing::from_fn(resumed),
            saved,
            flags: start.flags,
            host: start.host,
            system_language: start.system_language,
            linked: None,
            page: PageName::Game,
            pauses: Pauses::default(),
            is_in_use: true,
            wants_hint: false,
            picked: None,
            thought: None,
            seed: start.seed,
            computers_luck: fastrand::Rng::with_seed(start.seed),
            stamps: fastrand::Rng::with_seed(start.entropy),
            events: Vec::new(),
            changes: Vec::new(),
        };
        new.conform_unplayed_game();
        new
    }

    /// Lets time pass: the computer moves, a flash ends, a countdown runs.
    pub fn tick(&mut self, now: Duration) {
        self.pauses.advance_to(now);
        if self.computer_due().is_some_and(|due| due <= now) {
            let square = self.computers_move();
            self.mark(square, Actor::Computer);
        } else if self.countdown() == Some(0) {
            self.begin_next_game(Actor::Computer);
        }
    }

    /// When something will next change by itself.
    pub fn next_wake(&self) -> Option<Duration> {
        let next_second = self.countdown().map(|_| self.pauses.next_second());
        let wakes = [self.pauses.refusal_changes_at(), self.computer_due(), next_second];
        wakes.into_iter().flatten().min()
    }

    /// What has happened since the events were last taken.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// The options in force.
    pub fn options(&self) -> Options {
        let own = self.flags.iter().copied().fold(self.saved.options, Options::with);
        let Some(linked) = &self.linked else { return own };
        let game = linked.history.game.board().variant();
        Options { game, first: FirstMove::Alternate, opponent: Opponent::Friend, ..own }
    }

    pub fn host(&self) -> Host {
        self.host
    }

    pub fn wanted_language(&self) -> Language {
        self.options().language.unwrap_or(self.system_language)
    }

    /// English stands in for a language that has not been fetched.
    pub fn language(&self) -> Language {
        let wanted = self.wanted_language();
        if wanted.is_known() { wanted } else { Language::default() }
    }

    pub fn window_size(&self) -> Option<WindowSize> {
        self.saved.window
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
        if self.options().is_on(Switch::Coach) { coach::lesson(self.game()) } else { None }
    }

    pub fn tally(&self) -> &Tally {
        match &self.linked {
            Some(linked) => &linked.tally,
            None => &self.saved.standings[self.pairing()].tally,
        }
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

    /// The side that the computer plays, if it plays.
    pub fn computer(&self) -> Option<Player> {
        self.game().computer(self.opponent())
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.game().is_over() && self.computer() == Some(self.board().turn())
    }

    /// The mark of the person who is to move, if one is.
    pub fn person_to_move(&self) -> Option<Player> {
        let is_persons_turn = !self.game().is_over() && !self.is_computers_turn();
        is_persons_turn.then_some(self.board().turn())
    }

    /// The seconds left until the next game begins by itself.
    pub fn countdown(&self) -> Option<u64> {
        let is_wanted = self.options().is_on(Switch::AutoRestart) && !self.is_linked();
        let is_running = is_wanted && self.is_watched() && self.game().is_over();
        is_running.then(|| self.pauses.seconds_left())
    }

    fn pairing(&self) -> Pairing {
        Pairing { game: self.options().game, opponent: self.opponent() }
    }

    fn opponent(&self) -> Opponent {
        self.options().opponent
    }

    fn history(&self) -> &History {
        match &self.linked {
            Some(linked) => &linked.history,
            None => &self.histories[self.pairing()],
        }
    }

    fn history_mut(&mut self) -> &mut History {
        let pairing = self.pairing();
        match &mut self.linked {
            Some(linked) => &mut linked.history,
            None => &mut self.histories[pairing],
        }
    }

    /// Nothing begins by itself where nobody would see it happen.
    fn is_watched(&self) -> bool {
        self.is_in_use && self.page == PageName::Game
    }

    fn computer_due(&self) -> Option<Duration> {
        let is_ready = self.is_watched() && self.is_computers_turn() && !self.is_thinking();
        is_ready.then(|| self.pauses.computer_moves_at())
    }

    /// Begins the game in view again as the options would, unless a person has moved in it. This is
    /// not saved, so that a flag leaves no trace.
    fn conform_unplayed_game(&mut self) {
        if !self.game().has_persons_move(self.opponent()) {
            self.conform();
        }
    }

    fn conform(&mut self) {
        let options = self.options();
        self.history_mut().conform_to(options);
    }

    fn change(&mut self, change: Change) {
        if !self.is_linked() || matches!(change, Change::Set(_)) {
            self.saved.apply(&change);
            self.changes.push(change);
        }
    }
}
