//! What a typed line asks for. Scripts may use these words, so they are promised.

use ttt_games::{Position, Square};

use crate::language::Language;
use crate::promised::Spelt;
use crate::state::{Command, Setting, Switch};
use crate::words::dialogue::names;

pub enum Request {
    Command(Command),
    Set(Setting),
    /// An option was named without one of its values.
    Choices(Choices),
    Board,
    Score,
    ResetScore,
    Yes,
    Help,
    Quit,
    Unknown,
}

/// The command that changes an option, and its values.
pub struct Choices {
    pub command: &'static str,
    pub values: Vec<(&'static str, Setting)>,
}

pub fn read(line: &str, board: Position, language: Language) -> Request {
    let words = plain(line);
    match words.as_str() {
        "yes" | "y" => Request::Yes,
        "reset score" | "reset" => Request::ResetScore,
        "board" => Request::Board,
        "quit" | "exit" | "q" => Request::Quit,
        "help" | "?" => Request::Help,
        "score" => Request::Score,
        "undo" => Request::Command(Command::Undo),
        "redo" => Request::Command(Command::Redo),
        "hint" => Request::Command(Command::Hint),
        "new" | "new game" => Request::Command(Command::NewGame),
        "coach" => Request::Command(Command::Toggle(Switch::Coach)),
        _ => option(&words)
            .or_else(|| Some(Request::Command(Command::Play(square(line, board, language)?))))
            .unwrap_or(Request::Unknown),
    }
}

/// Reads a line such as `opponent hard`.
fn option(words: &str) -> Option<Request> {
    choice(words, "game", Setting::Game)
        .or_else(|| choice(words, "opponent", Setting::Opponent))
        .or_else(|| choice(words, "play as", Setting::PlayAs))
        .or_else(|| choice(words, "first", Setting::First))
}

fn choice<Value: Spelt>(
    words: &str,
    command: &'static str,
    setting: fn(Value) -> Setting,
) -> Option<Request> {
    let rest = words.strip_prefix(command)?;
    if !rest.is_empty() && !rest.starts_with(' ') {
        return None;
    }
    if let Some(value) = Value::typed(rest.trim()) {
        return Some(Request::Set(setting(value)));
    }
    let values = Value::VALUES.iter().map(|&value| (value.spelling(), setting(value)));
    Some(Request::Choices(Choices { command, values: values.collect() }))
}

/// By the game's notation, or by what the dialogue itself calls it.
fn square(line: &str, board: Position, language: Language) -> Option<Square> {
    let words = plain(line);
    let is_called = |&at: &Square| names(at, board, language).iter().any(|it| plain(it) == words);
    board.read(line.trim()).or_else(|| board.squares().find(is_called))
}

/// In small letters with single spaces, and without the signs that not every keyboard has.
fn plain(line: &str) -> String {
    let line = line.to_lowercase().replace('-', " ");
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
    words.replace('à', "a").replace('è', "e").replace('\u{300}', "").replace('×', "x")
}
