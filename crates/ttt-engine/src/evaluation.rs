use core::cmp::Ordering;

/// How a game ends for one player, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The other player gets a line.
    Loss,
    /// Nobody gets a line.
    Draw,
    /// This player gets a line.
    Win,
}

/// What a move leads to under best play, for the player who makes it.
///
/// The better move compares greater: a quicker win, then a draw, then a slower loss.
///
/// # Examples
///
/// ```
/// use ttt_engine::{Board, Location};
///
/// // X can win at once, or block O and draw.
/// let board: Board = "XX./OO./XO.".parse()?;
/// assert!(board.evaluate(Location::NorthEast)? > board.evaluate(Location::East)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Evaluation {
    pub(crate) outcome: Outcome,
    pub(crate) plies: u8,
}

impl Evaluation {
    /// Returns how the game ends for the player who makes the move.
    pub const fn outcome(self) -> Outcome {
        self.outcome
    }

    /// Counts both sides' moves to the end of the game, this one included, if the winner wins as soon as
    /// possible and the loser holds out as long as possible.
    pub const fn plies(self) -> u8 {
        self.plies
    }
}

impl Ord for Evaluation {
    fn cmp(&self, other: &Self) -> Ordering {
        self.outcome.cmp(&other.outcome).then(match self.outcome {
            Outcome::Win => other.plies.cmp(&self.plies),
            Outcome::Draw | Outcome::Loss => self.plies.cmp(&other.plies),
        })
    }
}

impl PartialOrd for Evaluation {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
