//! One cell of a sheet. It is read as the text that it shows, since that is what the teacher sees.

use super::error::CellFault;
use crate::number::{self, MINUS_SIGNS, SEPARATORS};

/// How far the number that a cell shows may lie from the one that it stores: just over half a hundredth of a point.
const ROUNDING: f64 = 0.005_001;

#[derive(Clone)]
pub struct Cell {
    /// What the cell shows, trimmed. A date is in figures, with the year first.
    pub text: String,
    value: CellValue,
}

/// What a workbook keeps behind a cell's text.
#[derive(Clone, Copy, PartialEq)]
pub enum CellValue {
    Text,
    Number(f64),
    Date,
    /// A formula that no spreadsheet has worked out.
    Pending,
}

impl Cell {
    /// Makes a cell, or returns `None` for an empty one. A formula with no result, or a number that its format hides,
    /// gets a stand-in text, so that it is not taken for an empty cell.
    pub fn new(text: &str, value: CellValue) -> Option<Self> {
        let text = match value {
            CellValue::Pending => "=…",
            CellValue::Number(_) if text.trim().is_empty() => "(hidden)",
            _ => text.trim(),
        };
        (!text.is_empty()).then(|| Self { text: text.into(), value })
    }

    /// Refuses a cell that shows no result.
    pub fn require_result(&self) -> Result<(), CellFault> {
        if self.value == CellValue::Pending {
            Err(CellFault::NoResult)
        } else if is_error_value(&self.text) {
            Err(CellFault::ErrorValue)
        } else {
            Ok(())
        }
    }

    /// Returns the text to read a number from. The number that a workbook stores settles whether `1,000` is 1 or 1000.
    /// A cell that shows one number and stores another is refused.
    pub fn number_text(&self) -> Result<String, CellFault> {
        let held = match self.value {
            CellValue::Number(held) => held,
            CellValue::Date => return Err(CellFault::Date),
            CellValue::Text | CellValue::Pending => return Ok(self.text.clone()),
        };
        // A cell's format may add a unit, as in `12 pts.`, which is dropped. Signs such as `-` and `%` are kept.
        let text = self.text.replace(char::is_alphabetic, "");
        let text = text.trim_end_matches(SEPARATORS);
        let is_in_number = |c: char| c.is_ascii_digit() || SEPARATORS.contains(&c);
        let (before, rest) = text.split_at(text.find(is_in_number).unwrap_or(0));
        let (digits, after) = rest.split_at(rest.find(|c| !is_in_number(c)).unwrap_or(rest.len()));
        let sign = if before.contains(MINUS_SIGNS) { -1.0 } else { 1.0 };
        // A cell that shows 80% usually holds 0.8.
        let held_as_shown = [held, if text.contains('%') { held * 100.0 } else { held }];
        let is_held =
            |shown: &f64| held_as_shown.iter().any(|it| (sign * shown - it).abs() < ROUNDING);
        match number::readings(digits).into_iter().find(is_held) {
            // Four decimals cannot be mistaken for a group of thousands.
            Some(shown) => Ok(format!("{before}{shown:.4}{after}")),
            None => Err(CellFault::HoldsAnotherNumber(held)),
        }
    }
}

/// Tells whether the text is like `#N/A`, `#WERT!`, `###` or `Err:502`, which CSV files keep too.
fn is_error_value(text: &str) -> bool {
    // Spanish codes begin with `¡` or `¿`, and the only digit in any code is that of `#DIV/0!`.
    let is_code = |rest: &str| {
        rest.starts_with(|c: char| c.is_uppercase() || "#¡¿".contains(c))
            && rest.replace("/0", "").chars().all(|c| c.is_uppercase() || "#¡¿/!?._".contains(c))
    };
    text.strip_prefix('#').is_some_and(is_code)
        || text.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok())
}
