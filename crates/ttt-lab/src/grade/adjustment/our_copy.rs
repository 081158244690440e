//! Finds which scores the teacher has changed in a copy of `scores.csv`. "Our score" is the one that marking gave.

use super::columns::Columns;
use crate::grade::sheet::{BadCell, CellFault, Row};
use crate::score::Points;

/// How many points the parts' sum may miss the score by. Each part is rounded, and adds about a hundredth.
const ROUNDING_OF_PARTS: f64 = 0.09;

/// The score that a row assumes the marking will give, and the error to report if it gives another.
#[derive(Clone)]
pub struct Premise {
    pub our_score: Points,
    pub refusal: BadCell,
}

/// Returns whether the teacher set the row's score, and the premise to check once the class is marked.
/// A row without parts is not from `scores.csv`, so its score is the teacher's.
/// Refuses a row whose parts were changed without its score.
pub fn examine(row: &Row, columns: &Columns) -> Result<(bool, Option<Premise>), BadCell> {
    // Only a plain number gives points. With `ZERO` as the most that is plausible, `1,500` is read as 1.5.
    let points_in =
        |column| row.parse(column, |it| Ok(Points::read(it, Points::ZERO)?)).ok().flatten();
    let parts = columns.parts.iter().filter_map(|&column| points_in(column));
    let Some(sum) = parts.reduce(Points::plus) else { return Ok((true, None)) };
    let score = points_in(columns.score);
    let premise =
        |our_score, fault| Premise { our_score, refusal: row.refusal(columns.score, fault) };
    let Some(our_column) = columns.our_score else {
        // With no column `our_score`, a score that is the sum of its parts is taken for ours, if the marking agrees.
        if score == Some(sum) {
            return Ok((false, Some(premise(sum, CellFault::TeachersOrOurs))));
        }
        return Ok((true, None));
    };
    let ours = points_in(our_column);
    let is_other_than_number = score.is_none() && !row.text(columns.score).is_empty();
    if score != ours || is_other_than_number {
        // A plain number in place of ours holds only while the marking still gives ours. `-2` or `80%` always holds.
        return Ok((true, score.and(ours).map(|ours| premise(ours, CellFault::OurScoreChanged))));
    }
    if (f64::from(sum) - ours.map_or(0.0, f64::from)).abs() > ROUNDING_OF_PARTS {
        return Err(row.refusal(columns.score, CellFault::NotSumOfParts(sum)));
    }
    Ok((false, None))
}
