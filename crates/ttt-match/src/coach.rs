//! What each square leads to, and where a game was lost.

use std::fmt;

use ttt_engine::{Board, Evaluation, Location, Outcome};

use crate::game::Game;
use crate::words;

/// What a move leads to under best play, counted in the winner's moves: `Win in 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice(pub Evaluation);

impl Advice {
    /// For where there is no room: `W3`, `D` or `L2`.
    pub fn short(self) -> String {
        self.to_string().replace(|c: char| c.is_lowercase() || c == ' ', "")
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let winners_moves = self.0.plies().div_ceil(2);
        match self.0.outcome() {
            Outcome::Win => write!(f, "Win in {winners_moves}"),
            Outcome::Draw => f.write_str("Draw"),
            Outcome::Loss => write!(f, "Loss in {winners_moves}"),
        }
    }
}

/// How the game stands for the player to move, if it goes on.
fn prospect(board: Board) -> Option<Outcome> {
    board.evaluations().map(|(_, evaluation)| evaluation.outcome()).max()
}

pub(crate) fn outlook(board: Board) -> Option<String> {
    let mover = board.current_player();
    Some(match prospect(board)? {
        Outcome::Win => format!("{mover} can force a win"),
        Outcome::Draw => "Best play leads to a draw".into(),
        Outcome::Loss => format!("{} can force a win", mover.opponent()),
    })
}

/// After a win, the loser's last move from a position that could still be saved, and a sentence on it.
pub(crate) fn losing_move(game: &Game) -> Option<(Location, String)> {
    let loser = game.board().check_status().winner()?.opponent();
    game.moves().iter().enumerate().rev().find_map(|(count, &square)| {
        let board = game.board_after(count);
        if board.current_player() != loser || prospect(board)? == Outcome::Loss {
            return None;
        }
        let (number, played) = (count + 1, words::square_in_sentence(square));
        let better = words::square(board.best_moves().next()?);
        Some((
            square,
            format!("{loser} lost the game on move {number}, {played}. {better} was better."),
        ))
    })
}
