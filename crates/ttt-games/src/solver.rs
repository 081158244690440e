//! Exact values for the games of three by three.

use std::cmp::Ordering;
use std::sync::atomic::{AtomicI8, Ordering::Relaxed};

use ttt_engine::{Location, Outcome};

use crate::rules::{Rules, Status};
use crate::square::Square;
use crate::three::Three;

/// What a move leads to under best play, for the player who makes it.
///
/// The better move compares greater: a quicker win, then a draw, then a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// How the game ends.
    pub outcome: Outcome,
    /// Both sides' moves to the end, this one included, the winner hurrying and the loser delaying.
    pub plies: u8,
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let slower = self.plies.cmp(&other.plies);
        self.outcome.cmp(&other.outcome).then(if self.outcome == Outcome::Win {
            slower.reverse()
        } else {
            slower
        })
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A win scores this less the plies that it takes, a loss the negative of that, and a draw 0.
const WON: i8 = 10;
const POSITIONS: usize = 3_usize.pow(9);

/// Each position's score for the player to move, plus more than `WON`, or 0 until it is first needed.
/// The engine has a table for Classic, but one that is filled as needed adds nothing to the page's size.
static SCORES: [AtomicI8; 2 * POSITIONS] = [const { AtomicI8::new(0) }; 2 * POSITIONS];

/// Every legal move with what it leads to, in reading order.
pub fn values(game: Three) -> Vec<(Square, Value)> {
    let empty_squares = game.board.legal_moves().count() as u8;
    let value = |location: Location| {
        let score = score_of_move(game, location);
        let plies = (WON - score.abs()).unsigned_abs();
        match score {
            1.. => Value { outcome: Outcome::Win, plies },
            0 => Value { outcome: Outcome::Draw, plies: empty_squares },
            ..0 => Value { outcome: Outcome::Loss, plies },
        }
    };
    game.board.legal_moves().map(|location| (location.into(), value(location))).collect()
}

fn score_of_move(mut game: Three, location: Location) -> i8 {
    game.mark(location.into());
    let opponents = score(game);
    opponents.signum() - opponents
}

fn score(game: Three) -> i8 {
    let digit = |it| game.board.look(it).map_or(0, |mark| 1 + usize::from(mark == game.turn()));
    let key =
        Location::ALL.into_iter().fold(usize::from(game.misere), |key, it| 3 * key + digit(it));
    if SCORES[key].load(Relaxed) == 0 {
        let score = match game.status() {
            Status::Win(winner) if winner == game.turn() => WON,
            Status::Win(_) => -WON,
            _ => game.board.legal_moves().map(|it| score_of_move(game, it)).max().unwrap_or(0),
        };
        SCORES[key].store(score + 2 * WON, Relaxed);
    }
    SCORES[key].load(Relaxed) - 2 * WON
}
