//! What each command does.

use ttt_games::Square;

use super::{HintWish, Match};
use crate::state::history::{History, Step};
use crate::state::{
    Actor, Change, Command, Event, LinkStage, LinkedGame, PageName, Refusal, ResetAnswer, Setting,
    Switch,
};

impl Match {
    /// Carries out a command at the time of the last [`Match::tick`].
    pub fn apply(&mut self, command: Command) {
        match (self.page, command) {
            (PageName::Play, Command::Set(Setting::Game(variant))) if self.linked.is_some() => {
                if variant != self.options().game {
                    self.turn_to_link_of(variant);
                }
                self.turn_to(PageName::Play, Event::Set(Setting::Game(variant)));
            }
            (_, Command::Set(setting)) => self.set(setting),
            (_, Command::Toggle(switch)) => {
                self.set(Setting::Switch(switch, !self.options().is_on(switch)));
            }
            (_, Command::Open(page)) => self.open(page),
            (PageName::Game | PageName::TryAgain, Command::Back | Command::DropPick)
                if self.picked.is_some() =>
            {
                self.drop_pick();
            }
            (page, Command::Back) => self.open(page.beneath().unwrap_or(page)),
            (_, Command::LeaveLink) => self.leave_link(),
            (PageName::ResetQuestion, Command::AnswerReset(answer)) => self.answer_reset(answer),
            (PageName::Play, Command::PlayByLink)
                if self.linked.is_none() && self.host.can_share() =>
            {
                self.turn_to_link_of(self.options().game);
                self.turn_to(PageName::Play, Event::LinkOpened);
            }
            (PageName::Play, Command::NewGame) if self.linked.is_some() => {
                self.begin_by_link(self.options().game);
                self.turn_to(PageName::Game, Event::GameBegun(Actor::Person));
            }
            (PageName::Review | PageName::TryAgain, Command::NewGame) => {
                self.show(PageName::Game);
                self.apply(command);
            }
            (PageName::Review, _) => self.apply_to_review(command),
            (PageName::TryAgain, _) => self.apply_to_game(command),
            (PageName::Game, _) => match self.linked.clone() {
                Some(linked) => self.apply_to_linked(linked, command),
                None => self.apply_to_game(command),
            },
            _ => {}
        }
    }

    fn open(&mut self, page: PageName) {
        match page {
            _ if page == self.page => {}
            PageName::Review => self.open_review(),
            PageName::TryAgain => self.try_again(),
            _ => self.turn_to(page, Event::Opened(page)),
        }
    }

    fn apply_to_game(&mut self, command: Command) {
        let shows_result = self.page == PageName::Game && self.game().is_over();
        match command {
            Command::Press(_) | Command::Continue if shows_result => self.leave_result(),
            Command::Play(square) | Command::Press(square) => self.play(square),
            Command::Type(symbol) => self.type_symbol(symbol),
            Command::Undo => self.step(self.undo_step(), Event::Undone, Refusal::NothingToUndo),
            Command::Redo => self.step(self.redo_step(), Event::Redone, Refusal::NothingToRedo),
            Command::Hint => self.give_hint(),
            Command::FollowHint => self.follow_hint(),
            Command::NewGame => self.begin_next_game(Actor::Person),
            _ => {}
        }
    }

    /// Why the move is somebody else's, if it is.
    pub(super) fn not_a_persons_turn(&self) -> Option<Refusal> {
        match self.linked_in_play().map(LinkedGame::stage) {
            Some(LinkStage::ToBeSent) if self.game().moves().is_empty() => {
                Some(Refusal::FriendsTurn)
            }
            Some(LinkStage::ToBeSent) => Some(Refusal::AlreadyMoved),
            Some(LinkStage::Waiting) => Some(Refusal::FriendsTurn),
            _ => self.is_computers_turn().then_some(Refusal::ComputersTurn),
        }
    }

    pub(super) fn play(&mut self, square: Square) {
        if let Some(refusal) = self.not_a_persons_turn() {
            self.refuse(refusal);
        } else if self.board().squares().all(|known| known != square) {
            self.refuse(Refusal::NoSuchSquare);
        } else if let Some(illegal) = self.board().objection(square) {
            self.refuse(Refusal::Illegal(square, illegal));
        } else {
            if self.is_own_game_in_play() {
                self.history_mut().game.stamp = self.new_stamp();
            }
            self.mark(square, Actor::Person);
        }
    }

