//! What a teacher writes as a score.

use crate::score::Points;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Set(Points),
    Deduct(Points),
}

impl Change {
    /// `18.5` or `80%` sets the score, and `-2` or `-10%` deducts. A share is of full marks.
    pub fn parse(text: &str, out_of: Points) -> Result<Self, String> {
        // An apostrophe is how a spreadsheet is told that `-2` is text.
        let written = text.trim_start_matches('\'');
        if written.starts_with('+') {
            return Err(format!(
                "\"{text}\" may be a score or a bonus, and a spreadsheet drops the sign. Write the \
                 whole score."
            ));
        }
        let deduction = written.strip_prefix(['-', '−', '–']);
        let amount = deduction.unwrap_or(written);
        let percentage = amount.strip_suffix('%');
        let number: Points = percentage
            .unwrap_or(amount)
            .parse()
            .map_err(|_| format!("the score \"{text}\" is not like 17.5, 80%, -2 or -10%."))?;
        let points = match percentage {
            Some(_) => out_of.times(f64::from(number) / 100.0),
            None => number,
        };
        if points > out_of {
            return Err(format!("the score {text} is above the maximum, which is {out_of}."));
        }
        Ok(if deduction.is_some() { Self::Deduct(points) } else { Self::Set(points) })
    }

    /// Nothing can be deducted from a blank, and no score goes below 0.
    pub fn applied_to(self, ours: Option<Points>) -> Option<Points> {
        match self {
            Self::Set(score) => Some(score),
            Self::Deduct(points) => ours.map(|ours| ours.less(points)),
        }
    }
}
