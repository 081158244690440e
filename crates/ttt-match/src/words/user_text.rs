//! Makes text that a user typed safe to print in the program's own messages.

/// Makes a user's text safe to echo: control characters, line separators and bidirectional controls are escaped.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let is_separator_or_bidi = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || is_separator_or_bidi {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Returns the first 40 characters of a user's text, made [`printable`] and put in quotes.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("\"{}{}\"", printable(&start), if start.len() < text.len() { "…" } else { "" })
}
