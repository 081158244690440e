//! Squares as people type them.

use core::fmt;
use core::str::FromStr;

use crate::Location;
use crate::typed_board::BYTE_ORDER_MARK;

/// Each square's names besides its compass name, in reading order, without the gaps between their words.
const OTHER_NAMES: [&[&str]; 9] = [
    &["nw", "topleft", "upperleft"],
    &["n", "top", "topmiddle", "topcenter", "topcentre", "uppermiddle"],
    &["ne", "topright", "upperright"],
    &["w", "left", "middleleft", "centerleft", "centreleft"],
    &["c", "centre", "middle"],
    &["e", "right", "middleright", "centerright", "centreright"],
    &["sw", "bottomleft", "lowerleft"],
    &["s", "bottom", "bottommiddle", "bottomcenter", "bottomcentre", "lowermiddle"],
    &["se", "bottomright", "lowerright"],
];

/// Reads a compass name, its initials, a digit or plain words, in any letter case.
///
/// # Examples
///
/// ```
/// use ttt_engine::Location;
///
/// for text in ["NorthWest", "north_west", "nw", "1", "Top left"] {
///     assert_eq!(text.parse(), Ok(Location::NorthWest));
/// }
/// ```
impl FromStr for Location {
    type Err = ParseLocationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
        if let [digit @ b'1'..=b'9'] = text.as_bytes() {
            return Ok(Self::ALL[usize::from(digit - b'1')]);
        }
        let letters = text.chars().filter(|&c| !is_gap(c)).map(|c| c.to_ascii_lowercase());
        let spells = |name: &str| letters.clone().eq(name.chars().map(|c| c.to_ascii_lowercase()));
        Self::ALL
            .into_iter()
            .find(|square| {
                spells(square.name()) || OTHER_NAMES[square.index()].iter().any(|name| spells(name))
            })
            .ok_or(if looks_like_coordinates(text) {
                ParseLocationError::Coordinates
            } else {
                ParseLocationError::Unknown
            })
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '-' || c == '_'
}

/// Recognises such text as `a1`, `1a` and `(0, 2)`, counted from 0 or from 1. A bare `12` is only a wrong number.
fn looks_like_coordinates(text: &str) -> bool {
    let mut parts = text.chars().filter(|&c| !is_gap(c) && !",;:()[]".contains(c));
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
    !is_number
        && matches!(
            (parts.next(), parts.next(), parts.next()),
            (Some('a'..='c' | 'A'..='C' | '0'..='3'), Some('0'..='3'), None)
                | (Some('0'..='3'), Some('a'..='c' | 'A'..='C'), None)
        )
}

/// Why some text is not a square. The message lists the forms that work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseLocationError {
    /// Coordinates such as `a1` or `1,2`, on whose meaning programs disagree.
    Coordinates,
    /// The text is no square's name, and does not look like coordinates.
    Unknown,
}

impl fmt::Display for ParseLocationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Coordinates => "coordinates mean different squares in different programs",
            Self::Unknown => "that is not a square",
        })?;
        f.write_str(
            "; use a digit from 1 to 9 in reading order, a compass name (NorthWest or NW) \
             or plain words (top left)",
        )
    }
}

impl core::error::Error for ParseLocationError {}
