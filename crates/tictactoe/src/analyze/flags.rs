//! The flags of `tictactoe analyze`.

use clap::Args;
use ttt_engine::{Board, Player};
use ttt_games::{Position, Search, Variant};

use crate::match_flags::one_of;

#[derive(Debug, Args)]
pub struct Analyze {
    /// Nine cells in reading order, such as XO./.X./...
    #[arg(allow_hyphen_values = true, value_parser = board_but_no_flag)]
    pub board: Option<String>,
    /// The squares played so far, such as "C NW 9"
    #[arg(long, conflicts_with = "board", value_name = "SQUARES")]
    pub moves: Option<String>,
    /// Which game it is
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = one_of::<Variant>())]
    pub game: Variant,
    /// Who began the game
    #[arg(long, default_value = "x", ignore_case = true, value_parser = one_of::<Player>())]
    pub first: Player,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// For a game that is searched: only search, for this many steps, from 1 to 1000000 [default: search as Master
    /// does, and then solve]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Search::MAX_STEPS)))]
    pub playouts: Option<u32>,
    /// For a game that is searched: the search's random numbers [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Analyze {
    /// Returns the game's empty board.
    pub fn start(&self) -> Position {
        Position::new(self.game, self.first)
    }

    /// Tells whether the game is played on the engine's board, which can be given as nine cells.
    pub fn takes_boards(&self) -> bool {
        Position::of_board(self.game, Board::new()).is_some()
    }
}

/// Takes a board, which may begin with `-` for an empty cell, and refuses what looks like a mistyped flag.
/// The letter `b`, for blank, is another way to write an empty cell.
fn board_but_no_flag(text: &str) -> Result<String, &'static str> {
    let has_other_letters = text.contains(|c: char| c.is_alphabetic() && !"XxOoBb".contains(c));
    if text.starts_with('-') && has_other_letters {
        Err("there is no such flag")
    } else {
        Ok(text.into())
    }
}
