//! A game by link. It lies over the player's own match, and changes no game or score of it.

use ttt_games::{Square, Variant};

use super::Match;
use crate::state::{Actor, Change, Command, Event, Game, LinkStage, LinkedGame, PageName, Refusal};

/// How a link came to be in the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The player opened it.
    Opened,
    /// The page put it there, and has been reloaded or come back to.
    Resumed,
}

impl Match {
    pub fn linked(&self) -> Option<&LinkedGame> {
        self.linked.as_ref()
    }

    /// Whether the link that was opened may be a friend's new game, and not the one in view.
    pub fn is_link_in_doubt(&self) -> bool {
        self.doubtful_link.is_some()
    }

    /// Turns to the remembered game that a link belongs to, or else to a new one.
    pub fn open_link(&mut self, link: Game, arrival: Arrival) {
        let (stamp, known) = (self.new_stamp(), &self.saved.links);
        let answered = known.iter().rev().find_map(|it| it.answered_by(&link));
        let same = known.iter().rev().find(|it| link.leads_to(&it.game) && it.game.leads_to(&link));
        let rematch = known.last().and_then(|it| it.rematch_begun_by(&link, stamp));
        let earlier = known.iter().rev().find(|it| it.has_had(&link));
        let news = match (arrival, same) {
            (Arrival::Resumed, Some(_)) => None,
            _ => answered.or(rematch),
        };
        match (news, same.or(earlier).cloned()) {
            (Some(game), _) => self.keep_linked(game),
            (None, None) => self.keep_linked(LinkedGame::received(&link, stamp)),
            (None, Some(game)) => {
                let is_as_if_new = game.game.board() == link.board() && !game.is_friends_move();
                let could_be_new =
                    arrival == Arrival::Opened && LinkedGame::could_be_any_game(&link);
                self.doubtful_link = (could_be_new && !is_as_if_new).then_some(link);
                self.linked = Some(game);
            }
        }
        self.turn_to(PageName::Game, Event::LinkOpened);
    }

    pub fn leave_link(&mut self) {
        if self.linked.is_some() {
            self.drop_link();
            self.turn_to(PageName::Game, Event::LinkLeft);
        }
    }

    pub(super) fn drop_link(&mut self) {
        (self.linked, self.doubtful_link) = (None, None);
        self.conform_unplayed_game();
    }

    pub(super) fn begin_by_link(&mut self, variant: Variant) {
        let stamp = self.new_stamp();
        self.keep_linked(LinkedGame::begin(variant, stamp));
    }

    pub(super) fn apply_to_linked(&mut self, mut linked: LinkedGame, command: Command) {
        match command {
            Command::Play(square) | Command::Press(square) => self.play(square),
            Command::Type(symbol) => self.type_symbol(symbol),
            Command::Hint => self.give_hint(),
            Command::FollowHint => self.follow_hint(),
            Command::Undo if linked.can_undo() => {
                linked.game.go_to(linked.game.moves().len() - 1);
                linked.game.forget_undone_moves();
                self.keep_linked(linked);
                self.turn_to(PageName::Game, Event::Undone);
            }
            Command::Undo => self.refuse(Refusal::NothingToUndo),
            Command::Redo => self.refuse(Refusal::NothingToRedo),
            Command::Send if linked.is_friends_move() => self.events.push(Event::SendAsked),
            Command::MarkSent if linked.is_friends_move() => {
                self.keep_linked(LinkedGame { is_known_to_friend: true, ..linked });
                self.turn_to(PageName::Game, Event::Sent);
            }
            Command::NewGame if linked.stage() == LinkStage::Finished => {
                let stamp = self.new_stamp();
                self.keep_linked(linked.rematch(stamp));
                self.turn_to(PageName::Game, Event::GameBegun(Actor::Person));
            }
            Command::TakeAsNew => {
                let Some(link) = self.doubtful_link.take() else { return };
                let stamp = self.new_stamp();
                self.keep_linked(LinkedGame::received(&link, stamp));
                self.turn_to(PageName::Game, Event::LinkOpened);
            }
            _ => {}
        }
    }

    pub(super) fn mark_linked(&mut self, square: Square) {
        if let Some(mut linked) = self.linked.take() {
            let _known_to_be_legal = linked.game.play(square);
            self.keep_linked(LinkedGame { is_known_to_friend: false, ..linked });
        }
    }

    fn keep_linked(&mut self, linked: LinkedGame) {
        self.change(Change::Link(linked.clone()));
        (self.linked, self.doubtful_link) = (Some(linked), None);
    }
}
