//! What the whole lab and each part are worth.

use super::part::Part;
use super::points::Points;
use crate::check::Rule;

/// The parts' relative weights. Only the teacher's changes to the usual weights are stored.
#[derive(Clone, Debug, Default)]
pub struct Weights(Vec<(Part, f64)>);

#[derive(Debug, thiserror::Error)]
#[error("every part has the weight 0. Give one of them more.")]
pub struct AllWeightsZero;

impl Weights {
    /// Returns the usual weights with the `changes`. If a part is changed twice, the last counts.
    pub fn new(changes: &[(Part, f64)]) -> Result<Self, AllWeightsZero> {
        let weights = Self(changes.into());
        if weights.sum_of(&Part::ALL) == 0.0 {
            return Err(AllWeightsZero);
        }
        Ok(weights)
    }

    fn sum_of(&self, parts: &[Part]) -> f64 {
        let weight = |part: &Part| {
            let change = self.0.iter().rfind(|(changed, _)| changed == part);
            change.map_or(part.usual_weight(), |&(_, weight)| weight)
        };
        parts.iter().map(weight).sum()
    }
}

/// Full marks, and how they are shared among the parts.
pub struct Scale {
    pub out_of: Points,
    pub weights: Weights,
}

impl Default for Scale {
    fn default() -> Self {
        Self { out_of: Points::HUNDRED, weights: Weights::default() }
    }
}

impl Scale {
    /// Returns what a part is worth: the step between two rounded running totals, so the parts add up to the whole.
    pub fn full_marks_for(&self, part: Part) -> Points {
        let whole = self.weights.sum_of(&Part::ALL);
        let up_to = |count| self.out_of.times(self.weights.sum_of(&Part::ALL[..count]) / whole);
        up_to(part as usize + 1).less(up_to(part as usize))
    }

    /// Returns the Python that sets the values which `lab/judge/settings.pyi` declares.
    pub(crate) fn as_python(&self, allowed: &[Rule]) -> String {
        let table = |value: &dyn Fn(Part) -> String| {
            Part::ALL.map(|part| format!("    {:?}: {},\n", part.name(), value(part))).concat()
        };
        let worth = table(&|part| self.full_marks_for(part).hundredths().to_string());
        // The judge needs whole weights and uses only their ratios, so a factor of 100 keeps two decimals.
        let weights = table(&|part| (self.weights.sum_of(&[part]) * 100.0).round().to_string());
        let earned_when = table(&|part| format!("{:?}", part.earned_when()));
        let allowed: Vec<_> = allowed.iter().map(|rule| rule.name()).collect();
        format!(
            "OUT_OF = {}\nWORTH = {{\n{worth}}}\nWEIGHTS = {{\n{weights}}}\n\
             EARNED_WHEN = {{\n{earned_when}}}\nALLOWED = {allowed:?}\n",
            self.out_of.hundredths()
        )
    }
}

#[test]
fn the_parts_add_up_to_any_maximum() {
    for out_of in ["1", "7,5", "20", "33.33"] {
        let weights = Weights::new(&[(Part::Wins, 1.0), (Part::Quiet, 0.0)]).unwrap();
        let scale = Scale { out_of: Points::read(out_of, Points::MAX).unwrap(), weights };
        let parts = Part::ALL.map(|part| scale.full_marks_for(part));
        assert_eq!(parts.into_iter().fold(Points::ZERO, Points::plus), scale.out_of);
    }
}
