//! The lab's parts, their weights, and points. The judge works out what a file has earned.

mod part;
mod points;
mod scale;

pub use part::Part;
pub use points::{Points, PointsError};
pub use scale::{AllWeightsZero, Scale, Weights};
use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct LabScore {
    /// The whole score. It is worked out before the parts are rounded, so it may differ a little from their sum.
    pub total: Points,
    /// Each part's points, in the order of [`Part::ALL`].
    pub parts: [Points; 8],
}
