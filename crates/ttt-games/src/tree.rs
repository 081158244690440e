//! Monte Carlo tree search that also proves wins, draws and losses.
//!
//! It uses only arithmetic that IEEE 754 fixes to the bit, so a seed means the same everywhere.

use std::ops::Range;

use ttt_engine::{Outcome, Player};

use crate::dice::Dice;
use crate::square::Square;

/// At 20 bytes each, under 48 MiB. A full tree goes on learning, but grows no more.
const MOST_NODES: usize = 2_500_000;
/// A proved win is worth this less the plies that it takes, a loss the negative of that, and a draw 0.
const WON: i8 = 100;
/// A game's guess at a move counts as this many playouts.
const GUESS_WEIGHT: f32 = 4.0;

/// A game as the search needs it. A move is a byte, which each game numbers as it likes.
pub trait Searchable: Copy {
    /// How much a move that has been tried little is favoured.
    const EXPLORATION: f32;

    fn square(step: u8) -> Square;
    /// Each legal move, with a guess from 0 to 1 at how good it is.
    fn each_move(&self, take: impl FnMut(u8, f32));
    fn push(&mut self, step: u8);
    fn mover(&self) -> Player;
    /// How the game has ended for the player to move, if it has.
    fn ending(&self) -> Option<Outcome>;
    fn can_win_at_once(&self) -> bool;
    /// Plays on at random from a game that the mover cannot win at once. Gives the winner.
    fn play_out(self, dice: &mut Dice) -> Option<Player>;
}

/// A move, and what is known of it, for the player who makes it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The share of points won, with the first guess counted in.
    pub mean: f32,
    /// One over the root of the weight behind the mean.
    doubt: f32,
    pub visits: u32,
    first_child: u32,
    children: u8,
    pub step: u8,
    pub proof: Option<i8>,
}

impl Node {
    fn new(step: u8, guess: f32) -> Self {
        let doubt = GUESS_WEIGHT.sqrt().recip();
        Self { mean: guess, doubt, visits: 0, first_child: 0, children: 0, step, proof: None }
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    /// Proves what shows without a search, from the position that the move leads to.
    fn inspect(&mut self, after: &impl Searchable) {
        match after.ending() {
            Some(Outcome::Draw) => self.prove(0),
            Some(_) => self.prove(WON - 1),
            None if after.can_win_at_once() => self.prove(2 - WON),
            None => {}
        }
    }

    /// A lost move is never chosen again.
    fn prove(&mut self, score: i8) {
        self.proof = Some(score);
        self.mean = if score < 0 { f32::MIN } else { points(score) };
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.proof.map(|score| match score {
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            ..0 => Outcome::Loss,
        })
    }
}

fn points(score: i8) -> f32 {
    0.5 + 0.5 * f32::from(score.signum())
}

#[derive(Clone, Debug)]
pub struct Tree<Game> {
    game: Game,
    /// The root comes first. It stands for the move that led to `game`.
    nodes: Vec<Node>,
    dice: Dice,
    path: Vec<usize>,
}

impl<Game: Searchable> Tree<Game> {
    /// A win in one is always seen. A `wary` tree also sees at once which moves allow one.
    pub fn new(game: Game, seed: u64, wary: bool) -> Self {
        let mut tree =
            Self { game, nodes: vec![Node::new(0, 0.5)], dice: Dice::new(seed), path: Vec::new() };
        if game.ending().is_none() {
            tree.expand(0, &game);
        }
        let moves = &mut tree.nodes[1..];
        // Shuffled, since the first of equals is chosen.
        (1..moves.len())
            .for_each(|last| moves.swap(last, tree.dice.below(last as u32 + 1) as usize));
        for node in moves {
            let mut after = game;
            after.push(node.step);
            if !wary {
                node.mean = 0.5;
            }
            if wary || after.ending().is_some() {
                node.inspect(&after);
            }
        }
        tree.settle(0);
        tree
    }

    /// The legal moves.
    pub fn moves(&self) -> &[Node] {
        &self.nodes[self.nodes[0].children()]
    }

    pub fn playouts(&self) -> u32 {
        self.nodes[0].visits
    }

    pub fn is_solved(&self) -> bool {
        self.nodes[0].proof.is_some()
    }

    /// Goes down to a leaf, plays the game out from there, and tells every move on the way.
    pub fn play_out(&mut self) {
        let (mut game, mut index) = (self.game, 0);
        self.path.clear();
        self.path.push(0);
        while self.nodes[index].proof.is_none() {
            let node = self.nodes[index];
            if node.children == 0 {
                if node.visits == 0 || self.nodes.len() >= MOST_NODES {
                    break;
                }
                self.expand(index, &game);
            }
            index = self.choose_child(index);
            self.path.push(index);
            game.push(self.nodes[index].step);
            if self.nodes[index].visits == 0 {
                self.nodes[index].inspect(&game);
            }
        }
        let proof = self.nodes[index].proof;
        let mut won = proof.map_or_else(
            || {
                game.play_out(&mut self.dice)
                    .map_or(0.5, |winner| f32::from(winner != game.mover()))
            },
            points,
        );
        let mut proving = proof.is_some();
        while let Some(index) = self.path.pop() {
            proving = proving && (self.nodes[index].proof.is_some() || self.settle(index));
            let node = &mut self.nodes[index];
            node.visits += 1;
            let share = (node.visits as f32 + GUESS_WEIGHT).recip();
            node.doubt = share.sqrt();
            if node.proof.is_none() {
                node.mean += (won - node.mean) * share;
            }
            won = 1.0 - won;
        }
    }

    fn expand(&mut self, index: usize, game: &Game) {
        let first = self.nodes.len();
        game.each_move(|step, guess| self.nodes.push(Node::new(step, guess)));
        self.nodes[index].first_child = first as u32;
        self.nodes[index].children = (self.nodes.len() - first) as u8;
    }

    /// By the upper confidence bound.
    fn choose_child(&self, index: usize) -> usize {
        let parent = &self.nodes[index];
        let urge = Game::EXPLORATION * rough_logarithm(parent.visits + 2).sqrt();
        let (mut best, mut highest) = (0, f32::NEG_INFINITY);
        for (place, child) in self.nodes[parent.children()].iter().enumerate() {
            let bound = child.mean + urge * child.doubt;
            (best, highest) = if bound > highest { (place, bound) } else { (best, highest) };
        }
        parent.first_child as usize + best
    }

    /// Proves a move from its replies, if one of them wins or all are proved.
    fn settle(&mut self, index: usize) -> bool {
        let replies = &self.nodes[self.nodes[index].children()];
        let best = replies.iter().filter_map(|reply| reply.proof).max().unwrap_or(0);
        let is_settled = best > 0 || replies.iter().all(|reply| reply.proof.is_some());
        if is_settled {
            self.nodes[index].prove(best.signum() - best);
        }
        is_settled
    }
}

/// A float's bits are nearly its logarithm, and unlike `ln` they are the same in every library.
fn rough_logarithm(number: u32) -> f32 {
    const ONE: u32 = 1.0_f32.to_bits();
    ((number as f32).to_bits() - ONE) as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
