//! The match itself: commands and the time go in, and its state changes.

use std::time::Duration;

use ttt_engine::{Board, Location, MoveError};

use crate::game::Game;
use crate::hint::Hint;
use crate::options::Options;
use crate::table::{Score, Table};
use crate::{Command, NextGame, Opponent, Saved, Setting, words};

const COMPUTER_PAUSE: Duration = Duration::from_millis(400);
/// Long enough that the second half of a double click cannot skip a result.
const RESULT_PAUSE: Duration = Duration::from_millis(500);
const COUNTDOWN_SECONDS: u64 = 3;
const FLASH: Duration = Duration::from_millis(400);
const REFUSAL_SHOWN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Game,
    Options,
    ResetQuestion,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    Taken(Location),
    GameOver,
    ComputersTurn,
}

impl Refusal {
    pub fn text(self) -> &'static str {
        match self {
            Self::Taken(_) => "That square is taken. Pick an empty one.",
            Self::GameOver => "The game is over. Start a new one, or undo.",
            Self::ComputersTurn => "It is the computer's turn.",
        }
    }
}

/// A run of games. Times are measured from any fixed moment, such as the program's start.
#[derive(Clone, Debug)]
pub struct Match {
    /// The options in force: the saved ones, and this run's flags over them.
    pub(crate) options: Options,
    saved: Saved,
    pub(crate) screen: Screen,
    now: Duration,
    /// When the position came into view. Every pause is measured from here, so none outlives it.
    since: Duration,
    refusal: Option<(Refusal, Duration)>,
    pub(crate) hint: Option<Hint>,
    pub(crate) notice: Option<String>,
    /// The latest thing that happened, and how many things have.
    pub(crate) news: (String, u32),
    rng: fastrand::Rng,
}

impl Match {
    /// Takes up a saved match at time zero. `flags` hold for this run and are not saved.
    pub fn new(saved: Saved, flags: &[Setting], seed: u64) -> Self {
        let mut new = Self {
            options: flags.iter().copied().fold(saved.options, Options::with),
            saved,
            screen: Screen::Game,
            now: Duration::ZERO,
            since: Duration::ZERO,
            refusal: None,
            hint: None,
            notice: None,
            news: (String::new(), 0),
            rng: fastrand::Rng::with_seed(seed),
        };
        new.apply_first_move();
        new
    }

    /// Carries out a command, after whatever was due by `now`.
    pub fn apply(&mut self, command: Command, now: Duration) {
        self.tick(now);
        match (self.screen, command) {
            (_, Command::Set(setting)) => self.set(setting),
            (Screen::Game, Command::Press(_) | Command::Continue) if self.game().is_over() => {
                self.leave_result();
            }
            (Screen::Game, Command::Play(square) | Command::Press(square)) => self.play(square),
            (Screen::Game, Command::Undo) => {
                self.step(self.undo_point(), "Undone.", "Nothing to undo.")
            }
            (Screen::Game, Command::Redo) => {
                self.step(self.redo_point(), "Redone.", "Nothing to redo.")
            }
            (Screen::Game, Command::Hint) => self.give_hint(),
            (Screen::Game, Command::NewGame) => self.new_game(),
            (Screen::Game, Command::OpenOptions) => self.show(Screen::Options, "Options."),
            (Screen::Options | Screen::ResetQuestion, Command::CloseOptions) => {
                self.show(Screen::Game, "Back to the game.");
            }
            (Screen::Options, Command::AskReset) => {
                self.show(Screen::ResetQuestion, &self.reset_question());
            }
            (Screen::ResetQuestion, Command::AnswerReset(true)) => self.reset_score(),
            (Screen::ResetQuestion, Command::AnswerReset(false)) => {
                self.show(Screen::Options, "The score is kept.");
            }
            _ => {}
        }
    }

    /// Lets time pass: the computer moves, a flash ends, a countdown runs.
    pub fn tick(&mut self, now: Duration) {
        self.now = self.now.max(now);
        if self.computer_due().is_some_and(|due| due <= self.now) {
            let choices = self.options.opponent.choices(self.board());
            // A byte, not a usize, so that a seed picks alike on every platform.
            let pick = self.rng.u8(..choices.len() as u8);
            self.mark(choices[usize::from(pick)]);
        } else if self.countdown() == Some(0) {
            self.begin_next_game();
        }
    }

    /// When the view will next change by itself. `None` means that there is nothing to wake for.
    pub fn next_wake(&self) -> Option<Duration> {
        let next_second = |left| self.since + Duration::from_secs(COUNTDOWN_SECONDS + 1 - left);
        let refusal_ends =
            self.refusal.into_iter().flat_map(|(_, at)| [at + FLASH, at + REFUSAL_SHOWN]);
        (refusal_ends.filter(|&end| end > self.now))
            .chain(self.computer_due())
            .chain(self.countdown().map(next_second))
            .min()
    }

    /// Shows a message about saving, until the player next changes the board.
    pub fn notify(&mut self, notice: String) {
        self.tell(&notice);
        self.notice = Some(notice);
    }

