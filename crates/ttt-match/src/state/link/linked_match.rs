//! What a browser knows of a match by link: the latest link that it has seen, and perhaps its own side.

use ttt_engine::Player;
use ttt_games::{Square, Variant};

use super::{Link, Tag};
use crate::state::{Game, Score, Stamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedMatch {
    link: Link,
    /// The link's game, scored for this player's side. Its stamp names the match in this browser.
    game: Game,
    /// This browser's side. It is known once the browser has begun the match, or has sent a move in it.
    side: Option<Player>,
    /// Whether nothing is left to send: the link was received, or has been handed on.
    is_sent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkStage {
    /// The person at this browser may be either player, or neither.
    Looking,
    YourTurn,
    ToBeSent,
    Waiting,
    Finished,
}

impl LinkedMatch {
    pub fn new(link: Link, side: Option<Player>, stamp: Stamp, is_sent: bool) -> Self {
        let mut game = link.game.clone().for_side(side.unwrap_or(Player::X));
        game.stamp = stamp;
        Self { link, game, side, is_sent }
    }

    /// Begins a match. Whoever does so has X and the first move.
    pub fn begin(variant: Variant, stamp: Stamp) -> Self {
        Self::new(Link::blank(variant), Some(Player::X), stamp, false)
    }

    /// Shows a link without taking a side in it.
    pub fn looked_at(link: Link, stamp: Stamp) -> Self {
        Self::new(link, None, stamp, true)
    }

    /// Makes a move that is known to be legal. A mover who has no tag yet gets `tag`.
    #[must_use]
    pub fn after(mut self, square: Square, tag: Tag) -> Self {
        let mover = self.mark();
        self.link.tag_mut(mover).get_or_insert(tag);
        let _ = self.link.game.play(square);
        self.rebuilt(false)
    }

    /// Takes back the unsent move, which leaves nothing to send.
    #[must_use]
    pub fn undone(mut self) -> Self {
        self.link = self.link.cut_to(self.game.moves().len() - 1);
        self.rebuilt(true)
    }

    /// Begins the next game. Each player keeps their mark, and whoever went second begins.
    #[must_use]
    pub fn rematch(mut self, tag: Tag) -> Self {
        let (variant, first) = (self.game.board().variant(), self.game.first().opponent());
        self.link.score_before = self.link.score();
        self.link.game = Game::new(variant, first, Player::X, Stamp::default());
        // A browser without a side cannot tell whose tag to add, or who has to send the link.
        let Some(side) = self.side else { return self.rebuilt(true) };
        self.link.tag_mut(side).get_or_insert(tag);
        self.rebuilt(false)
    }

    /// Notes that this player's link was handed on, which is how a browser takes a side.
    #[must_use]
    pub fn sent(self) -> Self {
        Self::new(self.link.clone(), Some(self.mark()), self.stamp(), true)
    }

    /// Goes on to a later link of the match.
    #[must_use]
    pub fn continued_to(&self, link: Link) -> Self {
        Self::new(link, self.side, self.stamp(), true).with_tags_of(&self.link)
    }

    /// Takes from a link of the match any tag that is missing here.
    #[must_use]
    pub fn with_tags_of(mut self, link: &Link) -> Self {
        for (own, theirs) in self.link.tags.iter_mut().zip(link.tags) {
            *own = own.or(theirs);
        }
        self
    }

    /// Brings `game` into line with `link`, after a change to the link.
    fn rebuilt(self, is_sent: bool) -> Self {
        Self::new(self.link, self.side, self.game.stamp, is_sent)
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stamp(&self) -> Stamp {
        self.game.stamp
    }

    pub fn is_sent(&self) -> bool {
        self.is_sent
    }

    pub fn side(&self) -> Option<Player> {
        self.side
    }

    /// Returns the mark that a move in this browser has placed, or would place.
    pub fn mark(&self) -> Player {
        // Without a side, an unsent move was made here, and otherwise the next move would be.
        let mover = if self.is_sent { self.link.sender().opponent() } else { self.link.sender() };
        self.side.unwrap_or(mover)
    }

    pub fn stage(&self) -> LinkStage {
        if self.game.is_over() {
            LinkStage::Finished
        } else if self.has_news_to_send() {
            LinkStage::ToBeSent
        } else if self.side.is_none() {
            LinkStage::Looking
        } else if self.is_friends_turn() {
            LinkStage::Waiting
        } else {
            LinkStage::YourTurn
        }
    }

    /// Tells whether the next link has to come from the friend, also after the game's last move.
    pub fn is_friends_turn(&self) -> bool {
        self.link.sender() == self.mark()
    }

    pub fn has_news_to_send(&self) -> bool {
        self.is_friends_turn() && !self.is_sent
    }

    pub fn has_unsent_move(&self) -> bool {
        self.has_news_to_send() && !self.game.moves().is_empty()
    }

    /// Tells whether there is a link to hand on. A browser without a side may hand on a rematch, whoever begins it.
    pub fn can_send(&self) -> bool {
        let is_new_rematch = self.link.earlier_games() > 0 && self.link.game.moves().is_empty();
        self.is_friends_turn() || (self.side.is_none() && is_new_rematch)
    }

    /// Returns the score for this player's side, or for X where that is not known.
    pub fn score(&self) -> Score {
        self.link.score().for_side(self.game.own_side())
    }

    /// Tells whether the match has no move yet, so that nothing would be lost with it.
    pub fn is_blank(&self) -> bool {
        self.link.progress() == (0, 0)
    }

    /// Tells whether the match has begun, and either its game goes on or this player's last move has no answer yet.
    pub fn is_unsettled(&self) -> bool {
        !self.is_blank() && (!self.game.is_over() || self.is_friends_turn())
    }

    /// Tells whether a link belongs to this match. One that has a different tag for either player does not.
    pub fn is_match_of(&self, link: &Link) -> bool {
        if link.players_joined() == 0 {
            return self.link.players_joined() == 0 && self.game.board() == link.game.board();
        }
        let (own, friend) = (self.mark(), self.mark().opponent());
        let has_new_tag = |mark| link.tag(mark).is_some() && link.tag(mark) != self.link.tag(mark);
        // The friend's first answer brings a new tag. A new tag for this player's mark is always someone else's.
        let has_other_friend = has_new_tag(friend) && self.link.tag(friend).is_some();
        self.link.shares_a_tag_with(link) && !has_new_tag(own) && !has_other_friend
    }

    /// Tells whether a link holds the tag under which this browser plays the match.
    pub fn has_own_tag_in(&self, link: &Link) -> bool {
        self.side.is_some_and(|it| link.tag(it).is_some() && link.tag(it) == self.link.tag(it))
    }

    /// Returns this match as it was at the invitation, which is the link with its first move. An invitation may go
    /// to several friends, and each further friend's `answer` begins a match of its own from there.
    #[must_use]
    pub fn invitation_for(&self, answer: &Link, stamp: Stamp) -> Self {
        // Only a link of the first game still holds the invitation's move.
        let first_game = [&self.link, answer].into_iter().find(|link| link.earlier_games() == 0);
        let invitation = match first_game {
            Some(link) => link.cut_to(1),
            None => Link::blank(self.game.board().variant()),
        };
        Self::new(Link { tags: answer.tags, ..invitation }, self.side, stamp, true)
    }
}
