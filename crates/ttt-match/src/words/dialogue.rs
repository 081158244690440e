//! The sentences that are used only by the dialogue, which plays the match in typed lines of text.

use ttt_engine::{Location, ParseLocationError};
use ttt_games::{Notation, Position, Square, Status, Variant};

use super::board::{
    NAME, mark_on, place_in_sentence, short_square, short_square_in_sentence, small_board,
    small_board_result, square, square_in_sentence,
};
use super::games;
use super::labels::{option, value};
use super::user_text::quoted;
use crate::language::Language;
use crate::promised::Spelt;
use crate::state::{LineEnds, Options, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// The line is over 4 KiB long.
    TooLong,
    /// The line is not valid UTF-8.
    NotText,
}

const COMMANDS: &str = "\
Or type one of these:
  board        hear the board in words
  board 5      hear one small board of Ultimate
  boards       hear who has won which small board
  last         hear the last moves again
  brief        turn off or on the printed board
  undo         take back a turn
  redo         play it again
  hint         hear a good square, and why
  coach        turn on or off a list of what each square leads to
  review       go through a finished game
  score        hear the score
  new          begin the next game
  game         then one of {games}
  opponent     then friend, easy, medium, hard, perfect or rival
  play as      then x or o, for games against the computer
  first        then x, o or alternate, for who begins
  reset score  set the score back to nothing
  help         hear this again
  quit         stop playing";

/// Greets the player, and names the game unless it is Classic.
pub fn greeting(board: Position, language: Language) -> String {
    let name = say!(language, NAME);
    if board.variant() == Options::default().game {
        let how = say!(language, "Name a square, such as 5, NW or top left, or type help.");
        return format!("{name}. {how}");
    }
    let game = games::of(board.variant(), language);
    format!("{name}: {}. {} {}", game.name, game.how_to_type, say!(language, "Or type help."))
}

pub fn help(board: Position, language: Language) -> String {
    let rules = games::of(board.variant(), language).rules;
    let games = Variant::ALL.map(Variant::spelling).join(", ");
    format!("{rules}\n{}\n{}", how_to_name(board, language), say!(language, COMMANDS, games))
}

fn how_to_name(board: Position, language: Language) -> &'static str {
    if board.notation() != Notation::Compass {
        return games::how_to_type(board, language);
    }
    language.text(
        "Name a square by its digit (1 to 9 in reading order), its compass name (NorthWest or NW) \
         or in plain words (top left).",
    )
}

/// Lists every name by which the dialogue calls a square, so that the player can type any of them back.
pub fn names(at: Square, board: Position, language: Language) -> [String; 4] {
    [square, square_in_sentence, short_square, short_square_in_sentence]
        .map(|name| name(at, board, language))
}

pub fn not_understood(text: &str, board: Position, language: Language) -> String {
    let line = quoted(text);
    let refusal = match text.parse::<Location>() {
        Err(ParseLocationError::Coordinates) if board.notation() == Notation::Compass => {
            "Refused {line}: coordinates mean different squares in different programs."
        }
        _ => "Refused {line}: that is not a square.",
    };
    let (refusal, how) = (say!(language, refusal, line), how_to_name(board, language));
    format!("{refusal} {how} {}", say!(language, "Or type help."))
}

pub fn unreadable(number: u64, cause: Unreadable, language: Language) -> String {
    let refusal = match cause {
        Unreadable::TooLong => "Refused line {number}: it is over 4 KiB long.",
        Unreadable::NotText => "Refused line {number}: it is not UTF-8 text.",
    };
    say!(language, refusal, number)
}

/// Says an option's current value, and what to type to change it.
pub fn choices(
    in_force: Setting,
    command: &str,
    names: &[&str],
    board: Position,
    language: Language,
) -> String {
    let (option, value) = (option(in_force, language), value(in_force, board, language));
    let names = names.join(", ");
    let choices = "{option}: {value}. To change it, type {command} and one of: {names}.";
    say!(language, choices, option, value, command, names)
}

/// Describes the board, with a line for each row or for each small board.
pub fn board(position: Position, language: Language) -> String {
    let squares: Vec<Square> = position.squares().collect();
    let rows = rows_in_words(&squares, position.side(), position, language);
    let lines: Vec<String> = match position.notation() {
        Notation::Compass => three_rows(rows, language),
        Notation::Coordinates { .. } => (1..)
            .zip(rows)
            .map(|(number, marks)| say!(language, "Row {number}: {marks}.", number, marks))
            .collect(),
        Notation::Boards { .. } => marks_by_board(position, language),
    };
    lines.join("\n")
}

/// Describes each small board. Only the marks are named, since most squares are empty for most of a game.
fn marks_by_board(position: Position, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    for place in Location::ALL {
        let named_mark = |at: Location| {
            let player = position.look(Square::within(place, at))?;
            Some(format!("{player} {}", place_in_sentence(at, language)))
        };
        let marks: Vec<String> = Location::ALL.into_iter().filter_map(named_mark).collect();
        if !marks.is_empty() {
            let (board, marks) = (small_board(place, language), marks.join(", "));
            let listed = || say!(language, "In the {board}: {marks}.", board, marks);
            lines.push(small_board_result(place, position, language).unwrap_or_else(listed));
        }
    }
    let rest = if lines.is_empty() { "Every board is empty." } else { "All else is empty." };
    lines.push(say!(language, rest));
    lines
}

/// Says where each completed line of marks runs. The list is empty while there is none.
pub fn winning_lines(position: Position, language: Language) -> Vec<String> {
    let in_words = |squares: &Vec<Square>| {
        let LineEnds { from, to } = LineEnds::through(squares);
        if position.small_boards().is_empty() {
            let [from, to] = [from, to].map(|end| square_in_sentence(end, position, language));
            say!(language, "The line runs from {from} to {to}.", from, to)
        } else {
            let [from, to] = [from, to].map(|end| small_board(end.board(), language));
            say!(language, "The line runs from the {from} to the {to}.", from, to)
        }
    };
    position.lines().iter().map(in_words).collect()
}

/// Says who holds each small board, with a line for each row of them. `a small board|` is a context, and is not shown.
pub fn big_board(position: Position, language: Language) -> String {
    let holder = |status| match status {
        Status::Playing => language.text("a small board|open"),
        Status::Draw => language.text("a small board|full"),
        Status::Win(player) => player.name(),
    };
    let holders: Vec<&str> =
        position.small_boards().iter().map(|small| holder(small.status)).collect();
    three_rows(holders.chunks(3).map(|row| row.join(", ")).collect(), language).join("\n")
}

fn three_rows(rows: Vec<String>, language: Language) -> Vec<String> {
    let lines = ["Top row: {marks}.", "Middle row: {marks}.", "Bottom row: {marks}."];
    lines.into_iter().zip(rows).map(|(line, marks)| say!(language, line, marks)).collect()
}

pub fn one_small_board(place: Location, position: Position, language: Language) -> String {
    if let Some(result) = small_board_result(place, position, language) {
        return result;
    }
    let squares = Location::ALL.map(|square| Square::within(place, square));
    let marks = rows_in_words(&squares, 3, position, language).join("; ");
    let board = small_board(place, language);
    say!(language, "In the {board}: {marks}.", board, marks)
}

fn rows_in_words(
    squares: &[Square],
    side: usize,
    board: Position,
    language: Language,
) -> Vec<String> {
    let marks: Vec<&str> = squares.iter().map(|&at| mark_on(at, board, language)).collect();
    marks.chunks(side).map(|row| row.join(", ")).collect()
}
