//! How a game stands, and where it was lost.

use ttt_engine::{Board, Location, Outcome, Player};

use super::game::Game;

/// How the game stands for the player to move, if it goes on.
pub fn prospect(board: Board) -> Option<Outcome> {
    board.evaluations().map(|(_, evaluation)| evaluation.outcome()).max()
}

/// The loser's last move from a position that could still be saved.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub loser: Player,
    pub played: Location,
    pub better: Location,
}

pub fn lesson(game: &Game) -> Option<Lesson> {
    let loser = game.board().check_status().winner()?.opponent();
    game.moves().iter().enumerate().rev().find_map(|(count, &played)| {
        let board = game.board_after(count);
        if board.current_player() != loser || prospect(board)? == Outcome::Loss {
            return None;
        }
        Some(Lesson { loser, played, better: board.best_moves().next()? })
    })
}
