//! The Help page.

use ttt_games::Variant;

pub fn how_to_get_help() -> String {
    "Press F1 for help.".into()
}

pub fn rules(game: Variant) -> String {
    match game {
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
    }
    .into()
}

pub fn how_to_type(game: Variant) -> &'static str {
    match game {
        Variant::Classic | Variant::Misere => "Type a square from 1 to 9.",
        Variant::Five => "Type a column from a to e and then a row from 1 to 5, such as c3.",
        Variant::Ultimate => "Type a board and then a square, each from 1 to 9, such as 59.",
    }
}

/// Each key, and what it does.
pub fn keys(game: Variant, quit_key: Option<&str>) -> Vec<(String, String)> {
    let keys = [
        match game {
            Variant::Classic | Variant::Misere => ("1 to 9", "Play a square"),
            Variant::Five => ("A to E, 1 to 5", "Pick a column, then a row"),
            Variant::Ultimate => ("1 to 9", "Pick a board if you may, then a square"),
        },
        ("Arrows, Tab", "Move around"),
        ("Enter, Space", "Play or press what you are on"),
        ("U, R", "Undo and redo"),
        ("H", "Get a hint"),
        ("N", "Start a new game"),
        ("P", "Choose the game and who plays"),
        ("O", "Options"),
        ("F1, ?", "Help"),
        ("Esc", "Back to the game"),
    ];
    let all = keys.into_iter().chain(quit_key.map(|key| (key, "Quit")));
    all.map(|(keys, effect)| (keys.into(), effect.into())).collect()
}
