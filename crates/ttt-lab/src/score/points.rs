//! Scores, in the hundredths that gradebooks keep.

use std::fmt;
use std::str::FromStr;

const MOST: f64 = 1_000_000.0;

/// A score, or the most that one can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    hundredths: u64,
}

impl Points {
    /// No points.
    pub const ZERO: Self = Self { hundredths: 0 };
    /// Full marks, unless the teacher says otherwise.
    pub const HUNDRED: Self = Self { hundredths: 10_000 };
    pub(crate) const MOST: Self = Self { hundredths: MOST as u64 * 100 };

    pub(crate) fn from_hundredths(hundredths: u32) -> Self {
        Self { hundredths: hundredths.into() }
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

/// With either decimal mark.
impl FromStr for Points {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().replace(',', ".").parse::<f64>() {
            Ok(number) if (0.0..=MOST).contains(&number) => {
                Ok(Self { hundredths: (number * 100.0).round() as u64 })
            }
            _ => Err(format!("\"{text}\" is not a number from 0 to {MOST}, such as 17.5")),
        }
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
