//! Any of the games, for callers that choose at run time.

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

/// With more open squares than this, a full effort has not been seen to prove anything.
const WORTH_SOLVING: usize = 50;

/// A position that a game can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    game: AnyGame,
}

impl Position {
    /// An empty board.
    pub fn new(variant: Variant, first: Player) -> Self {
        Self { variant, game: AnyGame::new(variant, first) }
    }

    /// One of the engine's boards as a position of a game, if that game is played on them.
    pub fn of_board(variant: Variant, board: Board) -> Option<Self> {
        let game = AnyGame::new(variant, Player::X).with_board(board)?;
        Some(Self { variant, game })
    }

    /// Which game this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How many squares there are in a row.
    pub fn side(&self) -> usize {
        self.rules().side()
    }

    /// How many marks in a row make a line, on the board or on each small board.
    pub fn line_length(&self) -> usize {
        self.rules().line_length()
    }

    /// Whether a line wins or loses.
    pub fn goal(&self) -> Goal {
        self.rules().goal()
    }

    /// How squares are named, typed and put in a link here.
    pub fn notation(&self) -> Notation {
        self.rules().notation()
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let side = self.side();
        (0..side * side).map(move |index| Square::at(index / side, index % side))
    }

    /// Whose turn it is. The turn passes after every move, the last included.
    pub fn turn(&self) -> Player {
        self.rules().turn()
    }

    /// Whose mark is on a square.
    pub fn look(&self, square: Square) -> Option<Player> {
        if self.has(square) { self.rules().look(square) } else { None }
    }

    /// Whether the game goes on, is drawn or is won.
    pub fn status(&self) -> Status {
        self.rules().status()
    }

    /// Why a move would be refused, if it would.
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

    /// The squares that may be played, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + Clone {
        self.squares().filter(|&square| self.objection(square).is_none())
    }

    /// Lists the moves with which the mover wins at once, in reading order.
    pub fn winning_moves(&self) -> impl Iterator<Item = Square> {
        let won = Status::Win(self.turn());
        self.legal_moves()
            .filter(move |&it| self.after(it).is_ok_and(|after| after.status() == won))
    }

    /// The position after a move.
    pub fn after(mut self, square: Square) -> Result<Self, Illegal> {
        if let Some(illegal) = self.objection(square) {
            return Err(illegal);
        }
        self.game.rules_mut().mark(square);
        Ok(self)
    }

    /// The squares of each line that has ended the game, from one end to the other. A line of small
    /// boards runs through their middles.
    pub fn lines(&self) -> Vec<Vec<Square>> {
        self.rules().lines()
    }

    /// The small boards in reading order, in a game that has them.
    pub fn small_boards(&self) -> Vec<SmallBoard> {
        self.rules().small_boards()
    }

    /// The small board that has to be played, if the game has them and leaves no choice.
    pub fn forced_board(&self) -> Option<Location> {
        match self.notation() {
            Notation::Boards { forced } => forced,
            _ => None,
        }
    }

    /// How a square is written: `NorthWest`, `c3` or `59`.
    pub fn name(&self, square: Square) -> String {
        self.notation().name(square)
    }

    /// The square that someone's text means here, if any.
    pub fn read(&self, text: &str) -> Option<Square> {
        self.notation().read(text)
    }

    /// Whether the game has exact [values](Self::values), and not a [search](Self::search).
    pub fn is_solved(&self) -> bool {
        self.rules().is_solved()
    }

    /// Every legal move with what it leads to, in reading order. It is empty unless the game is solved.
    pub fn values(&self) -> Vec<(Square, Value)> {
        self.rules().values()
    }

    /// A search that has not yet run, unless the game is solved.
    pub fn search(&self, seed: u64, effort: Effort) -> Option<Search> {
        self.rules().search(seed, effort)
    }

    /// Whether so few squares may yet be played that the solver is worth its time.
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
