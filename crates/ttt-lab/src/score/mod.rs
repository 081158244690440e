//! How much of the lab a file does.
//!
//! The scorer itself is Python, in `lab/scorer`, and the students have the same source. This runs
//! it, and holds its result against the check's, which is made from outside the student's process.

mod part;
mod points;
mod scale;

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

pub use part::Part;
pub use points::Points;
pub use scale::{Scale, Weights};
use serde::Deserialize;

use crate::check::{Checker, Concern, Report, Rule, Trouble, Verdict};
use crate::python_source;

// docs/checker.md states these.
const LOW_FOR_FINISHED_WORK: f64 = 0.6;
const KEPT_WITHOUT_THE_CHECKS_PASS: f64 = 0.9;
/// The scorer counts steps, so this is only for code that stops Python itself.
const LONGEST_SCORING: Duration = Duration::from_secs(300);

pub(crate) struct Score {
    /// In the order of [`Part::ALL`].
    pub parts: [Points; 8],
    /// The parts and the first fault, as the student's own tests show them.
    pub explanation: Vec<String>,
    /// What a person should weigh.
    pub doubts: Vec<String>,
    /// The parts in which a case earned something.
    working: Vec<String>,
}

/// Why a file gets a blank.
pub(crate) struct Unscored {
    pub reason: String,
    pub concern: Option<Concern>,
}

/// As `runner.py` writes it.
#[derive(Deserialize)]
struct Scored {
    points: Option<HashMap<String, u32>>,
    working: Vec<String>,
    is_finished: bool,
    parts: Vec<String>,
    advice: Vec<String>,
    cause: String,
}

impl Score {
    /// `report` is the same file's, from the same `checker`.
    pub fn of(
        checker: &Checker,
        file: &Path,
        report: &Report,
        scale: &Scale,
    ) -> Result<Self, Unscored> {
        if let Some(concern) = report.concern {
            let fault = report.faults.iter().find(|fault| fault.rule != Rule::PrintOrInput);
            return Err(Unscored::of_concern(concern, fault.map_or("", |fault| &fault.detail)));
        }
        let source = python_source::scorer(&scale.as_python(&checker.allowed));
        // Where the check has tried every position, the scorer need not try them again.
        let is_kept = |rule| matches!(report.verdict(rule), Verdict::Pass | Verdict::Allowed);
        let plays_right = report.passed
            || Rule::binding().all(|rule| rule == Rule::PrintOrInput || is_kept(rule));
        let briefing = serde_json::json!({ "is_known_to_be_right": plays_right });
        let scored: Scored = checker.run_once(&source, file, briefing, LONGEST_SCORING)?;
        let Some(points) = &scored.points else {
            return Err(Unscored::because(format!("It cannot be loaded. {}", scored.cause)));
        };
        let earned = |part: Part| {
            let hundredths = points.get(part.name()).copied().unwrap_or(0);
            Points::from_hundredths(hundredths).min(scale.most_for(part))
        };
        let mut score = Self {
            parts: Part::ALL.map(earned),
            explanation: [&scored.parts[..], &[String::new()], &scored.advice].concat(),
            doubts: Vec::new(),
            working: scored.working,
        };
        if scored.is_finished && score.total() < scale.out_of.times(LOW_FOR_FINISHED_WORK) {
            score.doubts.push(format!("It is finished, yet earns under 60%. {}", scored.cause));
        } else if score.working.is_empty() {
            score.doubts.push(format!("It passes no case. {}", scored.cause).trim_end().into());
        }
        score.hold_against(report, scale, &scored.cause);
        Ok(score)
    }

    pub fn total(&self) -> Points {
        self.parts.into_iter().fold(Points::ZERO, Points::plus)
    }

    /// The scorer runs in the student's process, where it could be fooled, so full marks need the check.
    fn hold_against(&mut self, report: &Report, scale: &Scale, cause: &str) {
        if let Some(sign) = &report.prying {
            self.doubts.push(format!("It may reach into the scorer. {sign}"));
        }
        let is_full = self.total() == scale.out_of;
        let counts = |part: Part| scale.most_for(part) > Points::ZERO;
        let fault = report.faults.iter().find(|fault| Part::of(fault.rule).is_none_or(counts));
        if report.passed && !is_full {
            self.doubts
                .push(format!("The scorer and the check disagree: the check passes it. {cause}"));
        } else if let Some(fault) = fault.filter(|_| is_full) {
            let rule = fault.rule.name();
            self.doubts.push(format!(
                "The scorer and the check disagree: only the check finds a fault ({rule}). {}",
                fault.detail
            ));
            self.explanation =
                vec![format!("Full marks need a pass from the full check. {}", fault.detail)];
            if let Some(first) = self.parts.iter_mut().find(|points| **points > Points::ZERO) {
                *first = first
                    .times(KEPT_WITHOUT_THE_CHECKS_PASS)
                    .min(first.less(Points::from_hundredths(1)));
            }
        }
    }
}

impl Unscored {
    fn because(reason: String) -> Self {
        Self { reason, concern: None }
    }

    fn of_concern(concern: Concern, detail: &str) -> Self {
        let what = match concern {
            Concern::Borrowed => "It borrows its answers.",
            Concern::Overfilled => "It fills its folder.",
            Concern::FullDisk => "The disk was full while it ran, which may not be its doing.",
            Concern::NoPython => "It could not be run.",
        };
        Self { reason: format!("{what} {detail}"), concern: Some(concern) }
    }
}

impl From<Trouble> for Unscored {
    fn from(trouble: Trouble) -> Self {
        match trouble.concern {
            Some(concern) => Self::of_concern(concern, &trouble.text),
            None => Self::because(format!("It cannot be scored: {}.", trouble.text)),
        }
    }
}

/// The check finds no fault with a rule that it could never put to the test. This tells whether the
/// rule was also seen to be kept.
pub(crate) fn bears_out(score: Option<&Score>, rule: Rule) -> bool {
    let working = score.map_or(&[][..], |score| &score.working);
    match Part::of(rule) {
        Some(Part::Quiet) => true,
        Some(part) => working.iter().any(|name| name == part.name()),
        None if rule == Rule::Asking => !working.is_empty(),
        None => true,
    }
}
