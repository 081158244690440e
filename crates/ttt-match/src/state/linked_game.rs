//! One side of a game by link. A link holds only the moves, so each side remembers the rest.

use ttt_engine::Player;
use ttt_games::Variant;

use super::game::Game;
use super::score::{Score, Stamp};

/// A link with fewer moves than this is often the same in two games.
const TELLING_MOVES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedGame {
    /// Its own side is this player's, and its stamp names it from its first move to its last.
    pub game: Game,
    /// The friend has seen the game as it stands, or has been sent it.
    pub is_known_to_friend: bool,
    /// Of the games to which this one is the rematch.
    pub score_before: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkStage {
    YourTurn,
    ToBeSent,
    Waiting,
    Finished,
}

impl LinkedGame {
    /// Whoever begins a game has X and the first move.
    pub fn begin(variant: Variant, stamp: Stamp) -> Self {
        let game = Game::new(variant, Player::X, Player::X, stamp);
        Self { game, is_known_to_friend: false, score_before: Score::default() }
    }

    /// A link from a friend, in which this player is to move.
    pub fn received(link: &Game, stamp: Stamp) -> Self {
        let mut game = link.clone().for_side(link.board().turn());
        game.stamp = stamp;
        Self { game, is_known_to_friend: true, score_before: Score::default() }
    }

    /// Each keeps their mark, and whoever went second begins.
    pub fn rematch(&self, stamp: Stamp) -> Self {
        let (variant, first) = (self.game.board().variant(), self.game.first().opponent());
        let game = Game::new(variant, first, self.game.own_side(), stamp);
        Self { game, is_known_to_friend: false, score_before: self.score() }
    }

    pub fn stage(&self) -> LinkStage {
        if self.game.is_over() {
            LinkStage::Finished
        } else if !self.is_friends_move() {
            LinkStage::YourTurn
        } else if self.is_known_to_friend {
            LinkStage::Waiting
        } else {
            LinkStage::ToBeSent
        }
    }

    /// It stays so after a last move of this player's.
    pub fn is_friends_move(&self) -> bool {
        self.game.board().turn() != self.game.own_side()
    }

    pub fn has_news_to_send(&self) -> bool {
        self.is_friends_move() && !self.is_known_to_friend
    }

    pub fn can_undo(&self) -> bool {
        self.has_news_to_send() && !self.game.moves().is_empty()
    }

    pub fn score(&self) -> Score {
        self.game.finished().map_or(self.score_before, |it| self.score_before.with(it.outcome))
    }

    /// Nothing would be lost with it.
    pub fn is_blank(&self) -> bool {
        self.game.moves().is_empty()
            && self.stage() == LinkStage::YourTurn
            && self.score() == Score::default()
    }

    /// This game with the friend's next move, if that is what a link holds.
    pub fn answered_by(&self, link: &Game) -> Option<Self> {
        let is_answer = self.is_friends_move() && self.is_one_move_behind(link);
        is_answer.then(|| Self {
            score_before: self.score_before,
            ..Self::received(link, self.game.stamp)
        })
    }

    /// The rematch of this game, if a link is the friend's beginning of it.
    pub fn rematch_begun_by(&self, link: &Game, stamp: Stamp) -> Option<Self> {
        self.game.finished()?;
        let rematch = self.rematch(stamp);
        let is_invitation = !rematch.is_friends_move() && link.board() == rematch.game.board();
        if is_invitation { Some(rematch) } else { rematch.answered_by(link) }
    }

    pub fn is_rematch_of(&self, earlier: &Self) -> bool {
        let rematch = earlier.rematch(self.game.stamp);
        earlier.game.is_over()
            && self.score_before == rematch.score_before
            && self.game.own_side() == rematch.game.own_side()
            && rematch.game.leads_to(&self.game)
    }

    /// Whether a link shows this game as it stands.
    pub fn is_shown_by(&self, link: &Game) -> bool {
        self.game.leads_to(link) && link.leads_to(&self.game)
    }

    /// Whether a link has one move more, which would be this player's.
    pub fn has_taken_back(&self, link: &Game) -> bool {
        !self.is_friends_move() && self.is_one_move_behind(link)
    }

    fn is_one_move_behind(&self, link: &Game) -> bool {
        self.game.leads_to(link) && link.moves().len() == self.game.moves().len() + 1
    }

    /// Whether a link shows this game as it stands, or as it stood.
    pub fn has_had(&self, link: &Game) -> bool {
        link.leads_to(&self.game) && (!self.game.is_over() || !Self::could_be_any_game(link))
    }

    pub fn could_be_any_game(link: &Game) -> bool {
        link.moves().len() < TELLING_MOVES
    }
}
