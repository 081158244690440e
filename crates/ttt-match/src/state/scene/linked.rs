//! A match by link on the screen. It lies over the player's own match, and changes no game or score of it.

use ttt_games::{Square, Variant};

use crate::state::ledger::Ledger;
use crate::state::link::{Comparison, Difference, Link, LinkStage, LinkedMatch, Tag, compare};
use crate::state::{Actor, Change, Command, Event, Refusal, Reply, Stamp};

pub struct Linked {
    in_view: LinkedMatch,
    remark: Option<LinkRemark>,
    question: Option<Question>,
}

/// A note about the link that was opened, which is shown until the match next changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkRemark {
    /// The link is from earlier, and the match is shown as it stands.
    Older,
    /// This many answers to one invitation have been opened.
    Answers(usize),
    /// The player has kept the browser's game, and the friend still has a different one.
    Kept,
    /// The player has kept the browser's game, but the friend is in a later game and will see its link as old.
    KeptEarlierGame,
}

/// The link in view disagrees with the browser, and the player has to say which stands.
struct Question {
    difference: Difference,
    /// The match as it will be if the browser's game stands.
    kept: LinkedMatch,
}

impl Linked {
    pub fn begin(variant: Variant, ledger: &mut Ledger) -> Self {
        Self::showing(LinkedMatch::begin(variant, Stamp(ledger.random_number())))
            .recorded_in(ledger)
    }

    pub fn resume(stamp: Stamp, ledger: &mut Ledger) -> Option<Self> {
        Some(Self::showing(ledger.saved().link(stamp)?.clone()).recorded_in(ledger))
    }

    pub fn open(link: Link, ledger: &mut Ledger) -> Self {
        let stamp = Stamp(ledger.random_number());
        Self::of_link(link, stamp, &ledger.saved().links).recorded_in(ledger)
    }

    /// Finds what to show for a link, given the `known` matches. A link of none of them gets the new `stamp`.
    fn of_link(link: Link, stamp: Stamp, known: &[LinkedMatch]) -> Self {
        let link = link.with_score_from(known.iter().map(LinkedMatch::link));
        let with_own_tag = Vec::from_iter(known.iter().filter(|it| it.has_own_tag_in(&link)));
        // One invitation may go to several friends. `answers` is how many of their answers have been opened.
        let (own, answers) = match known.iter().rfind(|it| it.is_match_of(&link)) {
            // A link with only one tag is the invitation itself.
            Some(own) if link.players_joined() == 1 => (own.clone(), with_own_tag.len()),
            Some(own) => (own.clone(), 1),
            None => match with_own_tag.last() {
                // A further friend has answered, which begins a match of its own.
                Some(other) => (other.invitation_for(&link, stamp), with_own_tag.len() + 1),
                None => return Self::showing(LinkedMatch::looked_at(link, stamp)),
            },
        };
        let mut scene = match compare(&link, &own) {
            Comparison::Same => Self::showing(own),
            Comparison::Older => Self { remark: Some(LinkRemark::Older), ..Self::showing(own) },
            // Without a side, no move is this browser's own, so only a branch is in dispute.
            Comparison::Newer | Comparison::Differs(Difference::OwnMove(_) | Difference::Score)
                if own.side().is_none() =>
            {
                Self::showing(LinkedMatch::looked_at(link, own.stamp()))
            }
            Comparison::Newer => Self::showing(own.continued_to(link)),
            Comparison::Differs(difference) => return Self::asking(link, difference, own),
        };
        if answers > 1 {
            scene.remark = Some(LinkRemark::Answers(answers));
        }
        scene
    }

    fn showing(in_view: LinkedMatch) -> Self {
        Self { in_view, remark: None, question: None }
    }

    fn asking(link: Link, difference: Difference, own: LinkedMatch) -> Self {
        let kept = match difference {
            // The link's moves before the disputed one are accepted, whichever game the player chooses.
            Difference::OwnMove(number) => own.continued_to(link.cut_to(number - 1)),
            Difference::Branch(_) | Difference::Score => own.with_tags_of(&link),
        };
        let in_view = LinkedMatch::looked_at(link, kept.stamp());
        Self { in_view, remark: None, question: Some(Question { difference, kept }) }
    }

    /// Brings the stored match up to date, unless a question is open. Looking at a link stores no new match.
    fn recorded_in(self, ledger: &mut Ledger) -> Self {
        if self.question.is_some() {
            return self;
        }
        let shown = &self.in_view;
        let is_only_looking = shown.side().is_none() && !shown.has_unsent_move();
        let change = match ledger.saved().link(shown.stamp()) {
            None if is_only_looking => return self,
            // The match was stored only for an unsent move, which is gone.
            Some(old) if is_only_looking && old.has_unsent_move() => {
                Change::ForgetLink(shown.stamp())
            }
            _ => Change::Link(shown.clone()),
        };
        ledger.record(change);
        self
    }

