//! [`Match`] takes commands and the time, and gives out events and changes to the saved match.

mod commands;
mod copies;
mod navigation;
mod thinking;
mod typing;

use std::time::Duration;

use ttt_engine::Player;
use ttt_games::{Position, Region};

use super::command::PageName;
use super::event::{Actor, Event, Refusal};
use super::game::Game;
use super::ledger::Ledger;
use super::link::LinkedMatch;
use super::opponent::Thinker;
use super::options::{Options, Setting};
use super::pauses::Pauses;
use super::saved_match::{Change, SavedMatch, WindowSize};
use super::scene::{Linked, Scene, Stack};
use super::score::{Score, Tally};
use super::switch::Switch;
use super::tutor::{Hint, Tutor};
use crate::host::Host;
use crate::language::Language;

/// What a match is given at its start, besides what was saved.
pub struct Start {
    /// The settings from the command line, which overrule the saved options for this run.
    pub flags: Vec<Setting>,
    pub host: Host,
    pub system_language: Language,
    /// The seed of the computer's choices.
    pub seed: u64,
    /// The seed of games' stamps and links' tags. It is apart from `seed`, which two running copies may share.
    pub entropy: u64,
}

/// What a person has asked for or half typed in this turn.
#[derive(Default)]
struct Turn {
    hint: HintWish,
    /// The column or small board that the first of a square's two keys has picked.
    picked: Option<Region>,
}

/// The state of a request for a hint, which may have to wait for the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum HintWish {
    #[default]
    None,
    ToBeShown,
    ToBePlayed,
    Granted(Hint),
}

/// A run of games. Times are measured from any fixed moment, such as the program's start.
pub struct Match {
    ledger: Ledger,
    scenes: Stack,
    host: Host,
    system_language: Language,
    /// The last wanted language whose catalogue was loaded.
    loaded_language: Language,
    pauses: Pauses,
    /// Whether the player is using this running copy of the program, and is neither in another nor away.
    is_in_use: bool,
    turn: Turn,
    thinker: Thinker,
    tutor: Tutor,
    events: Vec<Event>,
}

impl Match {
    pub fn new(saved: SavedMatch, start: Start) -> Self {
        let ledger = Ledger::new(saved, start.flags, start.entropy);
        Self {
            scenes: Stack::new(&ledger),
            ledger,
            host: start.host,
            system_language: start.system_language,
            loaded_language: Language::default(),
            pauses: Pauses::default(),
            is_in_use: true,
            turn: Turn::default(),
            thinker: Thinker::new(start.seed),
            tutor: Tutor::default(),
            events: Vec::new(),
        }
    }

    /// Lets time pass: the computer moves, a refused square stops flashing, a countdown runs.
    pub fn tick(&mut self, now: Duration) {
        self.pauses.advance_to(now);
        self.loaded_language = self.language();
        self.update_thinking();
        if self.computer_due().is_some_and(|due| due <= now) {
            let square = self.computers_move();
            self.play_legal_move(square, Actor::Computer);
        } else if self.countdown() == Some(0) {
            self.begin_next_game(Actor::Computer);
        }
    }

    /// Returns when something will next change by itself.
    pub fn next_wake(&self) -> Option<Duration> {
        let next_second = self.countdown().map(|_| self.pauses.next_second());
        let wakes = [self.pauses.refusal_changes_at(), self.computer_due(), next_second];
        wakes.into_iter().flatten().min()
    }

    /// Returns what has happened since the events were last taken.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        self.ledger.take_changes()
    }

    /// Returns the options in force, with the game and the opponent of the scene in view.
    pub fn options(&self) -> Options {
        let (game, opponent) = (self.board().variant(), self.scene().opponent());
        Options { game, opponent, ..self.ledger.options() }
    }

    pub fn host(&self) -> Host {
        self.host
    }

    pub fn wanted_language(&self) -> Language {
        self.options().language.unwrap_or(self.system_language)
    }

    /// Returns the language to show. While a newly chosen one is being fetched, the previous one stays.
    pub fn language(&self) -> Language {
        let wanted = self.wanted_language();
        if wanted.is_loaded() { wanted } else { self.loaded_language }
    }

    pub fn window_size(&self) -> Option<WindowSize> {
        self.ledger.saved().window
    }

    pub fn remember_window_size(&mut self, size: WindowSize) {
        self.ledger.record(Change::Window(size));
    }

    pub fn page(&self) -> PageName {
        self.scenes.page()
    }

    pub fn pauses(&self) -> Pauses {
        self.pauses
    }

    /// Returns the tally of the player's own games against the current opponent.
    pub fn tally(&self) -> &Tally {
        &self.ledger.saved().standings[self.scenes.own().pairing()].tally
    }

    pub fn score(&self) -> Score {
        self.linked().map_or(self.tally().score, LinkedMatch::score)
    }

    pub fn scene(&self) -> Scene<'_> {
        self.scenes.top()
    }

    /// Returns the match by link that is in play, also while its review is open.
    pub fn linked(&self) -> Option<&LinkedMatch> {
        self.scenes.linked().map(Linked::linked_match)
    }

    /// Returns the other matches by link that wait for this player or for an answer, the latest first.
    pub fn unsettled_links(&self) -> impl Iterator<Item = &LinkedMatch> {
        let in_play = self.linked().map(LinkedMatch::stamp);
        let links = self.ledger.saved().links.iter().rev();
        links.filter(move |linked| linked.is_unsettled() && Some(linked.stamp()) != in_play)
    }

    /// Returns the game in view.
    pub fn game(&self) -> &Game {
        self.scene().game()
    }

    pub fn game_to_review(&self) -> Option<&Game> {
        self.scene().game_to_review(self.ledger.saved())
    }

    pub fn board(&self) -> Position {
        self.game().board()
    }

    /// Tells whether a win for this side is a loss for everyone at this screen.
    pub fn is_a_loss(&self, winner: Player) -> bool {
        self.scene().persons_side() == Some(winner.opponent())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.scene().objection() == Some(Refusal::ComputersTurn)
    }

    /// Returns the mark of the person who is to move, if one is.
    pub fn person_to_move(&self) -> Option<Player> {
        let is_persons_turn = !self.game().is_over() && self.scene().objection().is_none();
        is_persons_turn.then_some(self.board().turn())
    }

    /// Returns the seconds left until the next game begins by itself, if it is going to.
    pub fn countdown(&self) -> Option<u64> {
        let is_wanted = self.options().is_on(Switch::AutoRestart);
        let is_running = is_wanted && self.is_watched() && self.scene().awaits_next_game();
        is_running.then(|| self.pauses.seconds_to_next_game())
    }

    /// Tells whether the player has the board in view. Nothing begins by itself where nobody would see it.
    fn is_watched(&self) -> bool {
        self.is_in_use && self.page().is_for_playing()
    }

    /// Returns when the computer is to move, if it waits only for its pause to end.
    fn computer_due(&self) -> Option<Duration> {
        let is_ready = self.is_watched() && self.is_computers_turn() && !self.is_thinking();
        is_ready.then(|| self.pauses.computer_moves_at())
    }
}
