//! Which scores the teacher has changed in a copy of `scores.csv`.

use super::columns::Columns;
use crate::grade::sheet::Row;
use crate::score::Points;

/// Parts that are rounded one by one may miss their sum by this much.
const ROUNDING_OF_PARTS: f64 = 0.045;

/// Who wrote a row's score.
#[derive(Clone, PartialEq)]
pub enum Author {
    Teacher,
    Us,
    /// Either may have, which matters only if our score is now another. Then the text is the refusal.
    Either(Points, String),
}

/// Tells who wrote the score. Refuses a row whose parts were changed without its score.
pub fn author_of(row: &Row, columns: &Columns) -> Result<Author, String> {
    let points_in = |column| row.parse(column, |it| Points::read(it, Points::ZERO)).ok().flatten();
    let parts = columns.parts.iter().filter_map(|&column| points_in(column));
    let Some(sum) = parts.reduce(Points::plus) else { return Ok(Author::Teacher) };
    let (score, ours) = (points_in(columns.score), columns.our_score.and_then(points_in));
    if score != ours.or(Some(sum)) {
        return Ok(Author::Teacher);
    }
    let Some(ours) = ours else {
        let cause = "may be your score or our earlier one, since the row has no our_score. Keep \
                     only student, id and score in the rows that you changed";
        return Ok(Author::Either(sum, row.refusal(columns.score, cause)));
    };
    if (f64::from(sum) - f64::from(ours)).abs() > ROUNDING_OF_PARTS {
        let cause = format!("is not {sum}, the sum of the parts that you changed. Change it too");
        return Err(row.refusal(columns.score, &cause));
    }
    Ok(Author::Us)
}
