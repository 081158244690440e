//! What a browser remembers of a match by link: its side, and the furthest that it has seen.

use ttt_engine::Player;
use ttt_games::{Square, Variant};

use super::game::Game;
use super::link::{Link, Tag};
use super::score::{Score, Stamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedMatch {
    link: Link,
    /// The link's game, scored for this player. Its stamp names the match in this browser.
    game: Game,
    /// The friend has seen the game as it stands, or has been sent it.
    is_sent: bool,
    /// Only the link has said which side this is, and it may have been this player's own.
    is_side_assumed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkStage {
    YourTurn,
    ToBeSent,
    Waiting,
    Finished,
}

impl LinkedMatch {
    pub fn new(link: Link, side: Player, stamp: Stamp, is_sent: bool) -> Self {
        let mut game = link.game.clone().for_side(side);
        game.stamp = stamp;
        Self { link, game, is_sent, is_side_assumed: false }
    }

    /// Whoever begins a match has X and the first move.
    pub fn begin(variant: Variant, stamp: Stamp) -> Self {
        let game = Game::new(variant, Player::X, Player::X, Stamp::default());
        let link = Link { game, tags: [None; 2], score_before: Score::default() };
        Self::new(link, Player::X, stamp, false)
    }

    /// Where the `side` is not known, the link is taken for one that a friend has sent.
    pub fn received(link: Link, side: Option<Player>, stamp: Stamp) -> Self {
        let is_side_assumed = side.is_none() && link.players_joined() > 0;
        let side = side.unwrap_or(link.sender().opponent());
        Self::new(link, side, stamp, true).assuming_side(is_side_assumed)
    }

    #[must_use]
    pub fn assuming_side(self, is_side_assumed: bool) -> Self {
        Self { is_side_assumed, ..self }
    }

    /// For when another match with one of its tags shows which side this is.
    #[must_use]
    pub fn with_certain_side(self, side: Option<Player>) -> Self {
        match side.filter(|_| self.is_side_assumed) {
            Some(side) => Self::new(self.link, side, self.game.stamp, self.is_sent),
            None => self,
        }
    }

    /// The player joins the match, under the `tag`, with their first move.
    #[must_use]
    pub fn after(mut self, square: Square, tag: Tag) -> Self {
        let _known_to_be_legal = self.link.game.play(square);
        self.link.tag_mut(self.game.own_side()).get_or_insert(tag);
        self.changed(false)
    }

    #[must_use]
    pub fn undone(mut self) -> Self {
        self.link.game.go_to(self.game.moves().len() - 1);
        self.link.game.forget_undone_moves();
        self.changed(true)
    }

    /// Each keeps their mark, and whoever went second begins.
    #[must_use]
    pub fn rematch(mut self, tag: Tag) -> Self {
        let (variant, first) = (self.game.board().variant(), self.game.first().opponent());
        self.link.score_before = self.link.score();
        self.link.game = Game::new(variant, first, Player::X, Stamp::default());
        self.link.tag_mut(self.game.own_side()).get_or_insert(tag);
        self.changed(false).assuming_side(false)
    }

    #[must_use]
    pub fn sent(self) -> Self {
        Self { is_sent: true, is_side_assumed: false, ..self }
    }

    /// The link was this player's own, and not a friend's.
    #[must_use]
    pub fn claimed(self) -> Self {
        let side = self.link.sender();
        Self::new(self.link, side, self.game.stamp, true)
    }

    fn changed(self, is_sent: bool) -> Self {
        let Self { link, game, is_side_assumed, .. } = self;
        Self::new(link, game.own_side(), game.stamp, is_sent).assuming_side(is_side_assumed)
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

    pub fn certain_side(&self) -> Option<Player> {
        (!self.is_side_assumed).then_some(self.game.own_side())
    }

    pub fn stage(&self) -> LinkStage {
        if self.game.is_over() {
            LinkStage::Finished
        } else if !self.is_friends_move() {
            LinkStage::YourTurn
        } else if self.is_sent {
            LinkStage::Waiting
        } else {
            LinkStage::ToBeSent
        }
    }

    /// It stays so after a last move of this player's.
    pub fn is_friends_move(&self) -> bool {
        self.link.sender() == self.game.own_side()
    }

    pub fn has_news_to_send(&self) -> bool {
        self.is_friends_move() && !self.is_sent
    }

    pub fn can_undo(&self) -> bool {
        self.has_news_to_send() && !self.game.moves().is_empty()
    }

    pub fn may_be_my_link(&self) -> bool {
        self.is_side_assumed && !self.is_friends_move()
    }

    pub fn waits_for_me(&self) -> bool {
        (self.stage() == LinkStage::YourTurn || self.has_news_to_send()) && !self.is_blank()
    }

    /// For this player.
    pub fn score(&self) -> Score {
        self.link.score().for_side(self.game.own_side())
    }

    /// Nothing would be lost with it.
    pub fn is_blank(&self) -> bool {
        self.link.progress() == (0, 0) && self.stage() == LinkStage::YourTurn
    }

    /// Whether a link belongs to this match. Each friend who answers an invitation begins a match
    /// of their own, and the invitation stays open for others.
    pub fn is_match_of(&self, link: &Link) -> bool {
        if link.players_joined() == 0 {
            return self.link.players_joined() == 0 && self.game.board() == link.game.board();
        }
        let mut pairs = self.link.tags.into_iter().zip(link.tags);
        let agree = pairs.all(|(own, others)| own.is_none() || others.is_none() || own == others);
        agree && self.link.shares_a_tag_with(link) && !self.is_invitation_to(link)
    }

    /// Whether this is the player's own invitation, and the link has a friend's answer to it.
    pub fn is_invitation_to(&self, link: &Link) -> bool {
        let Some(friend) = self.certain_side().map(Player::opponent) else { return false };
        let has_joined = self.link.tag(friend).is_none() && link.tag(friend).is_some();
        has_joined && self.link.shares_a_tag_with(link)
    }

    /// A move that was sent from another browser takes the place of one that is unsent here.
    pub fn is_behind(&self, link: &Link) -> bool {
        let has_other_move = self.has_news_to_send() && self.game.moves() != link.game.moves();
        link.progress() > self.link.progress()
            || (link.progress() == self.link.progress() && has_other_move)
    }
}
