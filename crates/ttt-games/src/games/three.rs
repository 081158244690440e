//! Classic and Misère. Both use the engine's board, and differ only in whether a line wins or loses.

use ttt_engine::{Board, Player};

use super::misere;
use crate::notation::Notation;
use crate::rules::{Goal, Rules, Status};
use crate::square::Square;
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Three {
    pub board: Board,
    pub goal: Goal,
}

impl Rules for Three {
    fn side(&self) -> usize {
        3
    }

    fn goal(&self) -> Goal {
        self.goal
    }

    fn notation(&self) -> Notation {
        Notation::Compass
    }

    fn turn(&self) -> Player {
        self.board.current_player()
    }

    fn look(&self, square: Square) -> Option<Player> {
        self.board.look(square.location())
    }

    fn status(&self) -> Status {
        match self.board.check_status() {
            ttt_engine::Status::Playing => Status::Playing,
            ttt_engine::Status::Draw => Status::Draw,
            ttt_engine::Status::Win { winner: line_maker, .. } => match self.goal {
                Goal::MakeLine => Status::Win(line_maker),
                Goal::AvoidLine => Status::Win(line_maker.opponent()),
            },
        }
    }

    fn mark(&mut self, square: Square) {
        // The caller has checked that the move is legal.
        let _ = self.board.make_move(square.location());
    }

    fn lines(&self) -> Vec<Vec<Square>> {
        self.board.winning_lines().map(|line| line.squares().map(Square::from).into()).collect()
    }

    fn is_in_solved_game(&self) -> bool {
        true
    }

    fn values(&self) -> Vec<(Square, Value)> {
        match self.goal {
            Goal::MakeLine => {
                let evaluations = self.board.evaluations();
                evaluations
                    .map(|(location, evaluation)| (location.into(), evaluation.into()))
                    .collect()
            }
            Goal::AvoidLine => misere::values(self.board),
        }
    }
}
