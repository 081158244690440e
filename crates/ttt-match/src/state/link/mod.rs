//! A match by link: what a link says, its text, and what a browser remembers of it.
//! Two friends play by sending each other a URL after each move. docs/link.md describes how.

mod comparison;
mod linked_match;
pub mod text;

use ttt_engine::Player;
use ttt_games::Variant;

use super::{Game, Score, Stamp};
pub use comparison::{Comparison, Difference, compare};
pub use linked_match::{LinkStage, LinkedMatch};

/// One player's random id in one match. It is never 0, and has 30 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag(u32);

impl Tag {
    const MAX: u32 = (1 << 30) - 1;

    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::MAX).contains(&number).then_some(Self(number))
    }

    pub fn from_random(number: u32) -> Self {
        Self(number % Self::MAX + 1)
    }

    pub fn number(self) -> u32 {
        self.0
    }
}

/// A link holds all that any browser needs to show its game. It is always sent by the player who
/// is not to move, also at a game's start and at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The link's game, which is scored for X.
    pub game: Game,
    /// X's tag and O's. A player has none until they have joined.
    pub tags: [Option<Tag>; 2],
    /// X's score in the match's earlier games. The sum of its three counts says which game this is.
    pub score_before: Score,
}

impl Link {
    /// Returns the link of a match that has had no move.
    pub fn blank(variant: Variant) -> Self {
        let game = Game::new(variant, Player::X, Player::X, Stamp::default());
        Self { game, tags: [None; 2], score_before: Score::default() }
    }

    /// Returns the link as it was after at most `count` moves of its game.
    #[must_use]
    pub fn cut_to(&self, count: usize) -> Self {
        let mut link = self.clone();
        link.game.go_to(count.min(self.game.moves().len()));
        link.game.forget_undone_moves();
        link
    }

    /// Makes a link from format 1, which holds only moves. The sender's tag is a hash of the moves, so that the
    /// link is recognised when it is opened again, and so that both friends derive the same tag.
    pub fn of_format_1(game: Game) -> Self {
        let mut link = Self { game, tags: [None; 2], score_before: Score::default() };
        if !link.game.moves().is_empty() {
            *link.tag_mut(link.sender()) = Some(tag_of_moves(&link.game));
        }
        link
    }

    /// Gives a link of format 1, which has no score, the score of the latest `known` link that is either the
    /// same link or the one a move earlier. Any other link is returned as it is.
    #[must_use]
    pub fn with_score_from<'a>(mut self, known: impl DoubleEndedIterator<Item = &'a Self>) -> Self {
        let is_format_1 = self == Self::of_format_1(self.game.clone());
        if !is_format_1 || self.game.moves().is_empty() {
            return self;
        }
        let previous = Self::of_format_1(self.cut_to(self.game.moves().len() - 1).game);
        let alike = |one: &Self, other: &Self| {
            one.tags == other.tags && one.game.board() == other.game.board()
        };
        if let Some(saved) = known.rev().find(|&it| alike(it, &self) || alike(it, &previous)) {
            self.score_before = saved.score_before;
        }
        self
    }

    pub fn sender(&self) -> Player {
        self.game.board().turn().opponent()
    }

    pub fn tag(&self, player: Player) -> Option<Tag> {
        if player == Player::X { self.tags[0] } else { self.tags[1] }
    }

    pub fn tag_mut(&mut self, player: Player) -> &mut Option<Tag> {
        if player == Player::X { &mut self.tags[0] } else { &mut self.tags[1] }
    }

    pub fn players_joined(&self) -> usize {
        self.tags.iter().flatten().count()
    }

    pub fn shares_a_tag_with(&self, other: &Self) -> bool {
        self.tags.iter().zip(other.tags).any(|(own, theirs)| own.is_some() && *own == theirs)
    }

    /// Counts the games of the match before this one.
    pub fn earlier_games(&self) -> u64 {
        let Score { wins, losses, draws } = self.score_before;
        [wins, losses, draws].map(u64::from).iter().sum()
    }

    /// Returns (earlier games, moves in this game). A later link of a match has the greater pair.
    pub fn progress(&self) -> (u64, usize) {
        (self.earlier_games(), self.game.moves().len())
    }

    /// Returns X's score, with this game counted if it has ended.
    pub fn score(&self) -> Score {
        let outcome = self.game.finished().map(|finished| finished.outcome);
        outcome.map_or(self.score_before, |outcome| self.score_before.with(outcome))
    }
}

/// Hashes a game's moves into a tag, by 32-bit FNV-1a. Saved matches rely on the result, so it must never change.
fn tag_of_moves(game: &Game) -> Tag {
    let width_and_first = [game.board().side(), if game.first() == Player::X { 0 } else { 1 }];
    // Squares are numbered as on the largest board, which is nine wide.
    let squares = game.moves().iter().map(|square| 9 * square.row() + square.column());
    let letter = crate::promised::link_letter(game.board().variant()) as usize;
    let numbers = width_and_first.into_iter().chain([letter]).chain(squares);
    let mix = |hash: u32, number| (hash ^ number as u32).wrapping_mul(16_777_619);
    Tag::from_random(numbers.fold(2_166_136_261, mix))
}