    pub fn linked_match(&self) -> &LinkedMatch {
        &self.in_view
    }

    pub fn remark(&self) -> Option<LinkRemark> {
        self.remark
    }

    /// Returns what the player is being asked about, if anything.
    pub fn difference(&self) -> Option<Difference> {
        self.question.as_ref().map(|question| question.difference)
    }

    /// Returns why no move may be made now, apart from the rules of the game.
    pub fn objection(&self) -> Option<Refusal> {
        match self.in_view.stage() {
            _ if self.question.is_some() => Some(Refusal::WhichGameStands),
            LinkStage::ToBeSent if self.in_view.has_unsent_move() => Some(Refusal::AlreadyMoved),
            LinkStage::ToBeSent | LinkStage::Waiting => Some(Refusal::FriendsTurn),
            LinkStage::Looking | LinkStage::YourTurn | LinkStage::Finished => None,
        }
    }

    pub fn apply(&mut self, command: Command, ledger: &mut Ledger) -> Reply {
        if let Some(question) = &self.question {
            let kept = question.kept.clone();
            return self.answer(command, kept, ledger);
        }
        let now = self.in_view.clone();
        let (next, event) = match command {
            Command::Undo if now.has_unsent_move() => (now.undone(), Event::Undone),
            Command::Undo => return Err(Refusal::NothingToUndo),
            Command::Redo => return Err(Refusal::NothingToRedo),
            Command::Send if now.can_send() => return Ok(Some(Event::SendAsked)),
            Command::MarkSent if now.is_friends_turn() => (now.sent(), Event::Sent),
            _ => return Ok(None),
        };
        *self = Self::showing(next).recorded_in(ledger);
        Ok(Some(event))
    }

    /// Begins the match's next game, once this one has ended.
    pub fn rematch(&mut self, ledger: &mut Ledger) -> Reply {
        if self.question.is_some() {
            return Err(Refusal::WhichGameStands);
        }
        // With the last move unsent, the friend would never learn how the game ended.
        if self.in_view.has_unsent_move() {
            return Err(Refusal::AlreadyMoved);
        }
        if self.in_view.stage() != LinkStage::Finished {
            return Ok(None);
        }
        let next = self.in_view.clone().rematch(Tag::from_random(ledger.random_number()));
        *self = Self::showing(next).recorded_in(ledger);
        Ok(Some(Event::GameBegun(Actor::Person)))
    }

    /// Takes the player's answer to the question which game stands.
    fn answer(&mut self, command: Command, kept: LinkedMatch, ledger: &mut Ledger) -> Reply {
        let answered = match command {
            Command::KeepOwnGame => {
                let remark = if kept.link().earlier_games() < self.in_view.link().earlier_games() {
                    Some(LinkRemark::KeptEarlierGame)
                } else {
                    (kept.is_friends_turn() && kept.is_sent()).then_some(LinkRemark::Kept)
                };
                Self { remark, ..Self::showing(kept) }
            }
            // The side is given up with the game. Storing that here keeps `recorded_in` from forgetting the match.
            Command::TakeLinksGame => {
                ledger.record(Change::Link(self.in_view.clone()));
                Self::showing(self.in_view.clone())
            }
            Command::Undo | Command::Redo | Command::Send => {
                return Err(Refusal::WhichGameStands);
            }
            _ => return Ok(None),
        };
        *self = answered.recorded_in(ledger);
        Ok(Some(Event::LinkOpened))
    }

    pub fn play(&mut self, square: Square, ledger: &mut Ledger) {
        let next = self.in_view.clone().after(square, Tag::from_random(ledger.random_number()));
        *self = Self::showing(next).recorded_in(ledger);
    }

    /// Takes up what another tab has done in this match. `before` is what was stored until now.
    pub fn catch_up(&mut self, before: &[LinkedMatch], ledger: &Ledger) {
        let (stamp, known) = (self.in_view.stamp(), &ledger.saved().links);
        if before == known {
            return;
        }
        let stored = if self.question.is_none() { ledger.saved().link(stamp) } else { None };
        match stored {
            Some(stored) if *stored == self.in_view => {}
            Some(stored) => *self = Self::showing(stored.clone()),
            None => {
                // The match is in dispute or not stored, so its link is opened afresh, without any unsent move.
                let now = self.in_view.clone();
                let shared = if now.has_unsent_move() { now.undone() } else { now };
                *self = Self::of_link(shared.link().clone(), stamp, known);
            }
        }
    }
}
