//! Writes JSON. miniserde's own writer would add 6 KB to the page, for fractions and Unicode tables.

use miniserde::Serialize;
use miniserde::ser::Fragment;

/// Compact JSON. There must be no fraction or negative number in the value.
pub fn to_json(value: &dyn Serialize) -> String {
    let mut parts = Vec::new();
    let [open, close] = match value.begin() {
        Fragment::Bool(true) => return "true".into(),
        Fragment::Bool(false) => return "false".into(),
        Fragment::U64(number) => return number.to_string(),
        Fragment::Str(text) => return string(&text),
        Fragment::Null => return "null".into(),
        Fragment::I64(_) | Fragment::F64(_) => unreachable!(),
        Fragment::Seq(mut items) => {
            while let Some(item) = items.next() {
                parts.push(to_json(item));
            }
            ['[', ']']
        }
        Fragment::Map(mut fields) => {
            while let Some((name, value)) = fields.next() {
                parts.push(format!("{}:{}", string(&name), to_json(value)));
            }
            ['{', '}']
        }
    };
    format!("{open}{}{close}", parts.join(","))
}

fn string(text: &str) -> String {
    let mut json = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | ..' ' => json += &format!("\\u{:04x}", u32::from(c)),
            _ => json.push(c),
        }
    }
    json + "\""
}

#[test]
fn any_text_comes_back_as_it_was() {
    let value = (vec![String::from_iter('\0'..'\u{200}'), "</😀".into()], Some(u64::MAX));
    assert_eq!(miniserde::json::from_str(&to_json(&value)).ok(), Some(value));
}
