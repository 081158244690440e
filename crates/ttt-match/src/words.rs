//! Wording that more than one part of the game uses.

use std::fmt::Display;

use ttt_engine::{Board, Location, Player, Status};

/// The game's name.
pub const NAME: &str = "Tic-Tac-Toe";

/// A square's plain name, such as `Top left`.
pub fn square(location: Location) -> &'static str {
    [
        "Top left",
        "Top middle",
        "Top right",
        "Middle left",
        "Center",
        "Middle right",
        "Bottom left",
        "Bottom middle",
        "Bottom right",
    ][location.index()]
}

pub(crate) fn square_in_sentence(location: Location) -> String {
    square(location).to_ascii_lowercase()
}

/// `X to move`, `O to move`, `X wins`, `O wins` or `Draw`.
pub fn status(board: Board) -> String {
    match board.check_status() {
        Status::Playing => format!("{} to move", board.current_player()),
        Status::Draw => "Draw".into(),
        Status::Win { winner, .. } => format!("{winner} wins"),
    }
}

/// Three lines of `X`, `O` and `.`, separated by spaces.
pub fn rows(board: Board) -> String {
    let cell = |square| board.look(square).map_or(".", Player::name);
    let cells = Location::ALL.map(cell);
    cells.chunks(3).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}

/// Someone's text, made safe to echo: what would steer a terminal is shown as an escape.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders_text {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The start of someone's text, made [`printable`] and put in quotes.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("\"{}{}\"", printable(&start), if start.len() < text.len() { "…" } else { "" })
}

/// For saved state that could not be used and has been set aside.
pub fn damaged_save(kept_as: impl Display) -> String {
    format!("The saved match was damaged, so this is a fresh one. The old one is kept as {kept_as}")
}

/// For saved state that a later release wrote.
pub fn newer_save() -> String {
    "The saved match is from a newer version and is left untouched. This one will not be saved."
        .into()
}

/// For a place that cannot be read or written.
pub fn cannot_save(cause: impl Display) -> String {
    format!("You can play on, but the match cannot be saved: {cause}")
}
