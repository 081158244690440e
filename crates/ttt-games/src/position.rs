//! A position of any of the games, for callers that choose the game at run time.

use ttt_engine::{Board, Location, Player};

use crate::effort::Effort;
use crate::games::ultimate::Ultimate;
use crate::games::{AnyGame, Variant};
use crate::notation::Notation;
use crate::rules::{Goal, Illegal, Rules, SmallBoard, Status};
use crate::search::Search;
use crate::solver::Solver;
use crate::square::Square;
use crate::value::Value;

/// The most open squares on which the solver is tried. With more, a full effort proves next to nothing.
const WORTH_SOLVING: usize = 50;

/// A position that a game can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    game: AnyGame,
}

impl Position {
    /// Returns the empty board of a game.
    pub fn new(variant: Variant, first: Player) -> Self {
        Self { variant, game: AnyGame::new(variant, first) }
    }

    /// Turns one of the engine's boards into a position, if the game is played on three by three.
    pub fn of_board(variant: Variant, board: Board) -> Option<Self> {
        // X is a placeholder: the board says whose turn it is.
        let game = AnyGame::new(variant, Player::X).with_board(board)?;
        Some(Self { variant, game })
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Returns how many squares there are in a row of the board.
    pub fn side(&self) -> usize {
        self.rules().side()
    }

    /// Returns how many marks in a row make a line, on the board or on each small board.
    pub fn line_length(&self) -> usize {
        self.rules().line_length()
    }

    pub fn goal(&self) -> Goal {
        self.rules().goal()
    }

    /// Returns how squares are named, typed and put in a link in this position.
    pub fn notation(&self) -> Notation {
        self.rules().notation()
    }

    /// Lists every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let side = self.side();
        (0..side * side).map(move |index| Square::at(index / side, index % side))
    }

    /// Returns whose turn it is. The turn passes after every move, the last included.
    pub fn turn(&self) -> Player {
        self.rules().turn()
    }

    /// Returns whose mark is on a square, if anyone's.
    pub fn look(&self, square: Square) -> Option<Player> {
        if self.has(square) { self.rules().look(square) } else { None }
    }

    /// Returns whether the game goes on, is drawn or is won.
    pub fn status(&self) -> Status {
        self.rules().status()
    }

    /// Returns why a move would be refused, if it would.
    pub fn objection(&self, square: Square) -> Option<Illegal> {
        if self.status() != Status::Playing {
            Some(Illegal::GameOver)
        } else if !self.has(square) {
            Some(Illegal::OffBoard)
        } else if let Some(illegal) = self.rules().objection(square) {
            Some(illegal)
        } else if self.look(square).is_some() {
            Some(Illegal::Taken)
        } else {
            None
        }
    }

    /// Lists the squares that may be played, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + Clone {
        self.squares().filter(|&square| self.objection(square).is_none())
    }

    /// Lists the moves with which the mover wins at once, in reading order.
    pub fn winning_moves(&self) -> impl Iterator<Item = Square> {
        let won = Status::Win(self.turn());
        self.legal_moves()
            .filter(move |&it| self.after(it).is_ok_and(|after| after.status() == won))
    }

    /// Returns the position after a move, or why the move is illegal.
    pub fn after(mut self, square: Square) -> Result<Self, Illegal> {
        if let Some(illegal) = self.objection(square) {
            return Err(illegal);
        }
        self.game.rules_mut().mark(square);
        Ok(self)
    }

    /// Lists this position, and the one after each of some moves. Returns `None` if a move is illegal.
    pub fn positions_along(self, moves: &[Square]) -> Option<Vec<Self>> {
        let mut positions = vec![self];
        for &square in moves {
            positions.push(positions.last()?.after(square).ok()?);
        }
        Some(positions)
    }

    /// Lists the squares of each line that has ended the game, from one end to the other. A line of small
    /// boards runs through their middles.
    pub fn lines(&self) -> Vec<Vec<Square>> {
        self.rules().lines()
    }

    /// Lists the small boards in reading order. Only Ultimate has any.
    pub fn small_boards(&self) -> Vec<SmallBoard> {
        self.rules().small_boards()
    }

    /// Returns the small board that has to be played, if the game has them and leaves no choice.
    pub fn forced_board(&self) -> Option<Location> {
        match self.notation() {
            Notation::Boards { forced } => forced,
            _ => None,
        }
    }

    /// Returns how a square is written: `NorthWest`, `c3` or `59`.
    pub fn name(&self, square: Square) -> String {
        self.notation().name(square)
    }

    /// Returns the square that someone's text means in this position, if any. It need not be a legal move.
    pub fn read(&self, text: &str) -> Option<Square> {
        self.notation().read(text)
    }

    /// Tells whether every position of this game has exact [values](Self::values), and so no [search](Self::search).
    pub fn is_in_solved_game(&self) -> bool {
        self.rules().is_in_solved_game()
    }

    /// Lists every legal move with what it leads to, in reading order. The list is empty unless the game is solved.
    pub fn values(&self) -> Vec<(Square, Value)> {
        self.rules().values()
    }

    /// Sets up a search of this position. Returns `None` for a solved game, which needs none.
    pub fn search(&self, seed: u64, effort: Effort) -> Option<Search> {
        self.rules().search(seed, effort)
    }

    /// Tells whether few enough squares are open for the solver to be worth its time.
    pub(crate) fn is_worth_solving(&self) -> bool {
        self.open_squares() <= WORTH_SOLVING
    }

    /// Counts the empty squares that may yet be played, which leaves out those of closed boards.
    pub fn open_squares(&self) -> usize {
        let small_boards = self.small_boards();
        let is_closed = |square: Square| {
            small_boards.get(square.board().index()).is_some_and(|it| it.status != Status::Playing)
        };
        let open = self.squares().filter(|&it| self.look(it).is_none() && !is_closed(it));
        open.count()
    }

    /// Sets up a solver of this position. Returns `None` for a solved game, which needs none.
    pub(crate) fn solver(&self) -> Option<Solver> {
        self.rules().solver()
    }

    pub(crate) fn as_ultimate(&self) -> Option<Ultimate> {
        if let AnyGame::Ultimate(game) = self.game { Some(game) } else { None }
    }

    fn has(&self, square: Square) -> bool {
        square.row() < self.side() && square.column() < self.side()
    }

    fn rules(&self) -> &dyn Rules {
        self.game.rules()
    }
}
