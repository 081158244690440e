//! Scores, in the hundredths that gradebooks keep.

use std::fmt;
use std::str::FromStr;

use crate::score::{Part, Tally, Weights};

const MOST: f64 = 1_000_000.0;

/// A score, or the most that one can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    hundredths: u64,
}

impl Points {
    /// No points.
    pub const ZERO: Self = Self { hundredths: 0 };
    pub(super) const HUNDRED: Self = Self { hundredths: 10_000 };
    pub(super) const MOST: Self = Self { hundredths: MOST as u64 * 100 };

    pub(super) fn plus(self, other: Self) -> Self {
        Self { hundredths: self.hundredths + other.hundredths }
    }

    /// Never below 0.
    pub(super) fn less(self, other: Self) -> Self {
        Self { hundredths: self.hundredths.saturating_sub(other.hundredths) }
    }

    pub(super) fn times(self, share: f64) -> Self {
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

/// What the whole lab and each part are worth.
pub struct Scale {
    pub out_of: Points,
    pub weights: Weights,
}

impl Scale {
    /// Rounded so that the parts add up to the whole.
    pub fn most_for(&self, part: Part) -> Points {
        let earlier_parts = Part::ALL.into_iter().take_while(|&earlier| earlier != part);
        let before: f64 = earlier_parts.map(|earlier| self.weights.share(earlier)).sum();
        let start = self.out_of.times(before);
        let end = self.out_of.times(before + self.weights.share(part));
        Points { hundredths: end.hundredths - start.hundredths }
    }

    /// Rounding never makes a part whole.
    pub fn earned(&self, part: Part, share: f64) -> Points {
        let most = self.most_for(part);
        let nearly_all = Points { hundredths: most.hundredths.saturating_sub(1) };
        if share < 1.0 { most.times(share).min(nearly_all) } else { most }
    }

    pub fn total(&self, tally: &Tally) -> Points {
        let parts = tally.0.iter().map(|earned| self.earned(earned.part, earned.share));
        Points { hundredths: parts.map(|points| points.hundredths).sum() }
    }
}

#[test]
fn the_parts_add_up_to_any_maximum() {
    for out_of in ["1", "7,5", "20", "33.33"] {
        let weights = Weights::new(&[(Part::Wins, 1.0), (Part::Quiet, 0.0)]).unwrap();
        let scale = Scale { out_of: out_of.parse().unwrap(), weights };
        let sum: u64 = Part::ALL.iter().map(|&part| scale.earned(part, 1.0).hundredths).sum();
        assert_eq!(sum, scale.out_of.hundredths);
        assert!(scale.earned(Part::Marks, 0.9999) < scale.most_for(Part::Marks));
    }
}
