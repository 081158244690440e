//! Which column of Moodle's grading worksheet holds what.
//!
//! The headings are in the teacher's language, so columns are found by what they hold and where
//! they stand. This is Moodle's order, with those that depend on its settings in brackets:
//!
//! identifier, (name, logins and other details), status, (dates of overrides), (group), (marker),
//! grade, maximum, (workflow), can be changed, (date of the submission, its text), date of the
//! grade, (comment).

use std::collections::HashSet;

use super::error::Error;
use crate::grade::sheet::{Column, Headed, Row};
use crate::number;

pub struct Columns {
    pub identifier: Column,
    /// The full name, which anonymous marking leaves out.
    pub name: Option<Column>,
    /// The status, or where it cannot be told, each column that may be it.
    pub status: Vec<Column>,
    /// The columns that may hold a login, an email address or a student number.
    pub logins: Vec<Column>,
    /// The columns that may hold groups. Only the names in a download can tell groups from markers' names.
    pub possible_groups: Vec<Column>,
    pub grade: Column,
    pub maximum: Column,
    /// The column "Grade can be changed".
    pub can_change: Option<Column>,
    /// The date of the submission if there is one, and that of the grade.
    pub dates: Vec<Column>,
    pub graded_on: Column,
    pub comment: Column,
}

/// Splits `Participant 4`, in any language, into its word and its number.
pub fn split_identifier(text: &str) -> Option<(&str, &str)> {
    let (word, number) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    (word.contains(char::is_alphabetic) && number.parse::<u64>().is_ok())
        .then_some((word.trim(), number))
}

/// Tells whether a cell is a date in any language, or the `-` that stands for none.
pub fn is_date(text: &str) -> bool {
    let numbers: Vec<_> =
        text.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty()).collect();
    let has_digits = |number: &&str, count| number.chars().count() == count;
    // A date has a day, a year and an hour, and ends in its minute.
    let has_year = numbers.iter().any(|number| has_digits(number, 4));
    text == "-" || (numbers.len() >= 4 && has_year && has_digits(&numbers[numbers.len() - 1], 2))
}

impl Columns {
    pub fn of(sheet: &Headed) -> Result<Self, Error> {
        let cells = |column| Cells::under(column, sheet.rows);
        let is_identifier = |&it: &Column| split_identifier(sheet.rows[0].text(it)).is_some();
        let mut columns = sheet.heading.columns().skip_while(|column| !is_identifier(column));
        let identifier = columns.next().ok_or(Error::NoFirstHeading)?;
        let rest: Vec<_> = columns.collect();
        // The maximum's column repeats one number, directly follows the grades, and has dates somewhere after it.
        let is_maximum = |&index: &usize| {
            cells(rest[index - 1]).are_grades()
                && cells(rest[index]).are_one_number()
                && rest[index..].iter().any(|&later| cells(later).are_dates())
        };
        let maximum_index = (1..rest.len()).rfind(is_maximum).ok_or(Error::NoGrades)?;
        let grade_index = maximum_index - 1;
        let (before, after) = (&rest[..grade_index], &rest[maximum_index + 1..]);
        let dates: Vec<_> =
            after.iter().copied().filter(|&it| cells(it).are_dates()).take(2).collect();
        let graded_on = dates[dates.len() - 1];
        let name = before.first().copied().filter(|&first| !cells(first).are_statuses());
        let details: Vec<_> = before.iter().copied().filter(|&it| Some(it) != name).collect();
        let status = details.iter().copied().find(|&it| cells(it).any_ends_with_a_dash());
        let may_hold_groups =
            |&it: &Column| status.is_none_or(|status| it > status) && cells(it).may_be_groups();
        Ok(Self {
            identifier,
            name,
            logins: details.iter().copied().filter(|&it| cells(it).are_logins()).collect(),
            possible_groups: details.iter().copied().filter(may_hold_groups).collect(),
            status: status.map_or(details, |status| vec![status]),
            grade: rest[grade_index],
            maximum: rest[maximum_index],
            can_change: after.iter().copied().rfind(|&it| it < dates[0]),
            dates,
            graded_on,
            comment: Column(graded_on.0 + 1),
        })
    }
}

/// What one column holds.
struct Cells<'a> {
    filled: Vec<&'a str>,
    blanks: usize,
}

impl<'a> Cells<'a> {
    fn under(column: Column, rows: &'a [Row]) -> Self {
        let filled: Vec<_> =
            rows.iter().map(|row| row.text(column)).filter(|it| !it.is_empty()).collect();
        Self { blanks: rows.len() - filled.len(), filled }
    }

    fn distinct(&self) -> usize {
        self.filled.iter().collect::<HashSet<_>>().len()
    }

    /// Tells whether most cells are numbers or blanks. Not all need be, since a teacher may have typed words in a few.
    fn are_grades(&self) -> bool {
        let words = self.filled.iter().filter(|cell| number::readings(cell).is_empty());
        2 * words.count() < self.filled.len() + self.blanks
    }

    fn are_one_number(&self) -> bool {
        self.filled.len() > self.blanks && self.distinct() == 1 && self.are_grades()
    }

    fn are_dates(&self) -> bool {
        self.filled.len() > self.blanks && self.filled.iter().all(|cell| is_date(cell))
    }

    /// Tells whether any cell ends as Moodle ends a status, as in `No submission -  -`.
    fn any_ends_with_a_dash(&self) -> bool {
        self.filled.iter().any(|cell| cell.ends_with(" -"))
    }

    /// Tells whether the cells are statuses rather than names. Statuses repeat, and names hardly ever do.
    fn are_statuses(&self) -> bool {
        self.any_ends_with_a_dash()
            || (self.filled.len() > 2 && 2 * self.distinct() <= self.filled.len())
    }

    fn are_logins(&self) -> bool {
        self.distinct() == self.filled.len() && self.filled.iter().all(|it| !it.contains(' '))
    }

    /// Tells whether the cells may be groups: mostly filled, since Moodle gives every student at least the default
    /// group, and neither dates nor email addresses.
    fn may_be_groups(&self) -> bool {
        self.filled.len() > self.blanks
            && !self.are_dates()
            && !self.filled.iter().all(|it| it.contains('@'))
    }
}
