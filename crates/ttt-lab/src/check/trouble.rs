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
}

impl Trouble {
    pub fn new(rule: Rule, text: impl Into<String>) -> Self {
        Self { rule, text: text.into(), place: Place::default(), fatal: true }
    }
}
