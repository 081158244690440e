//! What each command does.

use ttt_games::Square;

use super::Match;
use crate::state::history::{History, Step};
use crate::state::{
    Actor, Change, Command, Event, PageName, Refusal, ResetAnswer, Setting, Stamp, Switch,
};

impl Match {
    /// Carries out a command at the time of the last [`Match::tick`].
    pub fn apply(&mut self, command: Command) {
        if let Command::LeaveLink | Command::Open(PageName::Play) = command {
            self.leave_link();
        }
        match (self.page, command) {
            (_, Command::Set(setting)) => self.set(setting),
            (_, Command::Toggle(switch)) => {
                self.set(Setting::Switch(switch, !self.options().is_on(switch)));
            }
            (open, Command::Open(page)) if page != open => self.turn_to(page, Event::Opened(page)),
            (PageName::ResetQuestion, Command::AnswerReset(ResetAnswer::Reset)) => {
                self.reset_score()
            }
            (PageName::ResetQuestion, Command::AnswerReset(ResetAnswer::Keep)) => {
                self.turn_to(PageName::Play, Event::ScoreKept);
            }
            (PageName::Game, _) => self.apply_to_game(command),
            _ => {}
        }
    }

    fn apply_to_game(&mut self, command: Command) {
        match command {
            // A stray tap must not wipe a last move that has yet to be sent.
            Command::Press(_) | Command::Continue if self.game().is_over() && !self.is_linked() => {
                self.leave_result()
            }
            Command::Play(square) | Command::Press(square) => self.play(square),
            Command::Type(symbol) => self.type_symbol(symbol),
            Command::Undo => self.step(self.undo_step(), Event::Undone, Refusal::NothingToUndo),
            Command::Redo => self.step(self.redo_step(), Event::Redone, Refusal::NothingToRedo),
            Command::Hint => self.give_hint(),
            Command::NewGame => self.begin_next_game(Actor::Person),
            Command::Share if self.host.can_share() => self.events.push(Event::Shared),
            _ => {}
        }
    }

    pub(super) fn play(&mut self, square: Square) {
        if self.is_computers_turn() {
            self.refuse(Refusal::ComputersTurn);
        } else if self.board().squares().all(|known| known != square) {
            self.refuse(Refusal::NoSuchSquare);
        } else if let Some(illegal) = self.board().objection(square) {
            self.refuse(Refusal::Illegal(square, illegal));
        } else {
            self.history_mut().game.stamp = Stamp(self.stamps.u32(..));
            self.mark(square, Actor::Person);
        }
    }

    pub(super) fn mark(&mut self, square: Square, by: Actor) {
        let player = self.board().turn();
        self.history_mut().play(square);
        self.count_if_finished();
        self.game_changed(Event::Moved { player, square, by });
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.picked = None;
        self.pauses.set_refusal(Some(refusal));
        self.events.push(Event::Refused(refusal));
    }

    fn step(&mut self, step: Option<Step>, done: Event, impossible: Refusal) {
        let Some(step) = step else { return self.refuse(impossible) };
        // Crossing a New game leaves both games as they are, and so the score.
        let within = matches!(step, Step::Within(_));
        if within && self.game().is_over() {
            self.change(Change::TakeBack(self.pairing(), self.game().stamp));
        }
        self.history_mut().take(step);
        if within {
            self.count_if_finished();
        }
        self.game_changed(done);
    }

    fn give_hint(&mut self) {
        if self.is_computers_turn() {
            self.refuse(Refusal::ComputersTurn);
        } else if self.game().is_over() {
            self.refuse(Refusal::GameOver);
        } else {
            self.clear_remarks();
            self.wants_hint = true;
            self.tell_hint_if_ready();
        }
    }

    fn leave_result(&mut self) {
        if self.pauses.result_was_seen() {
            self.begin_next_game(Actor::Person);
        }
    }

    pub(super) fn begin_next_game(&mut self, by: Actor) {
        let options = self.options();
        self.history_mut().begin_next_game(options);
        if let Some(linked) = &mut self.linked {
            linked.received.clear();
        }
        self.seed = fastrand::Rng::with_seed(self.seed).u64(..);
        self.thought = None;
        self.game_changed(Event::GameBegun(by));
    }

    fn set(&mut self, setting: Setting) {
        self.flags.retain(|flag| !flag.is_same_option(setting));
        self.change(Change::Set(setting));
        // Its key works in the middle of a turn, which must go on as it was.
        if let Setting::Switch(Switch::Sound, _) = setting {
            return self.events.push(Event::Set(setting));
        }
        self.conform_unplayed_game();
        if let Setting::First(_) | Setting::PlayAs(_) = setting {
            // The player can see that only the computer's opening or undone moves would go.
            if self.game().undo_point(self.opponent()).is_none() {
                self.conform();
            }
            self.save_game();
        }
        self.turn_to(self.page, Event::Set(setting));
    }

    fn reset_score(&mut self) {
        let seen = self.tally().latest.clone();
        self.change(Change::Reset { pairing: self.pairing(), seen });
        // Undo and Redo must not bring a finished game back into the score.
        *self.history_mut() = History::new(self.game().to_resume(self.options()));
        self.turn_to(PageName::Play, Event::ScoreReset);
    }

    fn count_if_finished(&mut self) {
        if let Some(game) = self.game().finished() {
            self.change(Change::Count(self.pairing(), game));
        }
    }

    fn game_changed(&mut self, event: Event) {
        self.save_game();
        self.turn_to(PageName::Game, event);
    }

    fn save_game(&mut self) {
        let game = self.game().to_resume(self.options());
        if game != self.saved.standings[self.pairing()].game {
            self.change(Change::Game(self.pairing(), game));
        }
    }

    /// Something new is in view: pauses start again, and remarks on the old view go.
    pub(super) fn turn_to(&mut self, page: PageName, event: Event) {
        self.page = page;
        self.clear_remarks();
        self.pauses.restart();
        self.events.push(event);
    }

    pub(super) fn clear_remarks(&mut self) {
        self.wants_hint = false;
        self.picked = None;
        self.pauses.set_refusal(None);
    }
}
