//! Reads other people's text, and makes it safe to show among ours.

use chardetng::EncodingDetector;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Decodes text in its likeliest encoding. A top-level `domain`, such as `fr`, favours that country's encodings.
pub fn decode(bytes: &[u8], domain: Option<&[u8]>) -> String {
    let mut detector = EncodingDetector::new();
    let (is_last_chunk, may_be_utf8) = (true, true);
    detector.feed(bytes, is_last_chunk);
    let (text, _encoding, _had_errors) = detector.guess(domain, may_be_utf8).decode(bytes);
    text.into_owned()
}

/// Joins items with commas. Past `limit` items, it only says how many more there are.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, limit: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<_> = items.by_ref().take(limit).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("and {more} more")),
    }
    shown.join(", ")
}

/// Makes text safe to show: characters that would control a terminal, or break or reorder a line, are escaped.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// Returns text that no spreadsheet takes for a formula, by putting an apostrophe before a leading `=` or the like.
/// The same is done after each semicolon, since a spreadsheet may begin a new cell there.
pub fn escape_formulas(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_SIGNS) { format!("'{part}") } else { part.into() }
    };
    printable(text).split(';').map(guarded).collect::<Vec<String>>().join(";")
}

/// Returns a cell's text without the apostrophes that [`escape_formulas`] has put in it.
pub fn unescape_formulas(text: &str) -> String {
    let gains_apostrophe =
        |rest: &str| escape_formulas(rest).starts_with('\'') && !rest.starts_with('\'');
    let bare = |part: &str| match part.strip_prefix('\'') {
        Some(rest) if gains_apostrophe(rest) => rest.to_owned(),
        _ => part.to_owned(),
    };
    text.split(';').map(bare).collect::<Vec<_>>().join(";")
}
