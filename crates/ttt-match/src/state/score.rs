//! The score against one opponent, kept so that several running copies of the program can change it.

use ttt_engine::{Outcome, Player};

/// How many of the latest finished games a tally lists individually.
const REMEMBERED: usize = 16;

/// Wins, losses and draws, counted for the person who plays the computer, or between friends for X.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Score {
    /// Returns the score with one more game counted.
    #[must_use]
    pub fn with(mut self, outcome: Outcome) -> Self {
        self.add(outcome, 1);
        self
    }

    /// Turns X's score into that of a side, or that side's into X's.
    #[must_use]
    pub fn for_side(self, side: Player) -> Self {
        match side {
            Player::X => self,
            Player::O => Self { wins: self.losses, losses: self.wins, ..self },
        }
    }

    fn add(&mut self, outcome: Outcome, games: i32) {
        let count = match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Loss => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add_signed(games);
    }
}

/// A game's random id, chosen anew at each move that a person makes. A game that a person plays on in two copies
/// is therefore scored as two games, but one that the computer finishes in both is scored once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    pub stamp: Stamp,
    pub outcome: Outcome,
}

/// A score with its latest games, so that a game is counted only once and can be taken back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: Score,
    /// The last games that the score counts, oldest first.
    pub latest: Vec<Finished>,
}

impl Tally {
    pub fn count(&mut self, game: Finished) {
        if self.latest.iter().all(|counted| counted.stamp != game.stamp) {
            self.score.add(game.outcome, 1);
            self.latest.push(game);
            let too_many = self.latest.len().saturating_sub(REMEMBERED);
            self.latest.drain(..too_many);
        }
    }

    /// Counts the wins in a row, back from the latest game.
    pub fn wins_running(&self) -> usize {
        self.latest.iter().rev().take_while(|game| game.outcome == Outcome::Win).count()
    }

    /// Takes a game out of the score. If a reset has already removed the game, nothing changes, so that no
    /// other game loses its point.
    pub fn take_back(&mut self, stamp: Stamp) {
        if let Some(index) = self.latest.iter().position(|counted| counted.stamp == stamp) {
            let game = self.latest.remove(index);
            self.score.add(game.outcome, -1);
        }
    }

    /// Clears the score. A game that the resetting copy had not `seen` was finished meanwhile in another, and stays.
    pub fn reset(&mut self, seen: &[Finished]) {
        let before = std::mem::take(self);
        for game in before.latest {
            if !seen.contains(&game) {
                self.count(game);
            }
        }
    }
}
