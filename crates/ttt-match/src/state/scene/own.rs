//! The player's own games (not by link), one for each variant and opponent. Only these go into the saved scores.

use ttt_games::Square;

use crate::state::history::{History, HistoryStep};
use crate::state::ledger::Ledger;
use crate::state::{
    Actor, ByPairing, Change, Command, Event, Game, Opponent, Options, Pairing, Refusal, Reply,
    Rung, SavedMatch, Stamp,
};

pub struct Own {
    histories: ByPairing<History>,
    /// The options in force, which choose the game in view.
    options: Options,
}

impl Own {
    pub fn new(ledger: &Ledger) -> Self {
        let resumed = |pairing| History::new(ledger.saved().standings[pairing].game.clone());
        let mut own = Self { histories: ByPairing::from_fn(resumed), options: ledger.options() };
        own.follow_options(ledger);
        own
    }

    pub fn game(&self) -> &Game {
        &self.history().game
    }

    pub fn opponent(&self) -> Opponent {
        self.options.opponent
    }

    pub fn pairing(&self) -> Pairing {
        Pairing { game: self.options.game, opponent: self.options.opponent }
    }

    pub fn undo_step(&self) -> Option<HistoryStep> {
        self.history().undo_step(self.opponent())
    }

    pub fn redo_step(&self) -> Option<HistoryStep> {
        self.history().redo_step(self.opponent())
    }

    pub fn apply(&mut self, command: Command, ledger: &mut Ledger) -> Reply {
        let event = match command {
            Command::Undo => {
                self.take_step(self.undo_step().ok_or(Refusal::NothingToUndo)?, ledger);
                Event::Undone
            }
            Command::Redo => {
                self.take_step(self.redo_step().ok_or(Refusal::NothingToRedo)?, ledger);
                Event::Redone
            }
            _ => return Ok(None),
        };
        Ok(Some(event))
    }

    pub fn play(&mut self, square: Square, by: Actor, ledger: &mut Ledger) {
        if by == Actor::Person {
            self.history_mut().game.stamp = Stamp(ledger.random_number());
        }
        self.history_mut().play(square);
        self.count_if_finished(ledger);
        self.save(ledger);
    }

    pub fn begin_next_game(&mut self, ledger: &mut Ledger) {
        let options = self.options;
        self.history_mut().begin_next_game(options);
        self.save(ledger);
    }

    /// Turns to the game that the options choose. Unless a person has moved in it, it also takes its sides and
    /// first player from them. Nothing is saved, so that a command-line flag leaves no trace.
    pub fn follow_options(&mut self, ledger: &Ledger) {
        self.options = ledger.options();
        if !self.game().has_persons_move(self.opponent()) {
            self.conform_to_options();
        }
    }

    /// After the player has chosen a side or who begins, restarts a game that does not fit the choice, unless a
    /// person's move is on the board. Unlike in [`Self::follow_options`], a move that is undone does not count.
    pub fn follow_choice_of_sides(&mut self, ledger: &mut Ledger) {
        if self.game().undo_point(self.opponent()).is_none() {
            self.conform_to_options();
        }
        self.save(ledger);
    }

    pub fn reset_score(&mut self, ledger: &mut Ledger) {
        let seen = ledger.saved().standings[self.pairing()].tally.latest.clone();
        ledger.record(Change::Reset { pairing: self.pairing(), seen });
        // Undo and Redo must not bring a finished game back into the score.
        *self.history_mut() = History::new(self.game().to_resume(self.options));
    }

    /// Takes up the games that another copy has changed since `before`.
    pub fn catch_up(&mut self, before: &SavedMatch, ledger: &Ledger) {
        for pairing in Pairing::all() {
            let game = &ledger.saved().standings[pairing].game;
            if *game != before.standings[pairing].game {
                self.histories[pairing] = History::new(game.clone());
            }
        }
        self.follow_options(ledger);
    }

    fn take_step(&mut self, step: HistoryStep, ledger: &mut Ledger) {
        // Undoing or redoing a New game changes neither game, so the score stays as it is.
        let is_within_game = matches!(step, HistoryStep::Within(_));
        if is_within_game && self.game().is_over() {
            ledger.record(Change::TakeBack(self.pairing(), self.game().stamp));
        }
        self.history_mut().take(step);
        if is_within_game {
            self.count_if_finished(ledger);
        }
        self.save(ledger);
    }

    fn count_if_finished(&self, ledger: &mut Ledger) {
        if let Some(result) = self.game().finished() {
            ledger.record(Change::AddToScore(self.pairing(), result));
            // The game is kept for a review. Rival's level (its rung) is not stored with it, so it is reset here too.
            let mut game = self.game().clone();
            game.rung = Rung::LOWEST;
            ledger.record(Change::KeepFinished(self.pairing(), game));
        }
    }

    fn save(&self, ledger: &mut Ledger) {
        let game = self.game().to_resume(self.options);
        if game != ledger.saved().standings[self.pairing()].game {
            ledger.record(Change::Game(self.pairing(), game));
        }
    }

    fn conform_to_options(&mut self) {
        let options = self.options;
        self.history_mut().restart_if_options_differ(options);
    }

    fn history(&self) -> &History {
        &self.histories[self.pairing()]
    }

    fn history_mut(&mut self) -> &mut History {
        let pairing = self.pairing();
        &mut self.histories[pairing]
    }
}
