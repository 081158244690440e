//! Classic and Misère, which are the engine's game with two ideas of who has won.

use ttt_engine::{Board, Location, Player};

use crate::rules::{Rules, Status};
use crate::square::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Three {
    pub board: Board,
    /// Whoever makes three in a row loses.
    pub misere: bool,
}

impl Rules for Three {
    fn side(&self) -> usize {
        3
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
            ttt_engine::Status::Win { winner, .. } if self.misere => Status::Win(winner.opponent()),
            ttt_engine::Status::Win { winner, .. } => Status::Win(winner),
        }
    }

    fn mark(&mut self, square: Square) {
        let _known_to_be_legal = self.board.make_move(square.location());
    }

    fn lines(&self) -> Vec<Vec<Square>> {
        self.board.winning_lines().map(|line| line.squares().map(Square::from).into()).collect()
    }

    fn name(&self, square: Square) -> String {
        square.location().name().into()
    }

    fn read(&self, text: &str) -> Option<Square> {
        text.parse::<Location>().ok().map(Square::from)
    }
}
