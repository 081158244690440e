//! Which scores the teacher has changed in a copy of `scores.csv`.

use super::columns::Columns;
use crate::grade::sheet::Row;
use crate::score::Points;

/// The parts are rounded one by one, so their sum may miss the score by this much.
const ROUNDING_OF_PARTS: f64 = 0.09;

/// What a row takes our score to be, and the refusal if the marking then gives another.
#[derive(Clone)]
pub struct Premise {
    pub our_score: Points,
    pub refusal: String,
}

/// Tells whether the row's score is the teacher's own, and on what premise. Refuses a row whose
/// parts were changed without its score.
pub fn examine(row: &Row, columns: &Columns) -> Result<(bool, Option<Premise>), String> {
    let points_in = |column| row.parse(column, |it| Points::read(it, Points::ZERO)).ok().flatten();
    let parts = columns.parts.iter().filter_map(|&column| points_in(column));
    let Some(sum) = parts.reduce(Points::plus) else { return Ok((true, None)) };
    let score = points_in(columns.score);
    let premise =
        |our_score, cause: &str| Premise { our_score, refusal: row.refusal(columns.score, cause) };
    let Some(ours) = columns.our_score.map(points_in) else {
        let cause = "may be your score or our earlier one, since there is no column our_score. \
                     Keep only student, id and score in the rows that you changed";
        return Ok((score != Some(sum), (score == Some(sum)).then(|| premise(sum, cause))));
    };
    if score != ours || (score.is_none() && !row.text(columns.score).is_empty()) {
        let cause = "was set beside a score of ours that has changed since. If it still holds, \
                     empty the row's our_score";
        return Ok((true, score.and(ours).map(|ours| premise(ours, cause))));
    }
    if (f64::from(sum) - ours.map_or(0.0, f64::from)).abs() > ROUNDING_OF_PARTS {
        let cause = format!("is not {sum}, the sum of the parts that you changed. Change it too");
        return Err(row.refusal(columns.score, &cause));
    }
    Ok((false, None))
}
