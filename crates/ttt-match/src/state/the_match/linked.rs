//! A game by link. It lies over the player's own match, and changes no game or score of it.

use ttt_games::{Square, Variant};

use super::Match;
use crate::state::{
    Actor, Change, Command, Event, Game, LinkStage, LinkedGame, PageName, Refusal, Stamp,
};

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
        self.other_reading.is_some()
    }

    /// Turns to the remembered game that a link belongs to, or else to a new one.
    pub fn open_link(&mut self, link: Game, arrival: Arrival) {
        let stamp = self.new_stamp();
        let as_news = self.game_moved_on_by(&link, stamp);
        let as_known = match self.latest_game_that_fits(&link, arrival) {
            Some(known) if is_shown_again(known, &link, arrival) => Some(known.clone()),
            Some(_answered) => None,
            None if as_news.is_some() => None,
            None => self.links_newest_first().find(|known| known.has_had(&link)).cloned(),
        };
        let is_ambiguous = as_news.is_some() || LinkedGame::could_be_any_game(&link);
        let as_news = as_news.unwrap_or_else(|| LinkedGame::received(&link, stamp));
        match as_known {
            None => self.keep_linked(as_news),
            Some(known) => {
                let looks_alike = known.game.board() == link.board() && !known.is_friends_move();
                let is_in_doubt = arrival == Arrival::Opened && is_ambiguous && !looks_alike;
                self.other_reading = is_in_doubt.then_some(as_news);
                self.linked = Some(known);
            }
        }
        self.turn_to(PageName::Game, Event::LinkOpened);
    }

    /// A remembered game with the friend's answer played, or else the rematch that the link begins.
    fn game_moved_on_by(&self, link: &Game, stamp: Stamp) -> Option<LinkedGame> {
        if let Some(answered) = self.links_newest_first().find_map(|it| it.answered_by(link)) {
            return Some(answered);
        }
        self.links_newest_first()
            .filter(|old| !self.links_newest_first().any(|other| other.is_rematch_of(old)))
            .find_map(|old| old.rematch_begun_by(link, stamp))
    }

    /// A link fits a game that it shows again, or whose last move it answers.
    fn latest_game_that_fits(&self, link: &Game, arrival: Arrival) -> Option<&LinkedGame> {
        self.links_newest_first().find(|known| {
            let is_answered = arrival == Arrival::Opened && known.answered_by(link).is_some();
            is_answered || is_shown_again(known, link, arrival)
        })
    }

    fn links_newest_first(&self) -> impl Iterator<Item = &LinkedGame> {
        self.saved.links.iter().rev()
    }

    pub fn leave_link(&mut self) {
        if self.linked.is_some() {
            self.drop_link();
            self.turn_to(PageName::Game, Event::LinkLeft);
        }
    }

    pub(super) fn drop_link(&mut self) {
        (self.linked, self.other_reading) = (None, None);
        self.conform_unplayed_game();
    }

    /// Takes up the latest unfinished game by link of a kind, or else begins one.
    pub(super) fn turn_to_link_of(&mut self, variant: Variant) {
        let is_wanted =
            |it: &&LinkedGame| it.game.board().variant() == variant && !it.game.is_over();
        let unfinished = self.links_newest_first().find(is_wanted).cloned();
        match unfinished {
            Some(linked) => self.keep_linked(linked),
            None => self.begin_by_link(variant),
        }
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
            // The friend would never learn how the game ended.
            Command::NewGame if linked.can_undo() => self.refuse(Refusal::AlreadyMoved),
            Command::NewGame if linked.stage() == LinkStage::Finished => {
                let stamp = self.new_stamp();
                self.keep_linked(linked.rematch(stamp));
                self.turn_to(PageName::Game, Event::GameBegun(Actor::Person));
            }
            Command::TakeAsNew => {
                let Some(other) = self.other_reading.take() else { return };
                self.keep_linked(other);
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
        (self.linked, self.other_reading) = (Some(linked), None);
    }
}

fn is_shown_again(known: &LinkedGame, link: &Game, arrival: Arrival) -> bool {
    match arrival {
        Arrival::Opened => known.is_shown_by(link),
        Arrival::Resumed => known.is_shown_by(link) || known.has_taken_back(link),
    }
}
