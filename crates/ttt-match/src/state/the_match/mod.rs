//! Commands and the time go in. Events, and changes to the saved match, come out.

mod commands;
mod copies;
mod linked;
mod review;
mod thinking;
mod typing;

use std::time::Duration;

use super::command::PageName;
use super::event::{Actor, Event};
use super::game::Game;
use super::hint::Hint;
use super::history::{History, Step};
use super::linked_game::LinkedGame;
use super::options::{Opponent, Options, Setting};
use super::pairing::{ByPairing, Pairing};
use super::pauses::Pauses;
use super::reviewing::{Attempt, Reviewing};
use super::saved_match::{Change, SavedMatch, WindowSize};
use super::score::{Score, Stamp, Tally};
use super::switch::Switch;
use crate::host::Host;
use crate::language::Language;
pub use linked::Arrival;
use ttt_engine::Player;
use ttt_games::{Analysis, Position, Region};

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

/// A hint may have to wait for the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HintWish {
    None,
    ToBeShown,
    ToBePlayed,
    Granted(Hint),
}

/// A run of games. Times are measured from any fixed moment, such as the program's start.
pub struct Match {
    saved: SavedMatch,
    flags: Vec<Setting>,
    host: Host,
    system_language: Language,
    /// The last language that was both wanted and at hand.
    spoken: Language,
    histories: ByPairing<History>,
    /// It lies over the player's own games.
    linked: Option<LinkedGame>,
    /// What else the link that led to `linked` could mean: a friend's move in another game.
    other_reading: Option<LinkedGame>,
    /// Of the last game that was reviewed. On its pages it lies over all the above.
    review: Option<Reviewing>,
    /// It lies over the review, on the page Try again.
    attempt: Option<Attempt>,
    page: PageName,
    pauses: Pauses,
    /// The player is here, and not in another copy or away.
    is_in_use: bool,
    hint: HintWish,
    /// What the first half of a square's name has picked.
    picked: Option<Region>,
    analysis: Option<Analysis>,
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
            spoken: Language::default(),
            linked: None,
            other_reading: None,
            review: None,
            attempt: None,
            page: PageName::Game,
            pauses: Pauses::default(),
            is_in_use: true,
            hint: HintWish::None,
            picked: None,
            analysis: None,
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
        self.spoken = self.language();
        self.begin_thinking();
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
        let (game, opponent) = match (self.review(), &self.linked) {
            (Some(review), _) => (review.game(), review.opponent),
            (None, Some(linked)) => (&linked.game, Opponent::Friend),
            (None, None) => return own,
        };
        Options { game: game.board().variant(), opponent, ..own }
    }

    pub fn host(&self) -> Host {
        self.host
    }

    pub fn wanted_language(&self) -> Language {
        self.options().language.unwrap_or(self.system_language)
    }

    /// The last one goes on while another has not been fetched.
    pub fn language(&self) -> Language {
        let wanted = self.wanted_language();
        if wanted.is_known() { wanted } else { self.spoken }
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

    /// That of the player's own games against the opponent in view.
    pub fn tally(&self) -> &Tally {
        &self.saved.standings[self.pairing()].tally
    }

    pub fn score(&self) -> Score {
        self.linked.as_ref().map_or(self.tally().score, LinkedGame::score)
    }

    /// The game in view.
    pub fn game(&self) -> &Game {
        match (&self.attempt, self.review(), &self.linked) {
            (None, Some(review), _) => review.game(),
            (None, None, Some(linked)) => &linked.game,
            _ => &self.history().game,
        }
    }

    pub fn board(&self) -> Position {
        self.game().board()
    }

    pub fn undo_step(&self) -> Option<Step> {
        let is_at_start = self.attempt().is_some_and(|attempt| attempt.length() == 0);
        if is_at_start { None } else { self.history().undo_step(self.opponent()) }
    }

    pub fn redo_step(&self) -> Option<Step> {
        self.history().redo_step(self.opponent())
    }

    /// The side that the computer plays, if it plays.
    pub fn computer(&self) -> Option<Player> {
        self.game().computer(self.opponent())
    }

    /// Whether a win for this side is a loss for everyone at this screen.
    pub fn is_a_loss(&self, winner: Player) -> bool {
        let plays_one_side = self.computer().is_some() || self.linked_in_play().is_some();
        plays_one_side && winner != self.game().own_side()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_game_going_on() && self.computer() == Some(self.board().turn())
    }

    /// The mark of the person who is to move, if one is.
    pub fn person_to_move(&self) -> Option<Player> {
        let is_persons_turn = self.is_game_going_on() && self.not_a_persons_turn().is_none();
        is_persons_turn.then_some(self.board().turn())
    }

    /// The seconds left until the next game begins by itself.
    pub fn countdown(&self) -> Option<u64> {
        let is_wanted = self.options().is_on(Switch::AutoRestart) && self.is_own_game_in_play();
        let is_running = is_wanted && self.is_watched() && self.game().is_over();
        is_running.then(|| self.pauses.seconds_left())
    }

    /// The game by link, unless its review lies over it.
    pub fn linked_in_play(&self) -> Option<&LinkedGame> {
        self.linked.as_ref().filter(|_| self.review().is_none())
    }

    /// Only such a game is scored and saved.
    pub fn is_own_game_in_play(&self) -> bool {
        self.linked.is_none() && self.review().is_none()
    }

    fn is_game_going_on(&self) -> bool {
        self.page != PageName::Review && !self.game().is_over()
    }

    fn new_stamp(&mut self) -> Stamp {
        Stamp(self.stamps.u32(..))
    }

    fn pairing(&self) -> Pairing {
        Pairing { game: self.options().game, opponent: self.opponent() }
    }

    fn opponent(&self) -> Opponent {
        self.options().opponent
    }

    fn history(&self) -> &History {
        match &self.attempt {
            Some(attempt) => &attempt.history,
            None => &self.histories[self.pairing()],
        }
    }

    fn history_mut(&mut self) -> &mut History {
        let pairing = self.pairing();
        match &mut self.attempt {
            Some(attempt) => &mut attempt.history,
            None => &mut self.histories[pairing],
        }
    }

    /// Nothing begins by itself where nobody would see it happen.
    fn is_watched(&self) -> bool {
        self.is_in_use && self.page.is_for_playing()
    }

    fn computer_due(&self) -> Option<Duration> {
        let is_ready = self.is_watched() && self.is_computers_turn() && !self.is_analysing();
        is_ready.then(|| self.pauses.computer_moves_at())
    }

    /// Begins the game in view again as the options would, unless a person has moved in it. This is
    /// not saved, so that a flag leaves no trace.
    fn conform_unplayed_game(&mut self) {
        if self.is_own_game_in_play() && !self.game().has_persons_move(self.opponent()) {
            self.conform();
        }
    }

    fn conform(&mut self) {
        let options = self.options();
        self.history_mut().conform_to(options);
    }

    fn change(&mut self, change: Change) {
        self.saved.apply(&change);
        self.changes.push(change);
    }
}
