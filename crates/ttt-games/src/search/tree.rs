//! Monte Carlo tree search that also proves wins, draws and losses.
//!
//! It uses only arithmetic that IEEE 754 fixes to the bit, so a seed means the same everywhere.

use ttt_engine::Outcome;

use super::dice::Dice;
use super::node::{Node, Proof};
use super::searchable::{MoveCode, Searchable};
use crate::effort::{Care, Effort};
use crate::square::Square;

/// The most nodes in a tree, which then take under 48 MiB. A full tree still updates its means.
const MAX_NODES: usize = 2_500_000;
/// The node that stands for the move that led to the position.
const ROOT: usize = 0;
/// A move that has been tried less often than this says little about how the game would go.
const WELL_TRIED: u32 = 8;
/// The points of a move about which nothing is known.
const EVEN: f32 = 0.5;

pub struct Tree<Game> {
    game: Game,
    nodes: Vec<Node>,
    dice: Dice,
    /// The most random noise that is added to a guess, in points. It is 0 in a game that has playouts.
    blur: f32,
    /// The nodes of the step under way, from the root down.
    path: Vec<usize>,
}

impl<Game: Searchable> Tree<Game> {
    pub fn new(game: Game, seed: u64, Effort { care, blur, .. }: Effort) -> Self {
        let nodes = vec![Node::new::<Game>(MoveCode::default(), EVEN)];
        let blur = if Game::PLAY_OUT.is_none() { f32::from(blur) / 100.0 } else { 0.0 };
        let mut tree = Self { game, nodes, dice: Dice::new(seed), blur, path: Vec::new() };
        if game.ending().is_none() {
            tree.expand(ROOT, &game);
        }
        let moves = &mut tree.nodes[ROOT + 1..];
        // The moves are shuffled, since the first of equal ones is chosen.
        tree.dice.shuffle(moves);
        for node in moves {
            let after = game.after(node.code);
            if care == Care::Careless {
                node.mean = EVEN;
            }
            // Even a careless search sees the moves that end the game.
            if care == Care::Wary || after.ending().is_some() {
                node.inspect(&after);
            }
        }
        tree.settle(ROOT);
        tree
    }

    fn is_solved(&self) -> bool {
        self.nodes[ROOT].proof.is_some()
    }

    /// Takes one step of the search from a node whose position is `game`: judges one more move, and
    /// counts its score for every move on the way there.
    fn step(&mut self, start: usize, game: Game) {
        let (leaf, game) = self.descend(start, game);
        // Points are for the player who made the move, but a playout's outcome is for the player who replies.
        let mut points = match (self.nodes[leaf].proof, Game::PLAY_OUT) {
            (Some(proof), _) => proof.points(),
            (None, Some(play_out)) => match play_out(game, &mut self.dice) {
                Outcome::Win => 0.0,
                Outcome::Draw => EVEN,
                Outcome::Loss => 1.0,
            },
            (None, None) => self.look_at_replies(leaf, &game),
        };
        // A proof climbs the path for as long as it settles each move on it.
        let mut is_proving = self.nodes[leaf].proof.is_some();
        while let Some(index) = self.path.pop() {
            if is_proving && self.nodes[index].proof.is_none() {
                is_proving = self.settle(index);
            }
            self.nodes[index].visit::<Game>(points);
            points = 1.0 - points;
        }
    }

    /// Expands a move, and returns its points if the reply with the best guess is played. A full tree returns its mean.
    fn look_at_replies(&mut self, index: usize, game: &Game) -> f32 {
        if self.nodes.len() >= MAX_NODES {
            return self.nodes[index].mean;
        }
        self.expand(index, game);
        let guesses = self.nodes[self.nodes[index].replies()].iter().map(|reply| reply.mean);
        1.0 - guesses.fold(0.0, |best, guess| if guess > best { guess } else { best })
    }

    /// Follows the most promising moves to one that is unvisited, is proved, or has no room for replies in a full
    /// tree. Returns that node and its position, and leaves the way there in `path`.
    fn descend(&mut self, mut index: usize, mut game: Game) -> (usize, Game) {
        self.path.push(index);
        while self.nodes[index].proof.is_none() {
            let node = self.nodes[index];
            if node.replies().is_empty() {
                if node.visits == 0 || self.nodes.len() >= MAX_NODES {
                    break;
                }
                self.expand(index, &game);
            }
            index = self.choose_reply(index);
            self.path.push(index);
            game.push(self.nodes[index].code);
            if self.nodes[index].visits == 0 {
                self.nodes[index].inspect(&game);
            }
        }
        (index, game)
    }

