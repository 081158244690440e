//! How one file has done, as the judge's `service.py` sends it.

use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use crate::score::LabScore;

#[derive(Default, Deserialize)]
pub struct Report {
    #[serde(skip)]
    pub(crate) file: String,
    findings: Vec<Finding>,
    /// The rules whose checks ran to the end. Such a rule has passed unless a finding names it.
    kept: Vec<Rule>,
    /// What the student should read first, if the game cannot be played with this file.
    pub(super) warning: Option<String>,
    pub(crate) score: Option<LabScore>,
    /// The lines that show each part's points and the first fault, as the student's own tests print them.
    pub(crate) for_student: Vec<String>,
    /// What the teacher should look at, or an empty text.
    pub(crate) for_teacher: String,
    /// The code without its comments, layout and names, by which similar files are found.
    pub(crate) shape: Option<String>,
}

/// One broken rule.
#[derive(Deserialize)]
pub(super) struct Finding {
    pub rule: Rule,
    /// Whether the finding fails the file. Otherwise it is only a note.
    is_fault: bool,
    pub sentences: Vec<String>,
    line: Option<u32>,
    /// The Python calls that show the fault. `expected` lists the right answers to the last, and `got` is the file's.
    pub calls: Vec<String>,
    expected: Vec<String>,
    got: Option<String>,
    /// The nine squares before the last call, with `.` for an empty one.
    pub board: String,
}

/// How a file has done on one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum RuleResult {
    /// The rule's checks ran to the end, and found nothing wrong.
    Pass,
    /// The rule is broken.
    Fail,
    /// The rule is broken, but it is optional or named in `--allow`, so that is only a note.
    Allowed,
    /// Another fault stood in the way.
    #[strum(serialize = "not reached")]
    NotReached,
}

/// A report as `check --json` prints it. Other programs may rely on these fields.
#[derive(Serialize)]
struct ReportJson<'a> {
    file: &'a str,
    passed: bool,
    faults: Vec<FindingJson<'a>>,
    notes: Vec<FindingJson<'a>>,
}

#[derive(Serialize)]
struct FindingJson<'a> {
    rule: Rule,
    message: &'static str,
    detail: String,
    line: Option<u32>,
    calls: &'a [String],
    expected: &'a [String],
    got: Option<&'a str>,
}

impl Report {
    /// Makes the report on a file during whose examination the judge's own process died.
    pub(super) fn of_dead_judge(file: &Path) -> Self {
        let sentence = "The judge stopped without warning while it examined this file.".to_owned();
        let finding = Finding {
            rule: Rule::Exit,
            is_fault: true,
            sentences: vec![sentence.clone()],
            line: None,
            calls: Vec::new(),
            expected: Vec::new(),
            got: None,
            board: String::new(),
        };
        let for_student = vec![sentence.clone()];
        Self { findings: vec![finding], for_student, for_teacher: sentence, ..Self::default() }
            .with_file(file)
    }

    /// Sets the file's name. If its extension shows that it is not Python, advice replaces the syntax error.
    pub(super) fn with_file(mut self, file: &Path) -> Self {
        self.file = file.display().to_string();
        let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let advice = match ending.as_str() {
            // Notepad may save Python as `.py.txt`.
            "py" | "pyw" | "txt" | "" => return self,
            "zip" => "This is a zip. To mark a class's download, use `tictactoe grade`.".into(),
            _ => format!("This is a .{ending} file, and only Python is checked."),
        };
        if let Some(finding) = self.findings.iter_mut().find(|it| it.rule == Rule::Syntax) {
            (finding.sentences, finding.line) = (vec![advice], None);
        }
        self
    }

    pub fn passed(&self) -> bool {
        self.faults().next().is_none()
    }

    pub(super) fn faults(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.is_fault)
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| !finding.is_fault)
    }

    /// Tells whether the file fails on this rule alone.
    pub(crate) fn fails_only(&self, rule: Rule) -> bool {
        self.faults().map(|fault| fault.rule).eq([rule])
    }

    pub fn has_findings(&self) -> bool {
        !self.findings.is_empty()
    }

    pub fn verdict(&self, rule: Rule) -> RuleResult {
        match self.findings.iter().find(|finding| finding.rule == rule) {
            Some(finding) if finding.is_fault => RuleResult::Fail,
            Some(_) => RuleResult::Allowed,
            None if self.kept.contains(&rule) => RuleResult::Pass,
            None => RuleResult::NotReached,
        }
    }

    /// Writes the report as one line of JSON.
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let faults = self.faults().map(Finding::json).collect();
        let notes = self.notes().map(Finding::json).collect();
        let json = ReportJson { file: &self.file, passed: self.passed(), faults, notes };
        // JSON lets some control characters stand unescaped, but a terminal would obey them.
        let mut line = String::new();
        for character in serde_json::to_string(&json)?.chars() {
            if character.is_control() {
                line += &format!("\\u{:04x}", u32::from(character));
            } else {
                line.push(character);
            }
        }
        writeln!(out, "{line}")
    }
}

impl Finding {
    fn json(&self) -> FindingJson<'_> {
        FindingJson {
            rule: self.rule,
            message: self.rule.statement(),
            detail: self.sentences.join(" "),
            line: self.line,
            calls: &self.calls,
            expected: &self.expected,
            got: self.got.as_deref(),
        }
    }
}
