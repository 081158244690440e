//! A match by link. It lies over the player's own match, and changes no game or score of it.

use ttt_games::{Square, Variant};

use crate::state::ledger::Ledger;
use crate::state::{
    Actor, Change, Command, Event, Link, LinkStage, LinkedMatch, Refusal, Reply, Stamp, Tag,
};

/// How a link came to be in the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The player opened it.
    Opened,
    /// The page put it there, and has been reloaded or come back to.
    Resumed,
}

pub struct Linked(LinkedMatch);

impl Linked {
    pub fn begin(variant: Variant, ledger: &mut Ledger) -> Self {
        Self::saved(LinkedMatch::begin(variant, Stamp(ledger.random_number())), ledger)
    }

    /// The latest match that waits for this player, of one game or of any.
    pub fn waiting(variant: Option<Variant>, ledger: &mut Ledger) -> Option<Self> {
        let is_wanted = |known: &&LinkedMatch| {
            known.waits_for_me() && variant.is_none_or(|it| it == known.game().board().variant())
        };
        let latest = ledger.saved().links.iter().rfind(is_wanted)?.clone();
        Some(Self::saved(latest, ledger))
    }

    /// Turns to the match that a link belongs to, as far as the link or this browser has seen it.
    pub fn open(link: Link, arrival: Arrival, ledger: &mut Ledger) -> Self {
        let stamp = Stamp(ledger.random_number());
        let known = ledger.saved().links.clone();
        let link = link.with_score_from(known.iter().map(LinkedMatch::link));
        let mut related = known.iter().filter(|it| it.link().shares_a_tag_with(&link));
        let side = related.find_map(LinkedMatch::certain_side);
        let same = known.iter().filter(|it| it.is_match_of(&link));
        let opened = match same.max_by_key(|it| it.link().players_joined()) {
            // The page's own address may hold a move that has been taken back since.
            Some(same) if arrival == Arrival::Resumed || !same.is_behind(&link) => {
                same.clone().with_certain_side(side)
            }
            Some(same) => LinkedMatch::received(link, side, same.stamp()),
            None => LinkedMatch::received(link, side, stamp),
        };
        // An invitation that has an answer was sent, even if not with our button.
        for invitation in known.iter().filter(|it| it.is_invitation_to(opened.link())) {
            ledger.record(Change::Link(invitation.clone().sent()));
        }
        Self::saved(opened, ledger)
    }

    fn saved(state: LinkedMatch, ledger: &mut Ledger) -> Self {
        ledger.record(Change::Link(state.clone()));
        Self(state)
    }

    pub fn state(&self) -> &LinkedMatch {
        &self.0
    }

    /// Why this player may not move now, if that is the friend's doing.
    pub fn objection(&self) -> Option<Refusal> {
        match self.0.stage() {
            LinkStage::ToBeSent if self.0.can_undo() => Some(Refusal::AlreadyMoved),
            LinkStage::ToBeSent | LinkStage::Waiting => Some(Refusal::FriendsTurn),
            LinkStage::YourTurn | LinkStage::Finished => None,
        }
    }

    pub fn apply(&mut self, command: Command, ledger: &mut Ledger) -> Reply {
        let now = self.0.clone();
        let (next, event) = match command {
            Command::Undo if now.can_undo() => (now.undone(), Event::Undone),
            Command::Undo => return Err(Refusal::NothingToUndo),
            Command::Redo => return Err(Refusal::NothingToRedo),
            Command::Send if now.is_friends_move() => return Ok(Some(Event::SendAsked)),
            Command::MarkSent if now.is_friends_move() => (now.sent(), Event::Sent),
            Command::ClaimLastMove if now.may_be_my_link() => (now.claimed(), Event::LinkOpened),
            // The friend would never learn how the game ended.
            Command::NewGame if now.can_undo() => return Err(Refusal::AlreadyMoved),
            Command::NewGame if now.stage() == LinkStage::Finished => (
                now.rematch(Tag::from_random(ledger.random_number())),
                Event::GameBegun(Actor::Person),
            ),
            _ => return Ok(None),
        };
        *self = Self::saved(next, ledger);
        Ok(Some(event))
    }

    pub fn mark(&mut self, square: Square, ledger: &mut Ledger) {
        let next = self.0.clone().after(square, Tag::from_random(ledger.random_number()));
        *self = Self::saved(next, ledger);
    }

    /// Takes up what another tab has done in this match.
    pub fn catch_up(&mut self, ledger: &Ledger) {
        if let Some(stored) = ledger.saved().links.iter().find(|it| it.stamp() == self.0.stamp()) {
            self.0 = stored.clone();
        }
    }
}
