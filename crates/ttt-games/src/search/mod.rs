//! A search of any game that is too large to solve at once.

mod dice;
mod node;
mod searchable;
mod tree;

use ttt_engine::Outcome;

use crate::square::Square;
pub use dice::Dice;
use node::{Node, Proof};
pub use searchable::{Searchable, Step};
use tree::Tree;

/// What a search knows before its first playout. It always sees a win in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// Nothing more.
    Careless,
    /// Also which moves allow a win in one, and a guess at each move's worth.
    Wary,
}

/// A search that can be run a slice at a time. How it is sliced makes no difference to its findings.
pub struct Search(Box<dyn AnyTree>);

/// What a search has found. All of it is for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// The chosen move, and then any that are proved to end the game in the same way.
    pub best: Vec<Square>,
    /// How the game ends under best play, if that is proved.
    pub proved: Option<Outcome>,
    /// The moves whose end is proved.
    pub proved_moves: Vec<(Square, Outcome)>,
    /// How many were run.
    pub playouts: u32,
}

impl Search {
    /// More would be lost in the rounding of the means.
    pub const MOST_PLAYOUTS: u32 = 1_000_000;

    pub(crate) fn new(game: impl Searchable, seed: u64, care: Care) -> Self {
        Self(Box::new(Tree::new(game, seed, care)))
    }

    /// Goes on until `total` playouts have been run, or the game is solved. Tells whether it is.
    pub fn run_to(&mut self, total: u32) -> bool {
        self.0.run_to(total.min(Self::MOST_PLAYOUTS))
    }

    /// What it has found so far.
    pub fn findings(&self) -> Findings {
        let (moves, playouts) = (self.0.moves(), self.0.playouts());
        let proved_moves: Vec<(Square, Outcome)> =
            moves.iter().filter_map(|(square, node)| Some((*square, node.outcome()?))).collect();
        // Reversed, so that the first of equals is chosen.
        let Some(&(chosen, node)) = moves.iter().rev().max_by_key(|(_, node)| merit(node)) else {
            return Findings { best: Vec::new(), proved: None, proved_moves, playouts };
        };
        let all_are_proved = proved_moves.len() == moves.len();
        let proved = node.outcome().filter(|&outcome| all_are_proved || outcome == Outcome::Win);
        let mut best = vec![chosen];
        for &(square, outcome) in &proved_moves {
            if Some(outcome) == proved && outcome != Outcome::Loss && square != chosen {
                best.push(square);
            }
        }
        Findings { best, proved, proved_moves, playouts }
    }
}

/// The quickest win, else the most tried move that is not known to lose, else the slowest loss.
fn merit(node: &Node) -> impl Ord + use<> {
    let mean_in_millionths = (node.mean * 1e6) as i32;
    (node.proof.unwrap_or(Proof::DRAW), node.visits, mean_in_millionths)
}

/// A tree, whatever its game.
trait AnyTree: Send {
    fn run_to(&mut self, total: u32) -> bool;
    fn playouts(&self) -> u32;
    /// The legal moves, in the order in which ties are broken.
    fn moves(&self) -> Vec<(Square, Node)>;
}
