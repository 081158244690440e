//! A search of any game that is too large to solve.

use ttt_engine::Outcome;

use crate::five::Five;
use crate::square::Square;
use crate::tree::{Node, Searchable, Tree};
use crate::ultimate::Ultimate;

/// A search that can be run a slice at a time. How it is sliced makes no difference to its findings.
#[derive(Clone, Debug)]
pub struct Search(AnyTree);

#[derive(Clone, Debug)]
pub(crate) enum AnyTree {
    Five(Tree<Five>),
    Ultimate(Tree<Ultimate>),
}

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

    pub(crate) fn new(tree: AnyTree) -> Self {
        Self(tree)
    }

    /// Goes on until `total` playouts have been run, or the game is solved. Tells whether it is.
    pub fn run_to(&mut self, total: u32) -> bool {
        match &mut self.0 {
            AnyTree::Five(tree) => run_to(tree, total),
            AnyTree::Ultimate(tree) => run_to(tree, total),
        }
    }

    /// What it has found so far.
    pub fn findings(&self) -> Findings {
        match &self.0 {
            AnyTree::Five(tree) => findings(tree.moves(), tree.playouts(), Five::square),
            AnyTree::Ultimate(tree) => findings(tree.moves(), tree.playouts(), Ultimate::square),
        }
    }
}

fn run_to(tree: &mut Tree<impl Searchable>, total: u32) -> bool {
    while tree.playouts() < total.min(Search::MOST_PLAYOUTS) && !tree.is_solved() {
        tree.play_out();
    }
    tree.is_solved()
}

fn findings(moves: &[Node], playouts: u32, square: fn(u8) -> Square) -> Findings {
    // The quickest win, else the most tried move that is not known to lose, else the slowest loss.
    let merit = |node: &&Node| (node.proof.unwrap_or(0), node.visits, (node.mean * 1e6) as i32);
    let chosen = moves.iter().rev().max_by_key(merit);
    let is_solved = moves.iter().all(|node| node.proof.is_some());
    let proved = chosen.and_then(Node::outcome).filter(|&it| is_solved || it == Outcome::Win);
    let proved_moves: Vec<_> =
        moves.iter().filter_map(|node| Some((square(node.step), node.outcome()?))).collect();
    let mut best = Vec::from_iter(chosen.map(|node| square(node.step)));
    for &(square, outcome) in &proved_moves {
        if Some(outcome) == proved && outcome != Outcome::Loss && square != best[0] {
            best.push(square);
        }
    }
    Findings { best, proved, proved_moves, playouts }
}
