//! What only the dialogue says.

use ttt_engine::{Board, Location, ParseLocationError, Player};

use super::board::{NAME, square};
use super::foreign::quoted;
use super::labels::{option, value};
use crate::state::Setting;

pub const HELP: &str = "\
Name a square by its digit (1 to 9 in reading order), its compass name (NorthWest or NW) or in plain
words (top left). Or type one of these:
  board        hear the board in words
  undo         take back a turn
  redo         play it again
  hint         hear a good square, and why
  coach        turn on or off a list of what each square leads to
  score        hear the score
  new          begin the next game
  opponent     then friend, easy, medium, hard or perfect
  play as      then x or o, for games against the computer
  first        then x, o or alternate, for who begins
  reset score  set the score back to nothing
  help         hear this again
  quit         stop playing";

pub const SCORE_FOLLOWS: &str = "The score follows.";

pub const HOW_TO_ANSWER: &str = "Type yes to reset it, or anything else to keep it.";

pub fn greeting() -> String {
    format!("{NAME}. Name a square, such as 5, NW or top left, or type help.")
}

pub fn not_understood(line: &str, error: ParseLocationError) -> String {
    let commands = match error {
        ParseLocationError::Coordinates => "",
        _ => ", or type help for the commands",
    };
    format!("Refused {}: {error}{commands}.", quoted(line))
}

pub fn unreadable(number: u64, cause: &str) -> String {
    format!("Refused line {number}: {cause}.")
}

pub fn advice(location: Location, advice: &str) -> String {
    format!("{}: {advice}.", square(location))
}

pub fn coach_says(advice: &str) -> String {
    format!("Coach: {advice}")
}

/// An option's value in force, and the words that change it.
pub fn choices(setting: Setting, command: &str, names: &[&str]) -> String {
    let (option, value, names) = (option(setting), value(setting), names.join(", "));
    format!("{option}: {value}. To change it, type {command} and one of: {names}.")
}

pub fn board(board: Board) -> String {
    let cells = Location::ALL.map(|square| board.look(square).map_or("empty", Player::name));
    let rows = ["Top row", "Middle row", "Bottom row"].into_iter().zip(cells.chunks(3));
    rows.map(|(name, cells)| format!("{name}: {}.", cells.join(", ")))
        .collect::<Vec<_>>()
        .join("\n")
}
