//! The Help page, and how the game introduces itself.

use ttt_games::Variant;

use super::board::NAME;
use crate::host::Host;
use crate::language::Language;
use crate::state::Match;

pub fn how_to_get_help(state: &Match) -> String {
    say!(state, "Press F1 for help.")
}

pub fn rules(state: &Match) -> &'static str {
    state.language().text(match state.options().game {
        Variant::Classic => {
            "X and O take turns to mark an empty square. Get three of your marks in a row to win: \
             across, down or from corner to corner. If the board fills up and nobody has, it is a draw."
        }
        Variant::Misere => {
            "X and O take turns to mark an empty square. Do not get three of your marks in a row, \
             or you lose! If the board fills up and nobody has, it is a draw."
        }
        Variant::Five => {
            "X and O take turns to mark an empty square. Get four of your marks in a row to win: \
             across, down or on a slant. If the board fills up and nobody has, it is a draw."
        }
        Variant::Ultimate => {
            "Three in a row win a small board, and three small boards in a row win the game. The \
             square that you pick sends the other player to that board. If it is won or full, they \
             may play in any open one. If no board is open and nobody has won, it is a draw."
        }
    })
}

pub fn how_to_type(state: &Match) -> &'static str {
    state.language().text(match state.options().game {
        Variant::Classic | Variant::Misere => "Type a square from 1 to 9.",
        Variant::Five => "Type a column from a to e and then a row from 1 to 5, such as c3.",
        Variant::Ultimate => "Type a board and then a square, each from 1 to 9, such as 59.",
    })
}

/// Each key, and what it does.
pub fn keys(state: &Match, host: Host) -> [(&'static str, &'static str); 12] {
    let keys = [
        match state.options().game {
            Variant::Classic | Variant::Misere => ("1 to 9", "Play a square"),
            Variant::Five => ("A to E, 1 to 5", "Pick a column, then a row"),
            Variant::Ultimate => ("1 to 9", "Pick a board if you may, then a square"),
        },
        ("Arrows, Tab", "Move around"),
        ("Enter, Space", "Play or press what you are on"),
        ("U, R", "Undo and redo"),
        ("H", "Get a hint"),
        ("N", "Start a new game"),
        ("M", "Turn sound on or off"),
        ("P", "Choose the game and who plays"),
        ("O", "Options"),
        ("F1, ?", "Help"),
        ("Esc", "Back to the game"),
        match host {
            Host::Window if cfg!(target_os = "macos") => ("⌘Q", "Quit"),
            Host::Window => ("Ctrl+Q", "Quit"),
            Host::Terminal => ("Q", "Quit"),
            Host::Browser => ("S", "Share the game as a link"),
        },
    ];
    keys.map(|(keys, effect)| (state.language().text(keys), state.language().text(effect)))
}

/// What a desktop's menu and its software catalogue say of the game.
pub struct MenuEntry {
    /// Its name.
    pub name: &'static str,
    /// One line about it.
    pub summary: &'static str,
    /// What else people call it, each ended by a semicolon.
    pub keywords: &'static str,
}

/// The menu entry in a language.
pub fn menu_entry(language: Language) -> MenuEntry {
    MenuEntry {
        name: language.text(NAME),
        summary: language.text("Play with a friend or against the computer"),
        keywords: language.text("noughts;crosses;tictactoe;"),
    }
}
