//! What only the dialogue says.

use ttt_engine::{Location, ParseLocationError};

use super::board::{NAME, square};
use super::foreign::quoted;

pub const HELP: &str = "\
Name a square by its digit (1 to 9 in reading order), its compass name (NorthWest or NW) or in plain
words (top left). Or type one of these:
  undo    take back a turn
  redo    play it again
  hint    hear a best square, and why
  coach   turn on or off a list of what each square leads to
  score   hear the score
  new     begin the next game
  help    hear this again
  quit    stop playing";

pub const SCORE_FOLLOWS: &str = "The score follows.";

pub fn greeting() -> String {
    format!("{NAME}. Name a square, such as 5, NW or top left, or type help.")
}

pub fn not_understood(line: &str, error: ParseLocationError) -> String {
    let commands = match error {
        ParseLocationError::Coordinates => "",
        _ => ", or type undo, redo, hint, coach, score, new, help or quit",
    };
    format!("Refused {}: {error}{commands}.", quoted(line))
}

pub fn unreadable(number: u64, cause: &str) -> String {
    format!("Refused line {number}: {cause}.")
}

pub fn advice(location: Location, advice: &str) -> String {
    format!("{}: {advice}.", square(location))
}
