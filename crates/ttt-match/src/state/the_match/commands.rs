//! Passes each command to the one place that decides it, and makes moves and new games.

use ttt_games::Square;

use super::{Match, Turn};
use crate::state::{Actor, Command, Event, PageName, Refusal, Reply, Setting};

impl Match {
    /// Carries out a command at the time of the last [`Match::tick`].
    pub fn apply(&mut self, command: Command) {
        let page = self.page();
        match command {
            Command::Set(setting) => self.set(setting),
            Command::Toggle(switch) => {
                self.set(Setting::Switch(switch, !self.options().is_on(switch)));
            }
            Command::Open(page) => self.open(page),
            Command::Back if self.picked().is_none() => self.open(page.beneath().unwrap_or(page)),
            Command::Back | Command::CancelHalfTypedSquare => self.drop_pick(),
            Command::NewGame => self.new_game(),
            Command::TryEarlierMistake => self.try_earlier_mistake(),
            Command::LeaveLink => self.leave_link(),
            Command::PlayByLink if page == PageName::Play && self.host.can_share() => {
                self.begin_by_link(self.options().game);
                self.report_new_view(Event::LinkOpened);
            }
            Command::ResumeLink(stamp) if page == PageName::Play => self.resume_link(stamp),
            Command::AnswerReset(answer) if page == PageName::ResetQuestion => {
                self.answer_reset(answer);
            }
            // The remaining commands are about the board, which a form hides.
            _ if page.is_form() => {}
            Command::Press(_) | Command::Continue if self.scene().awaits_next_game() => {
                if self.pauses.result_was_seen() {
                    self.begin_next_game(Actor::Person);
                }
            }
            Command::Play(square) => self.play(square),
            Command::Press(square) if page.is_for_playing() => self.play(square),
            Command::Type(symbol) => self.type_symbol(symbol),
            Command::Hint if page.is_for_playing() => self.give_hint(),
            Command::FollowHint => self.follow_hint(),
            _ => {
                let reply = self.scenes.apply(command, &mut self.ledger, &mut self.tutor);
                self.report(reply);
            }
        }
    }

    /// Decides what New game means here: another match by link, a rematch, or the player's own next game.
    fn new_game(&mut self) {
        let begins_another_match = self.page() == PageName::Play && self.linked().is_some();
        if self.page().is_form() && !begins_another_match {
            return;
        }
        self.scenes.uncover();
        if begins_another_match {
            self.begin_by_link(self.options().game);
            self.report_new_view(Event::GameBegun(Actor::Person));
        } else if let Some(linked) = self.scenes.linked_mut() {
            let reply = linked.rematch(&mut self.ledger);
            self.report(reply);
        } else {
            self.begin_next_game(Actor::Person);
        }
    }

    pub(super) fn begin_next_game(&mut self, by: Actor) {
        self.scenes.own_mut().begin_next_game(&mut self.ledger);
        self.thinker.begin_next_game();
        self.tutor.forget_if_full();
        self.report_new_view(Event::GameBegun(by));
    }

    /// Makes a person's move, or refuses it.
    pub(super) fn play(&mut self, square: Square) {
        if let Some(refusal) = self.scene().objection() {
            self.refuse(refusal);
        } else if self.board().squares().all(|known| known != square) {
            self.refuse(Refusal::NoSuchSquare);
        } else if let Some(illegal) = self.board().objection(square) {
            self.refuse(Refusal::Illegal(square, illegal));
        } else {
            self.play_legal_move(square, Actor::Person);
        }
    }

    /// Makes a move that is known to be legal.
    pub(super) fn play_legal_move(&mut self, square: Square, by: Actor) {
        let player = self.board().turn();
        self.scenes.play(square, by, &mut self.ledger);
        self.report_new_view(Event::Moved { player, square, by });
        // In Try again the verdict on the move may be known already. If not, `think` reports it later.
        if by == Actor::Person && self.tutor.prospect_of_tried_move().is_some() {
            self.events.push(Event::AttemptJudged);
        }
    }

    /// Reports what a scene has done with a command.
    fn report(&mut self, reply: Reply) {
        match reply {
            // Asking to send a link puts nothing new in view, so the pauses and the remarks stay.
            Ok(Some(Event::SendAsked)) => self.events.push(Event::SendAsked),
            Ok(Some(event)) => self.report_new_view(event),
            Ok(None) => {}
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.turn.picked = None;
        self.pauses.set_refusal(Some(refusal));
        self.events.push(Event::Refused(refusal));
    }

    /// Reports an event that puts something new in view. It clears the remarks, and starts pauses and thinking anew.
    pub(super) fn report_new_view(&mut self, event: Event) {
        self.clear_remarks();
        self.pauses.restart();
        self.events.push(event);
        self.update_thinking();
    }

    /// Drops the hint, the half-typed square and the refusal.
    pub(super) fn clear_remarks(&mut self) {
        self.turn = Turn::default();
        self.pauses.set_refusal(None);
    }
}
