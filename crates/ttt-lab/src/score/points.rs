//! Scores, in the hundredths that gradebooks keep.

use std::fmt;

use crate::number;

const MAX: f64 = 1_000_000.0;

/// A score, or the most that one can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(transparent)]
pub struct Points {
    hundredths: u64,
}

/// Why a text is no number of points. Each message continues a sentence that begins with the text.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PointsError {
    #[error(
        "could be {decimal} or {thousands}. Write it with no separator of thousands, and at most two decimals"
    )]
    Ambiguous { decimal: f64, thousands: f64 },
    #[error("is not a number from 0 to {MAX}, such as 17.5")]
    OutOfRange,
}

impl Points {
    pub const ZERO: Self = Self { hundredths: 0 };
    /// Full marks, unless the teacher says otherwise.
    pub const HUNDRED: Self = Self { hundredths: 10_000 };
    /// The most points that can be read.
    pub const MAX: Self = Self { hundredths: MAX as u64 * 100 };

    /// Reads a number as people write it. `1,500` may be 1.5 or 1500: it is refused as ambiguous if 1500 is at most
    /// `highest_plausible`, and is read as 1.5 otherwise.
    pub fn read(text: &str, highest_plausible: Self) -> Result<Self, PointsError> {
        match number::readings(text)[..] {
            [decimal, thousands] if thousands <= highest_plausible.into() => {
                Err(PointsError::Ambiguous { decimal, thousands })
            }
            [number, ..] if number <= MAX => {
                Ok(Self { hundredths: (number * 100.0).round() as u64 })
            }
            _ => Err(PointsError::OutOfRange),
        }
    }

    pub const fn whole(points: u64) -> Self {
        Self { hundredths: points * 100 }
    }

    pub(crate) fn hundredths(self) -> u64 {
        self.hundredths
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { hundredths: self.hundredths + other.hundredths }
    }

    /// Subtracts points, but never goes below 0.
    pub(crate) fn less(self, other: Self) -> Self {
        Self { hundredths: self.hundredths.saturating_sub(other.hundredths) }
    }

    pub(crate) fn times(self, share: f64) -> Self {
        Self { hundredths: (self.hundredths as f64 * share).round() as u64 }
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.hundredths as f64 / 100.0
    }
}

/// Writes the number with a decimal point, which gradebooks read in every language.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}
