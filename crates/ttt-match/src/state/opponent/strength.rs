//! How far the computer sees, and which move it then chooses in a solved game.

use ttt_engine::Outcome;
use ttt_games::{Care, Effort, Position, Square, Value};

/// The horizon that reaches the end of any game on nine squares.
pub const TO_THE_END: u8 = 9;

/// How far the computer sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// How many moves ahead the computer sees a result in a solved game, counting both sides. Each turn it picks
    /// one entry at random, so `[2, 2, 2, 4]` sees four moves ahead on a quarter of its turns.
    pub(super) horizons: &'static [u8],
    /// How hard the computer searches in a game that is not solved.
    pub effort: Effort,
}

impl Strength {
    /// Makes a level that searches an unsolved game without the solver. [`Effort`] explains the last three arguments.
    pub(super) const fn new(
        horizons: &'static [u8],
        care: Care,
        search_steps: u32,
        blur: u16,
    ) -> Self {
        Self { horizons, effort: Effort { blur, ..Effort::search(care, search_steps) } }
    }

    /// Chooses the computer's move in a solved game. The random numbers are bytes, so that a seed picks
    /// alike on every platform.
    pub fn choose(self, board: Position, random: &mut fastrand::Rng) -> Square {
        let horizon = match self.horizons {
            [only] => *only,
            several => several[usize::from(random.u8(..several.len() as u8))],
        };
        let choices = choices(board, horizon);
        choices[usize::from(random.u8(..choices.len() as u8))]
    }
}

/// Lists the moves that look best to a player who sees `horizon` moves ahead.
pub(super) fn choices(board: Position, horizon: u8) -> Vec<Square> {
    // With the shortest horizon the computer completes a line if it can, even in Misère, where that loses.
    let makes_a_line =
        |&square: &Square| board.after(square).is_ok_and(|it| !it.lines().is_empty());
    if horizon == 1 {
        let lines = Vec::from_iter(board.legal_moves().filter(makes_a_line));
        if !lines.is_empty() {
            return lines;
        }
    }
    // An end beyond the horizon looks like any draw.
    let as_seen = |value: Value| {
        let is_seen = value.outcome != Outcome::Draw && value.plies <= horizon;
        if is_seen { value } else { Value { outcome: Outcome::Draw, plies: 0 } }
    };
    let mut values = board.values();
    let best = values.iter().map(|&(_, value)| as_seen(value)).max();
    values.retain(|&(_, value)| Some(as_seen(value)) == best);
    values.into_iter().map(|(square, _)| square).collect()
}