    /// What should be there at the next start.
    pub fn saved(&self) -> Saved {
        let mut saved = self.saved.clone();
        saved.tables.iter_mut().for_each(|table| table.put_away_finished_game(self.options.first));
        saved
    }

    pub(crate) fn table(&self) -> &Table {
        &self.saved.tables[self.options.opponent as usize]
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.saved.tables[self.options.opponent as usize]
    }

    pub(crate) fn game(&self) -> &Game {
        &self.table().game
    }

    pub(crate) fn board(&self) -> Board {
        self.game().board()
    }

    pub(crate) fn undo_point(&self) -> Option<usize> {
        self.game().undo_point(self.options.opponent.computer())
    }

    pub(crate) fn redo_point(&self) -> Option<usize> {
        self.game().redo_point(self.options.opponent.computer())
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        !self.game().is_over()
            && self.options.opponent.computer() == Some(self.board().current_player())
    }

    /// Nothing is due behind the Options page, where nobody could see it happen.
    fn computer_due(&self) -> Option<Duration> {
        (self.screen == Screen::Game && self.is_computers_turn())
            .then(|| self.since + COMPUTER_PAUSE)
    }

    /// The seconds left until the next game begins by itself.
    pub(crate) fn countdown(&self) -> Option<u64> {
        let automatic = self.options.next_game == NextGame::Automatic;
        (automatic && self.screen == Screen::Game && self.game().is_over())
            .then(|| COUNTDOWN_SECONDS.saturating_sub((self.now - self.since).as_secs()))
    }

    pub(crate) fn refusal(&self) -> Option<Refusal> {
        self.refusal.filter(|&(_, at)| self.now < at + REFUSAL_SHOWN).map(|(refusal, _)| refusal)
    }

    pub(crate) fn flashing(&self) -> Option<Location> {
        match self.refusal {
            Some((Refusal::Taken(square), at)) if self.now < at + FLASH => Some(square),
            _ => None,
        }
    }

    pub(crate) fn reset_question(&self) -> String {
        let against = match self.options.opponent {
            Opponent::Friend => "a friend",
            level => level.label(),
        };
        format!("Reset the score against {against} ({})?", self.table().score())
    }

    fn play(&mut self, square: Location) {
        match self.board().make_move(square) {
            _ if self.is_computers_turn() => self.refuse(Refusal::ComputersTurn),
            Ok(()) => {
                self.notice = None;
                self.mark(square);
            }
            Err(MoveError::Taken) => self.refuse(Refusal::Taken(square)),
            Err(_) => self.refuse(Refusal::GameOver),
        }
    }

    fn mark(&mut self, square: Location) {
        let player = self.board().current_player();
        self.table_mut().game.play(square).expect("the caller chose a legal move");
        self.show(Screen::Game, &format!("{player} played {}.", words::square_in_sentence(square)));
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some((refusal, self.now));
        self.tell(refusal.text());
    }

    fn step(&mut self, point: Option<usize>, done: &str, impossible: &str) {
        let Some(point) = point else { return self.tell(impossible) };
        self.notice = None;
        self.table_mut().game.go_to(point);
        self.show(Screen::Game, done);
    }

    fn give_hint(&mut self) {
        match Hint::for_board(self.board()) {
            _ if self.is_computers_turn() => self.refuse(Refusal::ComputersTurn),
            None => self.refuse(Refusal::GameOver),
            Some(hint) => {
                (self.hint, self.refusal) = (Some(hint), None);
                self.tell(&hint.to_string());
            }
        }
    }

    fn leave_result(&mut self) {
        if self.now >= self.since + RESULT_PAUSE {
            self.new_game();
        }
    }

    fn new_game(&mut self) {
        self.notice = None;
        self.begin_next_game();
    }

    fn begin_next_game(&mut self) {
        let rule = self.options.first;
        self.table_mut().begin_next_game(rule);
        self.show(Screen::Game, "New game.");
    }

    fn set(&mut self, setting: Setting) {
        self.options = self.options.with(setting);
        self.saved.options = self.saved.options.with(setting);
        if let Setting::First(_) | Setting::Opponent(_) = setting {
            self.apply_first_move();
        }
        let (option, value) = setting.labels();
        let screen = if self.screen == Screen::Game { Screen::Game } else { Screen::Options };
        self.show(screen, &format!("{option}: {value}."));
    }

    /// Only to the game in view, so that a flag leaves no trace on the others.
    fn apply_first_move(&mut self) {
        let rule = self.options.first;
        self.table_mut().apply_first_move(rule);
    }

    fn reset_score(&mut self) {
        let rule = self.options.first;
        // A finished game left on the board would still count.
        self.table_mut().put_away_finished_game(rule);
        self.table_mut().earlier = Score::default();
        self.show(Screen::Options, "The score is reset.");
    }

    /// Something new is in view: pauses start again, and remarks on the old view go.
    fn show(&mut self, screen: Screen, news: &str) {
        (self.screen, self.since, self.refusal, self.hint) = (screen, self.now, None, None);
        self.tell(news);
    }

    fn tell(&mut self, news: &str) {
        self.news = (news.into(), self.news.1.wrapping_add(1));
    }
}
