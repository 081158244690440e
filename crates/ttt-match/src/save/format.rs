//! From bytes of any version to what they hold, and back to the newest version.

use miniserde::{Deserialize, Serialize, json};

use super::ledger::Stored;
use super::{v1, v2};
use crate::json::to_json;

/// Anything longer is damaged, and need not be read to its end.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// It is not a match that could have been played.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Replays every game through the engine. Where nothing is stored, the match is a fresh one.
pub fn read(bytes: Option<&[u8]>) -> Result<Stored, Unusable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let Some(bytes) = bytes else { return Ok(Stored::default()) };
    if bytes.len() > MAX_BYTES {
        return Err(Unusable::Damaged);
    }
    let text = str::from_utf8(bytes).or(Err(Unusable::Damaged))?.trim_start_matches('\u{feff}');
    let file = match json::from_str(text) {
        Ok(Header { version: 1 }) => parse_all::<v1::File>(text).map(Into::into),
        Ok(Header { version: v2::VERSION }) => parse_all::<v2::File>(text),
        Ok(Header { version: 3.. }) => return Err(Unusable::Newer),
        _ => None,
    };
    file.and_then(v2::File::replay).ok_or(Unusable::Damaged)
}

pub fn write(stored: &Stored) -> String {
    to_json(&v2::File::of(stored))
}

/// Refuses a field that is unknown or given twice, which the next write would drop in silence.
fn parse_all<T: Serialize + Deserialize>(text: &str) -> Option<T> {
    let fields = |json: &str| json.bytes().filter(|&byte| byte == b':').count();
    json::from_str(text).ok().filter(|file| fields(&to_json(file)) == fields(text))
}
