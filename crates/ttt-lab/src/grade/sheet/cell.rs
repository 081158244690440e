//! What goes into a spreadsheet's cells.

use crate::score::Points;
use crate::text::printable;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Text that no spreadsheet takes for a formula, also where it begins a cell at each semicolon.
pub fn inert(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_SIGNS) { format!("'{part}") } else { part.into() }
    };
    printable(text).split(';').map(guarded).collect::<Vec<String>>().join(";")
}

/// Blank for none.
pub fn number(points: Option<Points>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}
