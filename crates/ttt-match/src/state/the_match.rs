//! Commands and the time go in. Events, and changes to the record, come out.

use std::time::Duration;

use ttt_engine::{Board, Location, MoveError, Player};

use super::coach::{self, Lesson};
use super::command::{Command, PageName};
use super::event::{Event, Refusal};
use super::game::Game;
use super::hint::Hint;
use super::history::{History, Step};
use super::options::{Opponent, Options, Setting};
use super::pauses::Pauses;
use super::record::{ByOpponent, Change, Record, WindowSize};
use super::score::{Stamp, Tally};

/// A run of games. Times are measured from any fixed moment, such as the program's start.
#[derive(Clone, Debug)]
pub struct Match {
    record: Record,
    /// They lie over the record's options for this run.
    flags: Vec<Setting>,
    histories: ByOpponent<History>,
    page: PageName,
    pauses: Pauses,
    hint: Option<Hint>,
    events: Vec<Event>,
    changes: Vec<Change>,
    computers_luck: fastrand::Rng,
    /// Apart from the computer's, since two copies may be given the same seed.
    stamps: fastrand::Rng,
}

impl Match {
    pub fn new(record: Record, flags: Vec<Setting>, seed: u64, entropy: u64) -> Self {
        let resumed = |opponent| History::new(record.standings[opponent].game.clone());
        let mut new = Self {
            histories: ByOpponent::from_fn(resumed),
            record,
            flags,
            page: PageName::Game,
            pauses: Pauses::default(),
            hint: None,
            events: Vec::new(),
            changes: Vec::new(),
            computers_luck: fastrand::Rng::with_seed(seed),
            stamps: fastrand::Rng::with_seed(entropy),
        };
        new.conform_empty_board();
        new
    }

    /// Carries out a command at the time of the last [`Match::tick`].
    pub fn apply(&mut self, command: Command) {
        match (self.page, command) {
            (_, Command::Set(setting)) => self.set(setting),
            (_, Command::Toggle(switch)) => {
                self.set(Setting::Switch(switch, !self.options().is_on(switch)));
            }
            (open, Command::Open(page)) if page != open => self.turn_to(page, Event::Opened(page)),
            (PageName::ResetQuestion, Command::AnswerReset(true)) => self.reset_score(),
            (PageName::ResetQuestion, Command::AnswerReset(false)) => {
                self.turn_to(PageName::Play, Event::ScoreKept);
            }
            (PageName::Game, _) => self.apply_to_game(command),
            _ => {}
        }
    }

    fn apply_to_game(&mut self, command: Command) {
        match command {
            Command::Press(_) | Command::Continue if self.game().is_over() => self.leave_result(),
            Command::Play(square) | Command::Press(square) => self.play(square),
            Command::Undo => self.step(self.undo_step(), Event::Undone, Refusal::NothingToUndo),
            Command::Redo => self.step(self.redo_step(), Event::Redone, Refusal::NothingToRedo),
            Command::Hint => self.give_hint(),
            Command::NewGame => self.begin_next_game(),
            _ => {}
        }
    }

