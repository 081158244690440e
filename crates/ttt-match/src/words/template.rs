//! Fills the `{placeholders}` in a message.

use std::fmt::Display;

/// Puts each value into its placeholder. It takes one pass, so that braces in a value, such as a path, stay text.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::new();
    for part in template.split('{') {
        // Each part is a placeholder's name, a `}` and the text that follows, except the first, which is only text.
        let (name, text) = part.split_once('}').unwrap_or(("", part));
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
            filled += &value.to_string();
        }
        filled += text;
    }
    filled
}
