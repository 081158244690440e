//! Takes the commands that are about the whole match, and passes the others to the top scene.

use ttt_games::{Square, Variant};

use super::{Match, Turn};
use crate::state::scene::{Reviewing, Scene};
use crate::state::{
    Actor, Command, Event, FormPage, Link, Linked, PageName, Refusal, ResetAnswer, Setting, Switch,
};

impl Match {
    /// Carries out a command at the time of the last [`Match::tick`].
    pub fn apply(&mut self, command: Command) {
        let is_by_link = self.linked().is_some();
        match (self.page(), command) {
            (PageName::Play, Command::Set(Setting::Game(variant))) if is_by_link => {
                if variant != self.options().game {
                    self.begin_by_link(variant);
                }
                self.show(Event::Set(Setting::Game(variant)));
            }
            (PageName::Play, Command::PlayByLink) if self.host.can_share() => {
                self.begin_by_link(self.options().game);
                self.show(Event::LinkOpened);
            }
            (PageName::Play, Command::ResumeLink(stamp)) => {
                if let Some(linked) = Linked::resume(stamp, &mut self.ledger) {
                    self.turn_to_match(Some(linked), Event::LinkOpened);
                }
            }
            (PageName::Play, Command::NewGame) if is_by_link => {
                let linked = Linked::begin(self.options().game, &mut self.ledger);
                self.turn_to_match(Some(linked), Event::GameBegun(Actor::Person));
            }
            (PageName::ResetQuestion, Command::AnswerReset(answer)) => self.answer_reset(answer),
            (PageName::Review | PageName::TryAgain, Command::NewGame) => {
                self.scenes.uncover();
                self.apply(command);
            }
            (PageName::TryAgain, Command::TryEarlierMistake) => self.try_earlier_mistake(),
            (_, Command::Set(setting)) => self.set(setting),
            (_, Command::Toggle(switch)) => {
                self.set(Setting::Switch(switch, !self.options().is_on(switch)));
            }
            (_, Command::Open(page)) => self.open(page),
            (_, Command::Back | Command::DropPick) if self.picked().is_some() => self.drop_pick(),
            (page, Command::Back) => self.open(page.beneath().unwrap_or(page)),
            (_, Command::LeaveLink) => self.leave_link(),
            (PageName::Game | PageName::TryAgain, _) => self.apply_to_board(command),
            _ => self.apply_to_scene(command),
        }
    }

    /// Takes the commands for moves and hints, which are the same in every scene in which people play.
    fn apply_to_board(&mut self, command: Command) {
        let shows_result = matches!(self.scene(), Scene::Own(own) if own.game().is_over());
        match command {
            Command::Press(_) | Command::Continue if shows_result => {
                if self.pauses.result_was_seen() {
                    self.begin_next_game(Actor::Person);
                }
            }
            Command::NewGame if matches!(self.scene(), Scene::Own(_)) => {
                self.begin_next_game(Actor::Person);
            }
            Command::Play(square) | Command::Press(square) => self.play(square),
            Command::Type(symbol) => self.type_symbol(symbol),
            Command::Hint => self.give_hint(),
            Command::FollowHint => self.follow_hint(),
            _ => self.apply_to_scene(command),
        }
    }