    pub(super) fn mark(&mut self, square: Square, by: Actor) {
        let player = self.board().turn();
        if self.linked_in_play().is_some() {
            self.mark_linked(square);
        } else {
            self.history_mut().play(square);
        }
        self.count_if_finished();
        self.game_changed(Event::Moved { player, square, by });
        if self.attempt().is_some_and(|attempt| attempt.length() == 1) {
            self.events.push(Event::AttemptJudged);
        }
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
        if within && self.game().is_over() && self.is_own_game_in_play() {
            self.change(Change::TakeBack(self.pairing(), self.game().stamp));
        }
        self.history_mut().take(step);
        if within {
            self.count_if_finished();
        }
        self.game_changed(done);
    }

    fn leave_result(&mut self) {
        if self.pauses.result_was_seen() {
            self.begin_next_game(Actor::Person);
        }
    }

    pub(super) fn begin_next_game(&mut self, by: Actor) {
        let options = self.options();
        self.history_mut().begin_next_game(options);
        self.seed = fastrand::Rng::with_seed(self.seed).u64(..);
        self.analysis = None;
        self.game_changed(Event::GameBegun(by));
    }

    fn set(&mut self, setting: Setting) {
        self.flags.retain(|flag| !flag.is_same_option(setting));
        self.change(Change::Set(setting));
        // Its key works in the middle of a turn, which must go on as it was.
        if let Setting::Switch(Switch::Sound, _) = setting {
            return self.events.push(Event::Set(setting));
        }
        match setting {
            Setting::Switch(..) | Setting::Theme(_) | Setting::Language(_) => {}
            // The review is of a game that is no longer the one chosen.
            _ if self.review().is_some() => self.show(PageName::Game),
            Setting::Opponent(_) => self.drop_link(),
            _ => {}
        }
        self.conform_unplayed_game();
        if let (Setting::First(_) | Setting::PlayAs(_), None) = (setting, &self.linked) {
            // The player can see that only the computer's opening or undone moves would go.
            if self.game().undo_point(self.opponent()).is_none() {
                self.conform();
            }
            self.save_game();
        }
        self.turn_to(self.page, Event::Set(setting));
    }

    fn answer_reset(&mut self, answer: ResetAnswer) {
        if answer == ResetAnswer::Keep || !self.is_own_game_in_play() {
            return self.turn_to(PageName::Play, Event::ScoreKept);
        }
        let seen = self.tally().latest.clone();
        self.change(Change::Reset { pairing: self.pairing(), seen });
        // Undo and Redo must not bring a finished game back into the score.
        *self.history_mut() = History::new(self.game().to_resume(self.options()));
        self.turn_to(PageName::Play, Event::ScoreReset);
    }

    fn count_if_finished(&mut self) {
        if let Some(game) = self.game().finished().filter(|_| self.is_own_game_in_play()) {
            self.change(Change::Count(self.pairing(), game));
        }
    }

    fn game_changed(&mut self, event: Event) {
        if self.is_own_game_in_play() {
            self.save_game();
        }
        self.turn_to(self.page, event);
    }

    fn save_game(&mut self) {
        let game = self.game().to_resume(self.options());
        if game != self.saved.standings[self.pairing()].game {
            self.change(Change::Game(self.pairing(), game));
        }
    }

    /// Something new is in view: pauses start again, and remarks on the old view go.
    pub(super) fn turn_to(&mut self, page: PageName, event: Event) {
        self.show(page);
        self.clear_remarks();
        self.pauses.restart();
        self.events.push(event);
        self.begin_thinking();
    }

    fn show(&mut self, page: PageName) {
        self.page = page;
        if page != PageName::TryAgain {
            self.attempt = None;
        }
    }

    pub(super) fn clear_remarks(&mut self) {
        self.hint = HintWish::None;
        self.picked = None;
        self.pauses.set_refusal(None);
    }
}
