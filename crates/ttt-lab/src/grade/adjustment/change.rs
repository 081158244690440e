//! What a teacher writes as a score.

use crate::grade::sheet::CellFault;
use crate::number::MINUS_SIGNS;
use crate::score::{Points, PointsError};

/// `1,000` is refused as ambiguous only if 1000 is a plausible score. This makes it so, however low full marks are.
const ALWAYS_PLAUSIBLE: Points = Points::whole(1000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScoreChange {
    /// The score that the marking gave stays.
    Keep,
    Set(Points),
    Deduct(Points),
}

impl ScoreChange {
    /// Reads a score such as `18.5`, `80%`, `%80`, `15/20` or `-2`. A dash alone or `n/a` changes nothing.
    pub fn parse(text: &str, out_of: Points) -> Result<Self, CellFault> {
        // An apostrophe is how a spreadsheet is told that `-2` is text.
        let written = text.trim_start_matches('\'');
        if written.starts_with('+') {
            return Err(CellFault::ScoreOrBonus);
        }
        let deduction = written.strip_prefix(MINUS_SIGNS);
        let amount = deduction.unwrap_or(written);
        if amount.is_empty() || amount == "—" || amount.eq_ignore_ascii_case("n/a") {
            return Ok(Self::Keep);
        }
        let percentage = amount.strip_suffix('%').or(amount.strip_prefix('%'));
        let read = |number| match Points::read(number, out_of.max(ALWAYS_PLAUSIBLE)) {
            Err(PointsError::OutOfRange) => Err(CellFault::NotAScore),
            result => result.map_err(CellFault::Points),
        };
        let fraction = match percentage {
            Some(share) => Some((share, "100")),
            None => amount.split_once('/'),
        };
        let points = match fraction {
            Some((_, whole)) if read(whole)? == Points::ZERO => {
                return Err(CellFault::DividesByZero);
            }
            // `-1/2` may mean half a point or half of full marks, so only a fraction of full marks can be deducted.
            Some((_, whole))
                if deduction.is_some() && percentage.is_none() && read(whole)? != out_of =>
            {
                return Err(CellFault::PointsOrShare);
            }
            Some((part, whole)) => out_of.times(f64::from(read(part)?) / f64::from(read(whole)?)),
            None => read(amount)?,
        };
        if points > out_of {
            return Err(CellFault::AboveMaximum(out_of));
        }
        Ok(if deduction.is_some() { Self::Deduct(points) } else { Self::Set(points) })
    }

    /// Returns the teacher's score, or `None` if `ours`, the marking's, stands. Nothing is deducted from a blank.
    pub fn applied_to(self, ours: Option<Points>) -> Option<Points> {
        match self {
            Self::Keep => None,
            Self::Set(score) => Some(score),
            Self::Deduct(points) => ours.map(|ours| ours.less(points)),
        }
    }
}
