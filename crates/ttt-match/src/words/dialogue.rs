//! What only the dialogue says.

use ttt_engine::{Location, ParseLocationError, Player};
use ttt_games::{Position, Square, Variant};

use super::board::{NAME, capitalised, place, small_board_result, square};
use super::foreign::quoted;
use super::help::{how_to_type, rules};
use super::labels::{option, value};
use crate::state::Setting;

const COMMANDS: &str = "\
Or type one of these:
  board        hear the board in words
  undo         take back a turn
  redo         play it again
  hint         hear a good square, and why
  coach        turn on or off a list of what each square leads to
  score        hear the score
  new          begin the next game
  game         then classic, misere, 5x5 or ultimate
  opponent     then friend, easy, medium, hard or perfect
  play as      then x or o, for games against the computer
  first        then x, o or alternate, for who begins
  reset score  set the score back to nothing
  help         hear this again
  quit         stop playing";

pub const SCORE_FOLLOWS: &str = "The score follows.";

pub const HOW_TO_ANSWER: &str = "Type yes to reset it, or anything else to keep it.";

pub fn greeting(game: Variant) -> String {
    match game {
        Variant::Classic => {
            format!("{NAME}. Name a square, such as 5, NW or top left, or type help.")
        }
        _ => format!(
            "{NAME}: {}. {} Or type help.",
            value(Setting::Game(game), game),
            how_to_type(game)
        ),
    }
}

pub fn help(game: Variant) -> String {
    let squares = match game {
        Variant::Classic | Variant::Misere => {
            "Name a square by its digit (1 to 9 in reading order), its compass name (NorthWest or NW) \
             or in plain words (top left)."
        }
        Variant::Five | Variant::Ultimate => how_to_type(game),
    };
    format!("{}\n{squares}\n{COMMANDS}", rules(game))
}

pub fn not_understood(line: &str, game: Variant) -> String {
    let (shown, error) =
        (quoted(line), line.parse::<Location>().err().filter(|_| game.is_solved()));
    match error {
        Some(error @ ParseLocationError::Coordinates) => format!("Refused {shown}: {error}."),
        Some(error) => format!("Refused {shown}: {error}, or type help for the commands."),
        None => {
            format!("Refused {shown}: that is not a square. {} Or type help.", how_to_type(game))
        }
    }
}

pub fn unreadable(number: u64, cause: &str) -> String {
    format!("Refused line {number}: {cause}.")
}

pub fn advice(at: Square, board: Position, advice: &str) -> String {
    format!("{}: {advice}.", square(at, board))
}

pub fn coach_says(advice: &str) -> String {
    format!("Coach: {advice}")
}

/// An option's value in force, and the words that change it.
pub fn choices(setting: Setting, game: Variant, command: &str, names: &[&str]) -> String {
    let (option, value, names) = (option(setting), value(setting, game), names.join(", "));
    format!("{option}: {value}. To change it, type {command} and one of: {names}.")
}

/// A line for each row, or for each small board.
pub fn board(board: Position) -> String {
    let marks = |squares: &[Square]| {
        Vec::from_iter(squares.iter().map(|&it| board.look(it).map_or("empty", Player::name)))
            .join(", ")
    };
    let squares: Vec<_> = board.squares().collect();
    let rows = squares.chunks(board.side()).map(marks);
    let lines: Vec<_> = match board.variant() {
        Variant::Classic | Variant::Misere => {
            let names = ["Top row", "Middle row", "Bottom row"];
            names.into_iter().zip(rows).map(|(name, marks)| format!("{name}: {marks}.")).collect()
        }
        Variant::Five => {
            (1..).zip(rows).map(|(number, marks)| format!("Row {number}: {marks}.")).collect()
        }
        Variant::Ultimate => Vec::from(Location::ALL.map(|small| {
            let squares = Location::ALL.map(|square| Square::within(small, square));
            let rows = Vec::from_iter(squares.chunks(3).map(marks)).join("; ");
            let open = capitalised(format!("{} board: {rows}.", place(small)));
            small_board_result(small, board).unwrap_or(open)
        })),
    };
    lines.join("\n")
}
