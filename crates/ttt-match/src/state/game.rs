use ttt_engine::{Outcome, Player};
use ttt_games::{Illegal, Position, Square, Status, Variant};

use super::opponent::Rung;
use super::options::{Opponent, Options};
use super::score::{Finished, Stamp};

/// One game's moves. Undo and redo only move an index, and the board is replayed from the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The random id by which the score counts this game only once.
    pub stamp: Stamp,
    /// The level at which Rival, the opponent that adapts, plays this game. It is kept with the game, so that undoing a
    /// result also undoes the change of level that the result brought.
    pub rung: Rung,
    first: Player,
    /// The side for which the game is scored. The computer, if it plays, has the other.
    own_side: Player,
    moves: Vec<Square>,
    /// How many of the moves are on the board. The rest can be redone.
    shown: usize,
    board: Position,
}

impl Game {
    pub fn new(variant: Variant, first: Player, own_side: Player, stamp: Stamp) -> Self {
        let board = Position::new(variant, first);
        Self { stamp, rung: Rung::LOWEST, first, own_side, moves: Vec::new(), shown: 0, board }
    }

    /// Returns the same game, scored for a side.
    #[must_use]
    pub fn for_side(self, own_side: Player) -> Self {
        Self { own_side, ..self }
    }

    pub fn first(&self) -> Player {
        self.first
    }

    pub fn own_side(&self) -> Player {
        self.own_side
    }

    /// Returns the side that the computer plays, if it plays.
    pub fn computer(&self, opponent: Opponent) -> Option<Player> {
        (opponent != Opponent::Friend).then(|| self.own_side.opponent())
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves[..self.shown]
    }

    pub fn board(&self) -> Position {
        self.board
    }

    /// Returns the position after the first `count` moves, which may include undone ones.
    pub fn board_after(&self, count: usize) -> Position {
        let mut board = Position::new(self.board.variant(), self.first);
        for &square in &self.moves[..count] {
            board = board.after(square).expect("each move was legal when it was made");
        }
        board
    }

    pub fn finished(&self) -> Option<Finished> {
        let outcome = match self.board.status() {
            Status::Playing => return None,
            Status::Draw => Outcome::Draw,
            Status::Win(winner) if winner == self.own_side => Outcome::Win,
            Status::Win(_) => Outcome::Loss,
        };
        Some(Finished { stamp: self.stamp, outcome })
    }

    pub fn is_over(&self) -> bool {
        self.finished().is_some()
    }

    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        self.board = self.board.after(square)?;
        self.forget_undone_moves();
        self.moves.push(square);
        self.shown += 1;
        Ok(())
    }

    pub fn forget_undone_moves(&mut self) {
        self.moves.truncate(self.shown);
    }

    /// Returns the empty game that follows this one. It has the same id until a person moves, which gives it a new one.
    pub fn next(&self, options: Options) -> Self {
        let first_if_alternating = if self.is_over() { self.first.opponent() } else { self.first };
        let first = options.first.fixed().unwrap_or(first_if_alternating);
        let rung = match self.finished() {
            Some(finished) if options.opponent == Opponent::Rival => {
                self.rung.after(finished.outcome)
            }
            _ => self.rung,
        };
        Self { rung, ..Self::new(self.board.variant(), first, options.own_side(), self.stamp) }
    }

    /// Tells whether a person has made a move in this game, even one that is now undone.
    pub fn has_persons_move(&self, opponent: Opponent) -> bool {
        (0..self.moves.len()).any(|count| self.is_persons_turn_after(count, opponent))
    }

    /// Tells whether the options would have begun this game with another side or another first player.
    pub fn is_at_odds_with(&self, options: Options) -> bool {
        self.own_side != options.own_side() || options.first.fixed() == Some(self.first.opponent())
    }

    /// Returns the game to show when the program next starts. A finished game is replaced by the next one.
    pub fn to_resume(&self, options: Options) -> Self {
        let mut game = if self.is_over() { self.next(options) } else { self.clone() };
        game.forget_undone_moves();
        game
    }

    /// Returns how many moves Undo leaves on the board: it goes back to a person's last turn.
    pub fn undo_point(&self, opponent: Opponent) -> Option<usize> {
        (0..self.shown).rev().find(|&count| self.is_persons_turn_after(count, opponent))
    }

    /// Returns how many moves Redo leaves on the board: it goes on to a person's next turn, or else to the end.
    pub fn redo_point(&self, opponent: Opponent) -> Option<usize> {
        let end = self.moves.len();
        (self.shown + 1..=end)
            .find(|&count| count == end || self.is_persons_turn_after(count, opponent))
    }

    /// Leaves the first `point` moves on the board. The rest can be redone.
    pub fn go_to(&mut self, point: usize) {
        self.shown = point;
        self.board = self.board_after(point);
    }

    fn is_persons_turn_after(&self, count: usize, opponent: Opponent) -> bool {
        let mover = if count.is_multiple_of(2) { self.first } else { self.first.opponent() };
        Some(mover) != self.computer(opponent)
    }
}
