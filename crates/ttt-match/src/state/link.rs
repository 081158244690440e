//! What a link says: all that any browser needs to show its game.

use ttt_engine::Player;

use super::game::Game;
use super::score::Score;

/// One player's random name in one match. It is never 0, and has 30 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag(u32);

impl Tag {
    const MOST: u32 = (1 << 30) - 1;

    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::MOST).contains(&number).then_some(Self(number))
    }

    pub fn from_random(number: u32) -> Self {
        Self(number % Self::MOST + 1)
    }

    pub fn number(self) -> u32 {
        self.0
    }
}

/// It is always sent by the player who is not to move, also at a game's start and at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// It is scored for X.
    pub game: Game,
    /// X's and O's. A player has none until they have joined.
    pub tags: [Option<Tag>; 2],
    /// For X, of the match's earlier games. Their number says which game this is.
    pub score_before: Score,
}

impl Link {
    /// A link of format 1 holds only moves. Its sender's tag is made from those, so that it is
    /// known when it is opened again, and so that both friends give it the same one.
    pub fn of_format_1(game: Game) -> Self {
        let mut link = Self { game, tags: [None; 2], score_before: Score::default() };
        if !link.game.moves().is_empty() {
            *link.tag_mut(link.sender()) = Some(tag_of_moves(&link.game));
        }
        link
    }

    /// A link of format 1 has no score. It takes that of the saved link which it answers.
    #[must_use]
    pub fn with_score_from<'a>(mut self, known: impl DoubleEndedIterator<Item = &'a Self>) -> Self {
        if self.game.moves().is_empty() || self != Self::of_format_1(self.game.clone()) {
            return self;
        }
        let mut before = self.game.clone();
        before.go_to(before.moves().len() - 1);
        let tags = Self::of_format_1(before.clone()).tags;
        let is_answered = |it: &&Self| it.tags == tags && it.game.board() == before.board();
        if let Some(answered) = known.rev().find(is_answered) {
            self.score_before = answered.score_before;
        }
        self
    }

    pub fn sender(&self) -> Player {
        self.game.board().turn().opponent()
    }

    pub fn tag(&self, player: Player) -> Option<Tag> {
        self.tags[usize::from(player == Player::O)]
    }

    pub fn tag_mut(&mut self, player: Player) -> &mut Option<Tag> {
        &mut self.tags[usize::from(player == Player::O)]
    }

    pub fn players_joined(&self) -> usize {
        self.tags.iter().flatten().count()
    }

    pub fn shares_a_tag_with(&self, other: &Self) -> bool {
        self.tags.iter().zip(other.tags).any(|(own, others)| own.is_some() && *own == others)
    }

    /// It is greater for a link that comes later in a match.
    pub fn progress(&self) -> (u64, usize) {
        let Score { wins, losses, draws } = self.score_before;
        ([wins, losses, draws].map(u64::from).iter().sum(), self.game.moves().len())
    }

    /// For X, with this game if it has ended.
    pub fn score(&self) -> Score {
        let outcome = self.game.finished().map(|finished| finished.outcome);
        outcome.map_or(self.score_before, |outcome| self.score_before.with(outcome))
    }
}

/// Saved matches rely on this, so it must never change.
fn tag_of_moves(game: &Game) -> Tag {
    let start = [game.board().side(), usize::from(game.first() == Player::O)];
    let squares = game.moves().iter().map(|square| 9 * square.row() + square.column());
    let letter = crate::promised::link_letter(game.board().variant()) as usize;
    let numbers = start.into_iter().chain([letter]).chain(squares);
    let mix = |hash: u32, number| (hash ^ number as u32).wrapping_mul(16_777_619);
    Tag::from_random(numbers.fold(2_166_136_261, mix))
}