    fn apply_to_scene(&mut self, command: Command) {
        match self.scenes.apply(command, &mut self.ledger, &mut self.tutor) {
            // Nothing has changed until the link has been handed on.
            Ok(Some(Event::SendAsked)) => self.events.push(Event::SendAsked),
            Ok(Some(event)) => self.show(event),
            Ok(None) => {}
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// Returns why the move is somebody else's, if it is.
    pub(super) fn not_a_persons_turn(&self) -> Option<Refusal> {
        match self.scene() {
            Scene::Linked(linked) => linked.objection(),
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
            self.mark(square, Actor::Person);
        }
    }

    pub(super) fn mark(&mut self, square: Square, by: Actor) {
        let player = self.board().turn();
        self.scenes.mark(square, by, &mut self.ledger);
        self.show(Event::Moved { player, square, by });
        if by == Actor::Person && self.tutor.tried().is_some() {
            self.events.push(Event::AttemptJudged);
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.turn.picked = None;
        self.pauses.set_refusal(Some(refusal));
        self.events.push(Event::Refused(refusal));
    }

    pub(super) fn begin_next_game(&mut self, by: Actor) {
        self.scenes.own_mut().begin_next_game(&mut self.ledger);
        self.thinker.begin_next_game();
        self.tutor.forget_if_full();
        self.show(Event::GameBegun(by));
    }

    fn set(&mut self, setting: Setting) {
        self.ledger.set(setting);
        self.scenes.own_mut().follow_options(&self.ledger);
        match setting {
            // The key for sound works in the middle of a turn, which must go on as it was.
            Setting::Switch(Switch::Sound, _) => return self.events.push(Event::Set(setting)),
            Setting::Switch(..) | Setting::Theme(_) | Setting::Language(_) => {}
            // The review is of a game that is no longer the one chosen.
            _ if !self.scene().is_scored() => drop(self.scenes.uncover()),
            Setting::Opponent(_) => self.scenes.play_by_link(None),
            Setting::Game(_) | Setting::First(_) | Setting::PlayAs(_) => {}
        }
        if matches!(setting, Setting::First(_) | Setting::PlayAs(_)) {
            self.scenes.own_mut().follow_choice_of_sides(&mut self.ledger);
        }
        self.show(Event::Set(setting));
    }

    fn answer_reset(&mut self, answer: ResetAnswer) {
        let resets = answer == ResetAnswer::Reset && self.linked().is_none();
        if resets {
            self.scenes.own_mut().reset_score(&mut self.ledger);
        }
        self.scenes.open_form(FormPage::Play);
        self.show(if resets { Event::ScoreReset } else { Event::ScoreKept });
    }

    fn open(&mut self, page: PageName) {
        match page {
            _ if page == self.page() => {}
            PageName::Review => self.open_review(),
            PageName::TryAgain => {
                if self.page() == PageName::Game {
                    self.open_review();
                }
                if self.scenes.open_attempt() {
                    self.show(Event::Opened(page));
                }
            }
            _ => {
                self.scenes.uncover();
                if let Some(form) = FormPage::named(page) {
                    self.scenes.open_form(form);
                }
                self.show(Event::Opened(page));
            }
        }
    }

    fn open_review(&mut self) {
        let is_under_attempt = self.page() == PageName::TryAgain;
        let review = if is_under_attempt {
            self.scenes.uncover()
        } else {
            let opponent = self.scene().opponent();
            self.game_to_review().and_then(|game| Reviewing::new(game, opponent))
        };
        let Some(review) = review else { return self.refuse(Refusal::NothingToReview) };
        self.scenes.open_review(review);
        self.show(Event::Opened(PageName::Review));
    }

    fn try_earlier_mistake(&mut self) {
        let Scene::Attempt(attempt) = self.scene() else { return };
        let Some(index) = attempt.earlier_mistake(&self.tutor) else { return };
        if let Some(mut review) = self.scenes.uncover() {
            review.show(index);
            self.scenes.open_review(review);
            self.open(PageName::TryAgain);
        }
    }

    pub fn open_link(&mut self, link: Link) {
        let linked = Linked::open(link, &mut self.ledger);
        self.turn_to_match(Some(linked), Event::LinkOpened);
    }

    pub fn leave_link(&mut self) {
        if self.linked().is_some() {
            self.turn_to_match(None, Event::LinkLeft);
        }
    }

    fn begin_by_link(&mut self, variant: Variant) {
        let linked = Linked::begin(variant, &mut self.ledger);
        self.scenes.play_by_link(Some(linked));
    }

    fn turn_to_match(&mut self, linked: Option<Linked>, event: Event) {
        self.scenes.uncover();
        self.scenes.play_by_link(linked);
        self.show(event);
    }

    /// Reports an event that puts something new in view. Pauses start again, and remarks on the old view go.
    fn show(&mut self, event: Event) {
        self.clear_remarks();
        self.pauses.restart();
        self.events.push(event);
        self.begin_thinking();
    }

    pub(super) fn clear_remarks(&mut self) {
        self.turn = Turn::default();
        self.pauses.set_refusal(None);
    }
}
