//! Compares a link that has been opened with what the browser remembers of the same match.

use std::cmp::Ordering;

use super::{Link, LinkedMatch};
use crate::state::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Same,
    Older,
    /// The link adds only what the friend can have done alone.
    Newer,
    Differs(Difference),
}

/// Where a link and a browser disagree. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The link and the browser have different moves with this number.
    Branch(usize),
    /// The link has a move for this player's mark that the browser lacks.
    OwnMove(usize),
    /// An earlier game has gone another way, or was played elsewhere.
    Score,
}

pub fn compare(link: &Link, known: &LinkedMatch) -> Comparison {
    let remembered = known.link();
    // A browser keeps no moves of earlier games, so it cannot check a link from one.
    if link.earlier_games() < remembered.earlier_games() {
        return Comparison::Older;
    }
    let known_moves = if link.score_before == remembered.score_before {
        known.game().moves()
    } else if scores_friend_can_reach(known).contains(&link.score_before) {
        // The link is of the next game, of which the browser knows no move.
        &[]
    } else {
        return Comparison::Differs(Difference::Score);
    };

    let moves = link.game.moves();
    if let Some(index) = moves.iter().zip(known_moves).position(|(one, other)| one != other) {
        return Comparison::Differs(Difference::Branch(index + 1));
    }
    let is_own = |&index: &usize| link.game.board_after(index).turn() == known.mark();
    if let Some(index) = (known_moves.len()..moves.len()).find(is_own) {
        return Comparison::Differs(Difference::OwnMove(index + 1));
    }
    match link.progress().cmp(&remembered.progress()) {
        Ordering::Less => Comparison::Older,
        Ordering::Equal => Comparison::Same,
        Ordering::Greater => Comparison::Newer,
    }
}

/// Returns the scores that the match can have before this player moves again. The friend may send a link that
/// ends the game and then one that asks for a rematch, and the player may open only the second.
fn scores_friend_can_reach(known: &LinkedMatch) -> Vec<Score> {
    let mut scores = vec![known.link().score()];
    if known.is_friends_turn() {
        for square in known.game().board().legal_moves() {
            let mut answer = known.link().clone();
            let _ = answer.game.play(square);
            scores.push(answer.score());
        }
    }
    scores
}
