//! How one file has done.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::finding::Finding;
use super::rule::Rule;
use super::trouble::{Concern, Trouble};

/// How one file has done.
#[derive(Serialize)]
pub struct Report {
    pub(super) file: String,
    /// It has no fault.
    pub passed: bool,
    pub(crate) faults: Vec<Finding>,
    pub(super) notes: Vec<Finding>,
    #[serde(skip)]
    tried: Vec<Rule>,
    #[serde(skip)]
    pub(crate) concern: Option<Concern>,
    /// The same for files that differ only in comments, layout and names.
    #[serde(skip)]
    pub(crate) shape: Option<String>,
    /// Where the code reaches out of its own module, if it does.
    #[serde(skip)]
    pub(crate) prying: Option<String>,
}

/// How a file has done on one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// The rule was tried to its end, and held.
    Pass,
    /// It is broken.
    Fail,
    /// It is broken, which is only a note.
    Allowed,
    /// Another fault stood in the way.
    #[strum(serialize = "not reached")]
    NotReached,
}

impl Report {
    /// On a file that could not even be read as Python.
    pub(super) fn unusable(file: &Path, mut trouble: Trouble) -> Self {
        let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let advice = match ending.as_str() {
            _ if trouble.rule != Rule::Syntax => None,
            "zip" => {
                Some("this is a zip. To mark a class's download, use `tictactoe grade`".into())
            }
            "py" | "pyw" | "txt" | "" => None,
            _ => Some(format!("this is a .{ending} file, and only Python is checked")),
        };
        let tried = if trouble.rule == Rule::Syntax { vec![Rule::Unreadable] } else { Vec::new() };
        if let Some(advice) = advice {
            trouble = Trouble::new(Rule::Syntax, advice);
        }
        let findings = vec![Finding::from_trouble(&trouble)];
        Self { concern: trouble.concern, ..Self::new(file, findings, &[], tried) }
    }

    pub(super) fn new(
        file: &Path,
        findings: Vec<Finding>,
        allowed: &[Rule],
        tried: Vec<Rule>,
    ) -> Self {
        let is_note = |it: &Finding| it.rule == Rule::NonSquare || allowed.contains(&it.rule);
        let (notes, faults): (_, Vec<_>) = findings.into_iter().partition(is_note);
        Self {
            file: file.display().to_string(),
            passed: faults.is_empty(),
            faults,
            notes,
            tried,
            concern: None,
            shape: None,
            prying: None,
        }
    }

    /// With another name for the file.
    pub fn named(self, file: &str) -> Self {
        Self { file: file.into(), ..self }
    }

    /// The rules that fail it.
    pub fn faults(&self) -> impl Iterator<Item = Rule> {
        self.faults.iter().map(|fault| fault.rule)
    }

    /// Whether it keeps every rule but the optional one, with nothing allowed.
    pub fn is_flawless(&self) -> bool {
        self.passed && self.notes.iter().all(|note| note.rule == Rule::NonSquare)
    }

    /// How it has done on one rule.
    pub fn verdict(&self, rule: Rule) -> Verdict {
        if self.faults().any(|broken| broken == rule) {
            Verdict::Fail
        } else if self.notes.iter().any(|note| note.rule == rule) {
            Verdict::Allowed
        } else if self.tried.contains(&rule) {
            Verdict::Pass
        } else {
            Verdict::NotReached
        }
    }

    /// One line.
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        // JSON lets some control characters stand unescaped, but a terminal would obey them.
        let mut line = String::new();
        for character in serde_json::to_string(self)?.chars() {
            if character.is_control() {
                line += &format!("\\u{:04x}", u32::from(character));
            } else {
                line.push(character);
            }
        }
        writeln!(out, "{line}")
    }

    /// Whether it has any fault or note.
    pub fn has_findings(&self) -> bool {
        !self.faults.is_empty() || !self.notes.is_empty()
    }
}
