//! How a game stands, and where it was lost. Nothing here is a guess.

use ttt_engine::{Outcome, Player};
use ttt_games::{Findings, Position, Square};

use super::game::Game;

/// How the game ends for the player to move, if that is known.
pub fn prospect(board: Position, findings: Option<&Findings>) -> Option<Outcome> {
    let solved = board.values().into_iter().map(|(_, value)| value.outcome).max();
    solved.or(findings.and_then(|findings| findings.proved))
}

/// What a move is known to lead to.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub square: Square,
    pub outcome: Outcome,
    /// In the moves of whoever ends the game. A search does not find the shortest way.
    pub moves: Option<u8>,
}

pub fn forecasts(board: Position, findings: Option<&Findings>) -> Vec<Forecast> {
    let solved = board.values().into_iter().map(|(square, value)| Forecast {
        square,
        outcome: value.outcome,
        moves: Some(value.plies.div_ceil(2)),
    });
    let proved = findings.into_iter().flat_map(|findings| &findings.proved_moves);
    solved
        .chain(proved.map(|&(square, outcome)| Forecast { square, outcome, moves: None }))
        .collect()
}

/// The loser's last move from a position that could still be saved.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub loser: Player,
    pub played: Square,
    pub better: Square,
}

/// Only a solved game has one.
pub fn lesson(game: &Game) -> Option<Lesson> {
    let loser = game.board().status().winner()?.opponent();
    for (count, &played) in game.moves().iter().enumerate().rev() {
        let board = game.board_after(count);
        let (better, value) = board.values().into_iter().rev().max_by_key(|&(_, value)| value)?;
        if board.turn() == loser && value.outcome != Outcome::Loss {
            return Some(Lesson { loser, played, better });
        }
    }
    None
}
