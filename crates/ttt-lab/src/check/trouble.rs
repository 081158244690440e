//! What goes wrong in a student's code, other than a wrong answer.

use serde::Deserialize;

use super::rule::Rule;

/// Where in the student's code something happened.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Place {
    pub line: Option<u32>,
    /// The file's name, if it is not the one being checked.
    pub helper: Option<String>,
}

/// Trouble that is more than a mistake in the lab, and that a teacher has to hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Concern {
    /// The code takes its answers from our module, or from the students' tests.
    Borrowed,
    /// It wrote more than it has room for.
    Overfilled,
    /// The disk was full, which may be anyone's doing.
    FullDisk,
    /// Python did not start, which is never the student's doing.
    NoPython,
}

/// Why a call gave no answer.
#[derive(Clone, Debug, Deserialize)]
pub struct Trouble {
    pub rule: Rule,
    #[serde(default)]
    pub text: String,
    #[serde(flatten)]
    pub place: Place,
    /// The process has ended.
    #[serde(default)]
    pub fatal: bool,
    pub concern: Option<Concern>,
}

impl Trouble {
    pub fn new(rule: Rule, text: impl Into<String>) -> Self {
        Self { rule, text: text.into(), place: Place::default(), fatal: true, concern: None }
    }

    pub fn of_concern(self, concern: Concern) -> Self {
        Self { concern: Some(concern), ..self }
    }
}