    fn expand(&mut self, index: usize, game: &Game) {
        let first = self.nodes.len();
        game.each_move(|code, guess| self.nodes.push(Node::new::<Game>(code, guess)));
        let replies = first..self.nodes.len();
        if self.blur > 0.0 {
            for reply in &mut self.nodes[replies.clone()] {
                reply.mean += self.blur * self.dice.signed_fraction();
            }
        }
        self.nodes[index].set_replies(replies);
    }

    /// Picks the reply to try next, by the upper confidence bound.
    fn choose_reply(&self, index: usize) -> usize {
        let parent = &self.nodes[index];
        // Adding 2 keeps the logarithm above 0 from the first step.
        let exploration = Game::EXPLORATION * rough_logarithm(parent.visits + 2).sqrt();
        let (mut best, mut highest) = (0, f32::NEG_INFINITY);
        for (offset, reply) in self.nodes[parent.replies()].iter().enumerate() {
            let bound = reply.mean + exploration * reply.doubt;
            // This form compiles without a branch. A branch here would often be mispredicted.
            (best, highest) = if bound > highest { (offset, bound) } else { (best, highest) };
        }
        parent.replies().start + best
    }

    /// Proves a move from its replies, if one of them wins or all are proved. Tells whether it did.
    fn settle(&mut self, index: usize) -> bool {
        let replies = &self.nodes[self.nodes[index].replies()];
        // A finished game has no replies, so its root is settled as a draw, which only serves to stop the search.
        let best = replies.iter().filter_map(|reply| reply.proof).max().unwrap_or(Proof::DRAW);
        let is_settled = best > Proof::DRAW || replies.iter().all(|reply| reply.proof.is_some());
        if is_settled {
            self.nodes[index].prove(best.a_move_earlier());
        }
        is_settled
    }
}

/// A [`Tree`] of any game, so that `Search` needs no type parameter.
pub(super) trait AnyTree: Send {
    fn run_to(&mut self, total: u32) -> bool;
    fn try_move(&mut self, square: Square, total: u32) -> Node;
    fn steps(&self) -> u32;
    /// Follows the best move by `merit` from the root, and stops before one with fewer than `WELL_TRIED` visits.
    fn best_continuation(&self) -> Vec<Square>;
    /// Lists the legal moves, in the order in which ties are broken.
    fn moves(&self) -> Vec<(Square, Node)>;
}

impl<Game: Searchable> AnyTree for Tree<Game> {
    fn run_to(&mut self, total: u32) -> bool {
        while self.steps() < total && !self.is_solved() {
            self.step(ROOT, self.game);
        }
        self.is_solved()
    }

    fn try_move(&mut self, square: Square, total: u32) -> Node {
        let mut moves = self.nodes[ROOT].replies();
        let index = moves.find(|&it| Game::square(self.nodes[it].code) == square);
        let index = index.expect("the move is legal");
        let after = self.game.after(self.nodes[index].code);
        if self.nodes[index].visits == 0 {
            self.nodes[index].inspect(&after);
        }
        while self.nodes[index].visits < total && self.nodes[index].proof.is_none() {
            self.step(index, after);
        }
        self.nodes[index]
    }

    fn steps(&self) -> u32 {
        self.nodes[ROOT].visits
    }

    fn best_continuation(&self) -> Vec<Square> {
        let best_reply = |node: &Node| {
            let best = self.nodes[node.replies()].iter().max_by_key(|reply| merit(reply));
            best.copied().filter(|reply| reply.visits >= WELL_TRIED)
        };
        let continuation = std::iter::successors(best_reply(&self.nodes[ROOT]), best_reply);
        continuation.map(|node| Game::square(node.code)).collect()
    }

    fn moves(&self) -> Vec<(Square, Node)> {
        let moves = &self.nodes[self.nodes[ROOT].replies()];
        moves.iter().map(|&node| (Game::square(node.code), node)).collect()
    }
}

/// Approximates a natural logarithm from a float's bits. Unlike `ln`, it gives the same result on every platform.
fn rough_logarithm(number: u32) -> f32 {
    // Read as an integer, a float's bits grow by `1 << 23` each time that the float doubles.
    const ONE: u32 = 1.0_f32.to_bits();
    ((number as f32).to_bits() - ONE) as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}

/// Ranks a move. The best is the quickest win, else the most tried move that is not known to lose,
/// else the slowest loss.
pub(super) fn merit(node: &Node) -> impl Ord + use<> {
    // The mean breaks ties. It is made an integer, since floats are not `Ord`.
    let mean_in_millionths = (node.mean * 1e6) as i32;
    (node.proof.unwrap_or(Proof::DRAW), node.visits, mean_in_millionths)
}
