//! The board, as a presentation (the window, the terminal or the web page) is told to draw it.

use serde::Serialize;
use ttt_engine::Player;
use ttt_games::Square;

use super::control::Control;
use super::json;

/// A board of n by n cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct BoardView {
    /// How many cells there are in a row.
    pub side: usize,
    /// The board's cells, in reading order.
    pub cells: Vec<Cell>,
    /// The small boards that the cells are grouped in, if they are.
    pub blocks: Vec<Block>,
    /// How many cells there are in a row of a block: 1 where there are no blocks.
    pub block_side: usize,
    /// What to write under each column. It may be empty.
    pub column_labels: Vec<String>,
    /// What to write beside each row. It may be empty.
    pub row_labels: Vec<String>,
    pub strikes: Vec<Strike>,
    /// The lines that a review points out, to be drawn under the marks.
    pub bands: Vec<Band>,
    pub drawn: bool,
    /// The progress of the animation that draws the strikes, or the sign for a draw, from 0 to 1.
    #[serde(skip)]
    pub ending_progress: f32,
    /// Confetti, for a moment after a person has won.
    #[serde(skip)]
    pub sparks: Vec<Spark>,
    /// The mark of the person who is to move, if any.
    #[serde(serialize_with = "json::mark")]
    #[cfg_attr(feature = "ts", ts(type = "Mark"))]
    pub mark_to_place: Option<Player>,
}

/// One square of the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Cell {
    #[serde(skip)]
    pub square: Square,
    /// The square as something to press.
    pub control: Control,
    /// A person may play this square now.
    pub playable: bool,
    /// The next key to type for this square. It is empty if the square shows none.
    pub key: String,
    #[serde(serialize_with = "json::mark")]
    #[cfg_attr(feature = "ts", ts(type = "Mark"))]
    pub mark: Option<Player>,
    /// The progress of the animation that draws the mark, from 0 to 1.
    #[serde(skip)]
    pub progress: f32,
    /// A move on this square was just refused.
    pub flashing: bool,
    /// The square is part of a line that has won.
    pub winning: bool,
    /// The square is part of a line that has lost.
    pub losing: bool,
    /// The square lies in a closed small board, under that board's large sign.
    pub covered: bool,
    /// The mark is out of play: the game is over, or a review shows it in a continuation that was never played.
    pub faded: bool,
    /// The square holds the last move.
    pub last: bool,
    /// The player to whom the hint or a review suggests this square.
    #[serde(serialize_with = "json::mark")]
    #[cfg_attr(feature = "ts", ts(type = "Mark"))]
    pub suggested: Option<Player>,
    pub advice: Option<Advice>,
    /// The number of the step that put the mark there, in a continuation that a review shows.
    pub number: Option<usize>,
}

/// A line that one more mark would complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Band {
    #[serde(serialize_with = "json::column_and_row")]
    #[cfg_attr(feature = "ts", ts(type = "GridPosition"))]
    pub from: Square,
    #[serde(serialize_with = "json::column_and_row")]
    #[cfg_attr(feature = "ts", ts(type = "GridPosition"))]
    pub to: Square,
    #[serde(serialize_with = "json::mark")]
    #[cfg_attr(feature = "ts", ts(type = "Mark"))]
    pub player: Player,
}

impl Band {
    /// Tells whether the line runs through a square.
    pub fn covers(self, square: Square) -> bool {
        let offset = |to: Square| {
            (
                to.row() as i32 - self.from.row() as i32,
                to.column() as i32 - self.from.column() as i32,
            )
        };
        let ((down, across), (whole_down, whole_across)) = (offset(square), offset(self.to));
        let is_between = self.from.min(self.to) <= square && square <= self.from.max(self.to);
        let has_same_slope = down * whole_across == across * whole_down;
        is_between && has_same_slope
    }
}

/// One small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Block {
    #[serde(skip)]
    pub middle: Square,
    /// Whose large mark lies over the small board.
    #[serde(serialize_with = "json::mark")]
    #[cfg_attr(feature = "ts", ts(type = "Mark"))]
    pub winner: Option<Player>,
    /// The small board is full and nobody's, so a large equals sign lies over it.
    pub drawn: bool,
    /// Who is to move, if they may do so here.
    #[serde(serialize_with = "json::mark")]
    #[cfg_attr(feature = "ts", ts(type = "Mark"))]
    pub playable: Option<Player>,
    /// Who would be sent here by the square under the pointer or the focus.
    #[serde(serialize_with = "json::mark")]
    #[cfg_attr(feature = "ts", ts(type = "Mark"))]
    pub next: Option<Player>,
    /// The small board is one of three in a line that a review points out.
    pub outlined: bool,
    /// The small board is part of a finished line.
    pub winning: bool,
    /// The game is over, and this board is not in its winning line.
    pub faded: bool,
}

/// A finished line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Strike {
    #[serde(serialize_with = "json::column_and_row")]
    #[cfg_attr(feature = "ts", ts(type = "GridPosition"))]
    pub from: Square,
    #[serde(serialize_with = "json::column_and_row")]
    #[cfg_attr(feature = "ts", ts(type = "GridPosition"))]
    pub to: Square,
    /// The line has lost the game, and is drawn broken.
    pub losing: bool,
}

/// One piece of confetti. Its lengths are fractions of the board's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spark {
    /// How far the piece is from the board's left edge.
    pub across: f32,
    /// How far the piece is from the board's top edge.
    pub down: f32,
    pub radius: f32,
    pub player: Player,
}

/// What the coach says of a square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Advice {
    /// What kind of news the advice is, which sets its colour. The sign tells the same.
    pub tone: Tone,
    /// `▲`, `=` or `▼` for what is proved, `▲2` for a short win in a large game, and a percentage for an estimate.
    pub sign: String,
    /// Words to go under the sign, such as `Win in 3`, on a board that has room. It may be empty.
    pub text: String,
    /// The square is framed, as the move to have made or as the quickest win in a large game.
    pub is_better: bool,
    /// The advice as a sentence for screen readers, to whom a bare `Draw` would sound like the result.
    pub spoken: String,
}

/// What kind of news a piece of advice is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// The move is proved to win.
    Good,
    /// The move is proved to draw, or is the mistake that the coach tags after a game.
    Even,
    /// The move is proved to lose.
    Bad,
    /// Nothing is proved.
    Guess,
}
