//! Scores, in the hundredths that gradebooks keep.

use std::fmt;
use std::str::FromStr;

use crate::number;

const MOST: f64 = 1_000_000.0;

/// A score, or the most that one can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(transparent)]
pub struct Points {
    hundredths: u64,
}

impl Points {
    /// No points.
    pub const ZERO: Self = Self { hundredths: 0 };
    /// Full marks, unless the teacher says otherwise.
    pub const HUNDRED: Self = Self { hundredths: 10_000 };
    pub(crate) const MOST: Self = Self { hundredths: MOST as u64 * 100 };

    /// Reads a number as people write it, and refuses one such as `1,000` that has two readings.
    /// A reading in thousands counts only up to `plausible`. The error is a predicate about the text.
    pub fn read(text: &str, plausible: Self) -> Result<Self, String> {
        match number::readings(text)[..] {
            [decimal, thousands] if thousands <= plausible.into() => Err(format!(
                "could be {decimal} or {thousands}. Write it with no separator of thousands, and \
                 at most two decimals"
            )),
            [number, ..] if number <= MOST => {
                Ok(Self { hundredths: (number * 100.0).round() as u64 })
            }
            _ => Err(format!("is not a number from 0 to {MOST}, such as 17.5")),
        }
    }

    /// Returns a whole number of points.
    pub const fn whole(points: u64) -> Self {
        Self { hundredths: points * 100 }
    }

    pub(crate) fn hundredths(self) -> u64 {
        self.hundredths
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { hundredths: self.hundredths + other.hundredths }
    }

    /// Never below 0.
    pub(crate) fn less(self, other: Self) -> Self {
        Self { hundredths: self.hundredths.saturating_sub(other.hundredths) }
    }

    pub(crate) fn times(self, share: f64) -> Self {
        Self { hundredths: (self.hundredths as f64 * share).round() as u64 }
    }
}

impl FromStr for Points {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text, Self::MOST).map_err(|cause| format!("\"{text}\" {cause}"))
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.hundredths as f64 / 100.0
    }
}

/// With a point, which gradebooks read in every language.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}