    /// Lets time pass: the computer moves, a flash ends, a countdown runs.
    pub fn tick(&mut self, now: Duration) {
        self.pauses.advance_to(now);
        if self.computer_due().is_some_and(|due| due <= now) {
            let square = self.opponent().choose(self.board(), &mut self.computers_luck);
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
        for opponent in Opponent::ALL {
            let game = &record.standings[opponent].game;
            if *game != self.record.standings[opponent].game {
                self.histories[opponent] = History::new(game.clone());
            }
        }
        self.record = record;
        self.conform_empty_board();
        if *self.game() != game {
            self.pauses.restart_after_other_copy();
            self.hint = None;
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
        self.flags.iter().copied().fold(self.record.options, Options::with)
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

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// What the coach, if it is on, has to say about a won game.
    pub fn lesson(&self) -> Option<Lesson> {
        self.options().coach.then(|| coach::lesson(self.game()))?
    }

    pub fn tally(&self) -> &Tally {
        &self.record.standings[self.opponent()].tally
    }

    pub fn game(&self) -> &Game {
        &self.histories[self.opponent()].game
    }

    pub fn board(&self) -> Board {
        self.game().board()
    }

    pub fn undo_step(&self) -> Option<Step> {
        self.histories[self.opponent()].undo_step(self.opponent())
    }

    pub fn redo_step(&self) -> Option<Step> {
        self.histories[self.opponent()].redo_step(self.opponent())
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.game().is_over() && self.computer() == Some(self.board().current_player())
    }

    /// The seconds left until the next game begins by itself.
    pub fn countdown(&self) -> Option<u64> {
        (self.options().auto_restart && self.page == PageName::Game && self.game().is_over())
            .then(|| self.pauses.seconds_left())
    }

    fn opponent(&self) -> Opponent {
        self.options().opponent
    }

    /// The side that the computer plays, if it plays.
    pub fn computer(&self) -> Option<Player> {
        self.game().computer(self.opponent())
    }

    fn history(&mut self) -> &mut History {
        let opponent = self.opponent();
        &mut self.histories[opponent]
    }

    /// Nothing is due behind another page, where nobody could see it happen.
    fn computer_due(&self) -> Option<Duration> {
        (self.page == PageName::Game && self.is_computers_turn())
            .then(|| self.pauses.computer_moves_at())
    }

    fn play(&mut self, square: Location) {
        match self.board().make_move(square) {
            _ if self.is_computers_turn() => self.refuse(Refusal::ComputersTurn),
            Ok(()) => {
                self.history().game.stamp = Stamp(self.stamps.u32(..));
                self.mark(square);
            }
            Err(MoveError::Taken) => self.refuse(Refusal::Taken(square)),
            Err(_) => self.refuse(Refusal::GameOver),
        }
    }

    fn mark(&mut self, square: Location) {
        let player = self.board().current_player();
        self.history().play(square);
        self.count_if_finished();
        self.game_changed(Event::Moved { player, square });
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.pauses.set_refusal(Some(refusal));
        self.events.push(Event::Refused(refusal));
    }

    fn step(&mut self, step: Option<Step>, done: Event, impossible: Refusal) {
        let Some(step) = step else { return self.refuse(impossible) };
        // Crossing a New game leaves both games as they are, and so the score.
        let within = matches!(step, Step::Within(_));
        if within && self.game().is_over() {
            self.change(Change::TakeBack(self.opponent(), self.game().stamp));
        }
        self.history().take(step);
        if within {
            self.count_if_finished();
        }
        self.game_changed(done);
    }

    fn give_hint(&mut self) {
        match Hint::for_board(self.board()) {
            _ if self.is_computers_turn() => self.refuse(Refusal::ComputersTurn),
            None => self.refuse(Refusal::GameOver),
            Some(hint) => {
                self.hint = Some(hint);
                self.pauses.set_refusal(None);
                self.events.push(Event::Hinted(hint));
            }
        }
    }

    fn leave_result(&mut self) {
        if self.pauses.result_was_seen() {
            self.begin_next_game();
        }
    }

    fn begin_next_game(&mut self) {
        let options = self.options();
        self.history().begin_next_game(options);
        self.game_changed(Event::GameBegun);
    }

    fn set(&mut self, setting: Setting) {
        self.flags.retain(|flag| !flag.is_same_option(setting));
        self.change(Change::Set(setting));
        self.conform_empty_board();
        if let Setting::First(_) | Setting::PlayAs(_) = setting {
            // The computer's opening is no loss to anyone.
            if self.game().undo_point(self.opponent()).is_none() {
                self.conform();
            }
            self.record_game();
        }
        self.turn_to(self.page, Event::Set(setting));
    }

    /// Only to the game in view, and unrecorded, so that a flag leaves no trace.
    fn conform_empty_board(&mut self) {
        if self.game().moves().is_empty() {
            self.conform();
        }
    }

    fn conform(&mut self) {
        let options = self.options();
        self.history().conform_to(options);
    }

    fn reset_score(&mut self) {
        let seen = self.tally().latest.clone();
        self.change(Change::Reset { opponent: self.opponent(), seen });
        // Undo and Redo must not bring a finished game back into the score.
        *self.history() = History::new(self.game().to_resume(self.options()));
        self.turn_to(PageName::Play, Event::ScoreReset);
    }

    fn count_if_finished(&mut self) {
        if let Some(game) = self.game().finished() {
            self.change(Change::Count(self.opponent(), game));
        }
    }

    fn game_changed(&mut self, event: Event) {
        self.record_game();
        self.turn_to(PageName::Game, event);
    }

    fn record_game(&mut self) {
        let game = self.game().to_resume(self.options());
        if game != self.record.standings[self.opponent()].game {
            self.change(Change::Game(self.opponent(), game));
        }
    }

    fn change(&mut self, change: Change) {
        self.record.apply(&change);
        self.changes.push(change);
    }

    /// Something new is in view: pauses start again, and remarks on the old view go.
    fn turn_to(&mut self, page: PageName, event: Event) {
        (self.page, self.hint) = (page, None);
        self.pauses.restart();
        self.events.push(event);
    }
}
