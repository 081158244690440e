//! Draws X, O and = at any height, in half-block characters (▀ and ▄).

use ttt_engine::Player;

/// A sign that can be drawn in half blocks.
#[derive(Clone, Copy, PartialEq)]
pub enum Letter {
    Mark(Player),
    /// The equals sign of a draw.
    Equals,
}

/// Returns the rows of a letter that is at most `height` rows tall, and about twice as many columns wide.
pub fn rows(letter: Letter, height: u16) -> Vec<String> {
    let drawn: &[&str] = match (letter, height) {
        (Letter::Mark(player), ..=1) => &[player.name()],
        (Letter::Mark(Player::X), 2) => &["╲╱", "╱╲"],
        (Letter::Mark(Player::O), 2) => &["╭╮", "╰╯"],
        (Letter::Equals, ..=2) => &["="],
        (Letter::Mark(Player::X), 3..=4) => &["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
        (Letter::Mark(Player::O), 3..=4) => &["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
        (Letter::Equals, 3..=4) => &["▄▄▄▄▄", "     ", "▀▀▀▀▀"],
        _ => return (0..height).map(|row| traced(letter, height, row)).collect(),
    };
    drawn.iter().map(|&row| row.into()).collect()
}

/// Draws one row of a large letter. Half a cell is about square, so each character is two pixels, one above
/// the other. A pixel of margin is left at the top and the bottom. Lengths are in pixels, and the fractions only
/// tune the look.
fn traced(letter: Letter, height: u16, row: u16) -> String {
    let radius = f32::from(height) - 1.0;
    let half_stroke = 0.55 + radius * 0.1;
    let is_inked = |column: u16, half_row: u16| {
        // `x` and `y` are measured from the letter's centre.
        let (x, y) = (f32::from(column) - radius, f32::from(half_row) - radius - 0.5);
        let on_circle = (x.hypot(y) - (radius + 0.45 - half_stroke)).abs() <= half_stroke;
        y.abs() < radius
            && match letter {
                Letter::Mark(Player::X) => {
                    (x.abs() - y.abs() * (1.0 + 0.2 / radius)).abs() <= half_stroke
                }
                Letter::Mark(Player::O) => on_circle,
                Letter::Equals => (y.abs() - radius * 0.4).abs() <= half_stroke,
            }
    };
    let cell = |column| match (is_inked(column, 2 * row), is_inked(column, 2 * row + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    (0..2 * height - 1).map(cell).collect()
}
