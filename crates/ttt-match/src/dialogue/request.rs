//! What a typed line asks for. Scripts may use these commands, so they must not change (docs/promises.md).

use ttt_engine::Location;
use ttt_games::{Illegal, Position, Square};

use crate::language::Language;
use crate::promised::Spelt;
use crate::state::{Command, PageName, ReviewStep, Setting, Switch};
use crate::words::board::small_board_names;
use crate::words::dialogue::names;

pub enum Request {
    Command(Command),
    Set(Setting),
    /// An option was named without one of its values.
    Choices(Choices),
    Board,
    /// One small board, or `None` if what follows the word `board` names none.
    SmallBoard(Option<Location>),
    BigBoard,
    LastMoves,
    /// Turns the printed board off or on.
    Brief,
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
    let words = normalised(line);
    match words.as_str() {
        "yes" | "y" => Request::Yes,
        "reset score" | "reset" => Request::ResetScore,
        "board" => Request::Board,
        "boards" => Request::BigBoard,
        "last" => Request::LastMoves,
        "brief" => Request::Brief,
        "review" => Request::Command(Command::Open(PageName::Review)),
        "back" => Request::Command(Command::Review(ReviewStep::Previous)),
        "next" => Request::Command(Command::Review(ReviewStep::Next)),
        "mistake" | "next mistake" => Request::Command(Command::Review(ReviewStep::NextMistake)),
        // In a review, the "line" is the sequence of moves that punishes the mistake in view.
        "line" => Request::Command(Command::StepForward),
        "line back" => Request::Command(Command::StepBack),
        "earlier" => Request::Command(Command::TryEarlierMistake),
        "try again" | "try" => Request::Command(Command::Open(PageName::TryAgain)),
        "done" => Request::Command(Command::Open(PageName::Game)),
        "quit" | "exit" | "q" => Request::Quit,
        "help" | "?" => Request::Help,
        "score" => Request::Score,
        "undo" => Request::Command(Command::Undo),
        "redo" => Request::Command(Command::Redo),
        "hint" | "better" | "better move" => Request::Command(Command::Hint),
        "new" | "new game" => Request::Command(Command::NewGame),
        "coach" => Request::Command(Command::Toggle(Switch::Coach)),
        _ => option(&words)
            .or_else(|| Some(Request::Command(Command::Play(square(line, board, language)?))))
            .or_else(|| {
                Some(Request::SmallBoard(small_board(words.strip_prefix("board ")?, language)))
            })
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

/// Reads a line that begins with the word or words of `command`. `setting` makes a setting of the value that follows.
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

/// Reads a square, by the game's notation or by any name that the dialogue itself gives it.
fn square(line: &str, board: Position, language: Language) -> Option<Square> {
    let words = normalised(line);
    let is_called =
        |&at: &Square| names(at, board, language).iter().any(|it| normalised(it) == words);
    // In Ultimate, `top left` names a square of every small board, so prefer the board that may be played.
    // Failing that, any square of that name will do, so that the move is refused with its reason.
    let is_on_playable_board =
        |at: &Square| !matches!(board.objection(*at), Some(Illegal::SentTo(_)));
    let called = board.squares().filter(is_called);
    board
        .read(line.trim())
        .or_else(|| called.clone().find(is_on_playable_board))
        .or(called.clone().next())
}

fn small_board(words: &str, language: Language) -> Option<Location> {
    let is_called =
        |&at: &Location| small_board_names(at, language).iter().any(|it| normalised(it) == words);
    words.parse().ok().or_else(|| Location::ALL.into_iter().find(is_called))
}

/// Normalises a line for comparison: lower case, single spaces, no `-,()`, and ASCII in place of `’àè×`.
/// U+300 is the grave accent, where it comes as a character of its own.
fn normalised(line: &str) -> String {
    let line = line.to_lowercase().replace(['-', ',', '(', ')'], " ").replace('’', "'");
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
    words.replace('à', "a").replace('è', "e").replace('\u{300}', "").replace('×', "x")
}
