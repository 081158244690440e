//! The Help page.

pub fn how_to_get_help() -> String {
    "Press F1 for help.".into()
}

pub fn rules() -> String {
    "X and O take turns to mark an empty square. Get three of your marks in a row to win: across, \
     down or from corner to corner. If the board fills up and nobody has, it is a draw."
        .into()
}

/// Each key, and what it does.
pub fn keys(quit_key: Option<&str>) -> Vec<(String, String)> {
    let keys = [
        ("1 to 9", "Play a square"),
        ("Arrows, Tab", "Move around"),
        ("Enter, Space", "Play or press what you are on"),
        ("U, R", "Undo and redo"),
        ("H", "Get a hint"),
        ("N", "Start a new game"),
        ("P", "Choose who plays"),
        ("O", "Options"),
        ("F1, ?", "Help"),
        ("Esc", "Back to the game"),
    ];
    let all = keys.into_iter().chain(quit_key.map(|key| (key, "Quit")));
    all.map(|(keys, effect)| (keys.into(), effect.into())).collect()
}
