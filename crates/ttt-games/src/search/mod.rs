//! A search of any game that is too large to solve at once.

mod dice;
mod node;
mod searchable;
mod tree;

use std::cmp::Reverse;

use ttt_engine::Outcome;

use crate::answer::{Answer, Prospect};
use crate::effort::Effort;
use crate::square::Square;
pub use dice::Dice;
use node::Node;
pub use searchable::{MoveCode, Searchable};
use tree::{AnyTree, Tree, merit};

/// A search that can be run a slice at a time. How it is sliced makes no difference to its answer.
pub struct Search(Box<dyn AnyTree>);

impl Search {
    /// The most steps that a search takes. Further steps would be lost to rounding in the nodes' `f32` means.
    pub const MAX_STEPS: u32 = 1_000_000;

    pub(crate) fn new(game: impl Searchable, seed: u64, effort: Effort) -> Self {
        Self(Box::new(Tree::new(game, seed, effort)))
    }

    /// Goes on until `total` steps have been taken, or the position is solved. Tells whether it is solved.
    pub fn run_to(&mut self, total: u32) -> bool {
        self.0.run_to(total.min(Self::MAX_STEPS))
    }

    pub(crate) fn steps(&self) -> u32 {
        self.0.steps()
    }

    /// Goes on with one legal move alone, until it has had `total` steps or is proved.
    pub(crate) fn try_move(&mut self, square: Square, total: u32) -> Prospect {
        prospect(square, &self.0.try_move(square, total))
    }

    /// Returns what the search has found so far.
    pub fn answer(&self) -> Answer {
        let nodes = self.0.moves();
        let mut by_merit = nodes.clone();
        by_merit.sort_by_key(|(_, node)| Reverse(merit(node)));
        let moves: Vec<Prospect> =
            by_merit.iter().map(|(square, node)| prospect(*square, node)).collect();
        let best = moves.iter().take(1).map(|chosen| chosen.square).collect();
        let mut answer = Answer {
            moves,
            best,
            search_steps: self.steps(),
            expected_continuation: self.0.best_continuation(),
        };
        // In a position that is proved won or drawn, every other move with that result is as good.
        if let Some(result @ (Outcome::Win | Outcome::Draw)) = answer.proved() {
            for (square, node) in nodes {
                if node.outcome() == Some(result) && square != answer.best[0] {
                    answer.best.push(square);
                }
            }
        }
        answer
    }
}

fn prospect(square: Square, node: &Node) -> Prospect {
    match node.outcome() {
        Some(result) => Prospect::proved(square, result),
        None => Prospect::estimated(square, node.mean, node.visits),
    }
}
