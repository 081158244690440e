//! What only the dialogue says.

use ttt_engine::{Location, ParseLocationError};
use ttt_games::{Square, Variant};

use super::board::{NAME, mark_on, small_board, small_board_result, square, square_in_sentence};
use super::foreign::quoted;
use super::help::{how_to_type, rules};
use super::labels::{named, option, value};
use crate::state::{Match, Setting};

/// Why a line could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is over the limit.
    TooLong,
    /// Its bytes are no text.
    NotText,
}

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

pub fn score_follows(state: &Match) -> String {
    say!(state, "The score follows.")
}

pub fn how_to_answer(state: &Match) -> String {
    say!(state, "Type yes to reset it, or anything else to keep it.")
}

pub fn greeting(state: &Match) -> String {
    let (name, game) = (say!(state, NAME), state.options().game);
    if game == Variant::Classic {
        let how = say!(state, "Name a square, such as 5, NW or top left, or type help.");
        return format!("{name}. {how}");
    }
    let game = value(Setting::Game(game), state);
    format!("{name}: {game}. {} {}", how_to_type(state), say!(state, "Or type help."))
}

pub fn help(state: &Match) -> String {
    format!("{}\n{}\n{}", rules(state), how_to_name(state), say!(state, COMMANDS))
}

fn how_to_name(state: &Match) -> &'static str {
    if !state.options().game.is_solved() {
        return how_to_type(state);
    }
    state.language().text(
        "Name a square by its digit (1 to 9 in reading order), its compass name (NorthWest or NW) \
         or in plain words (top left).",
    )
}

/// What the game itself calls a square.
pub fn names(at: Square, state: &Match) -> [String; 2] {
    [square(at, state), square_in_sentence(at, state)]
}

pub fn not_understood(text: &str, state: &Match) -> String {
    let line = quoted(text);
    let refusal = match text.parse::<Location>() {
        Err(ParseLocationError::Coordinates) if state.options().game.is_solved() => {
            "Refused {line}: coordinates mean different squares in different programs."
        }
        _ => "Refused {line}: that is not a square.",
    };
    [say!(state, refusal, line), how_to_name(state).into(), say!(state, "Or type help.")].join(" ")
}

pub fn unreadable(number: u64, cause: Unreadable, state: &Match) -> String {
    let refusal = match cause {
        Unreadable::TooLong => "Refused line {number}: it is over 4 KiB long.",
        Unreadable::NotText => "Refused line {number}: it is not UTF-8 text.",
    };
    say!(state, refusal, number)
}

pub fn advice(at: Square, advice: &str, state: &Match) -> String {
    named(&square(at, state), advice, state)
}

pub fn coach_says(advice: &str, state: &Match) -> String {
    say!(state, "Coach: {advice}", advice)
}

/// An option's value in force, and the words that change it.
pub fn choices(setting: Setting, command: &str, names: &[&str], state: &Match) -> String {
    let (option, value, names) = (option(setting, state), value(setting, state), names.join(", "));
    let choices = "{option}: {value}. To change it, type {command} and one of: {names}.";
    say!(state, choices, option, value, command, names)
}

/// A line for each row, or for each small board.
pub fn board(state: &Match) -> String {
    let marks =
        |row: &[Square]| Vec::from_iter(row.iter().map(|&at| mark_on(at, state))).join(", ");
    let squares: Vec<_> = state.board().squares().collect();
    let rows = squares.chunks(state.board().side()).map(marks);
    let lines: Vec<_> = match state.board().variant() {
        Variant::Classic | Variant::Misere => {
            let lines = ["Top row: {marks}.", "Middle row: {marks}.", "Bottom row: {marks}."];
            lines.into_iter().zip(rows).map(|(line, marks)| say!(state, line, marks)).collect()
        }
        Variant::Five => (1..)
            .zip(rows)
            .map(|(number, marks)| say!(state, "Row {number}: {marks}.", number, marks))
            .collect(),
        Variant::Ultimate => Vec::from(Location::ALL.map(|place| {
            let squares = Location::ALL.map(|square| Square::within(place, square));
            let marks = Vec::from_iter(squares.chunks(3).map(marks)).join("; ");
            let board = small_board(place, state);
            small_board_result(place, state)
                .unwrap_or_else(|| say!(state, "In the {board}: {marks}.", board, marks))
        })),
    };
    lines.join("\n")
}
