//! One move in the search's tree.

use std::ops::Range;

use ttt_engine::Outcome;

use super::searchable::{MoveCode, Searchable};

/// How a move is proved to end, in one byte. The better compares greater: a win in `n` plies is
/// `100 - n`, such a loss `n - 100`, and a draw 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Proof(i8);

impl Proof {
    pub const DRAW: Self = Self(0);
    const WINS_AT_ONCE: Self = Self(99);

    pub fn outcome(self) -> Outcome {
        match self.0 {
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            ..0 => Outcome::Loss,
        }
    }

    /// Turns the proof of a best reply into the proof of the move before it: the opposite result, one ply longer.
    pub fn a_move_earlier(self) -> Self {
        Self(self.0.signum() - self.0)
    }

    /// Returns 1 for a win, a half for a draw, and 0 for a loss.
    pub fn points(self) -> f32 {
        0.5 + 0.5 * f32::from(self.0.signum())
    }
}

/// A move, and what is known of it, for the player who makes it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The mean of the points scored, in which the game's guess at the move counts as `GUESS_VISITS` visits.
    pub mean: f32,
    /// How unsure the mean is: one over the square root of the visits, with the guess counted in.
    pub doubt: f32,
    pub visits: u32,
    first_reply: u32,
    reply_count: u8,
    pub code: MoveCode,
    pub proof: Option<Proof>,
}

impl Node {
    pub fn new<Game: Searchable>(code: MoveCode, guess: f32) -> Self {
        let doubt = Game::GUESS_VISITS.sqrt().recip();
        Self { mean: guess, doubt, visits: 0, first_reply: 0, reply_count: 0, code, proof: None }
    }

    /// Returns where the move's replies are among the tree's nodes. There are none until it is expanded.
    pub fn replies(&self) -> Range<usize> {
        let first = self.first_reply as usize;
        first..first + usize::from(self.reply_count)
    }

    pub fn set_replies(&mut self, replies: Range<usize>) {
        self.first_reply = replies.start as u32;
        self.reply_count = replies.len() as u8;
    }

    /// Proves the move if it ends the game or allows a win in one. `after` is the position that it leads to.
    pub fn inspect(&mut self, after: &impl Searchable) {
        match after.ending() {
            Some(Outcome::Draw) => self.prove(Proof::DRAW),
            // In the games that are searched, a move never loses on the spot.
            Some(_) => self.prove(Proof::WINS_AT_ONCE),
            None if after.can_win_at_once() => self.prove(Proof::WINS_AT_ONCE.a_move_earlier()),
            None => {}
        }
    }

    /// Records a proof. A lost move gets the lowest mean, so that the search never chooses it again.
    pub fn prove(&mut self, proof: Proof) {
        self.proof = Some(proof);
        self.mean = if proof < Proof::DRAW { f32::MIN } else { proof.points() };
    }

    /// Records a step of the search in which the move scored `points`, from 0 for a loss to 1 for a win.
    #[inline]
    pub fn visit<Game: Searchable>(&mut self, points: f32) {
        self.visits += 1;
        let share = (self.visits as f32 + Game::GUESS_VISITS).recip();
        self.doubt = share.sqrt();
        if self.proof.is_none() {
            self.mean += (points - self.mean) * share;
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.proof.map(Proof::outcome)
    }
}
