use ttt_engine::{Board, Location, MoveError, Player, Status};

/// One game's history. Undo and redo only move an index; boards are replayed from the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    first: Player,
    moves: Vec<Location>,
    /// How many of the moves are on the board. The rest can be redone.
    shown: usize,
}

impl Game {
    pub fn new(first: Player) -> Self {
        Self { first, moves: Vec::new(), shown: 0 }
    }

    pub fn first(&self) -> Player {
        self.first
    }

    pub fn moves(&self) -> &[Location] {
        &self.moves[..self.shown]
    }

    pub fn board(&self) -> Board {
        self.board_after(self.shown)
    }

    pub fn board_after(&self, count: usize) -> Board {
        let mut board = Board::starting_with(self.first);
        for &square in &self.moves[..count] {
            board.make_move(square).expect("only legal moves are recorded");
        }
        board
    }

    pub fn is_over(&self) -> bool {
        self.board().check_status() != Status::Playing
    }

    pub fn play(&mut self, square: Location) -> Result<(), MoveError> {
        self.board().make_move(square)?;
        self.moves.truncate(self.shown);
        self.moves.push(square);
        self.shown += 1;
        Ok(())
    }

    /// The latest earlier point at which a person was to move.
    pub fn undo_point(&self, computer: Option<Player>) -> Option<usize> {
        (0..self.shown).rev().find(|&count| self.person_moves_after(count, computer))
    }

    /// The next point at which a person is to move, or else the end of the history.
    pub fn redo_point(&self, computer: Option<Player>) -> Option<usize> {
        let end = self.moves.len();
        (self.shown + 1..=end)
            .find(|&count| count == end || self.person_moves_after(count, computer))
    }

    pub fn go_to(&mut self, point: usize) {
        self.shown = point;
    }

    fn person_moves_after(&self, count: usize, computer: Option<Player>) -> bool {
        Some(self.board_after(count).current_player()) != computer
    }
}
