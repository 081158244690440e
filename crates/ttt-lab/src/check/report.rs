//! Results, for people or for programs.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use ttt_engine::Board;

use super::finding::Finding;
use super::python::Trouble;
use super::rule::Rule;
use crate::text::printable;

/// How one file has done.
#[derive(Serialize)]
pub struct Report {
    file: String,
    /// It has no fault.
    pub passed: bool,
    faults: Vec<Finding>,
    notes: Vec<Finding>,
    #[serde(skip)]
    tried: Vec<Rule>,
}

/// How a file has done on one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The rule was tried to its end, and held.
    Pass,
    /// It is broken.
    Fail,
    /// It is broken, which is only a note.
    Allowed,
    /// Another fault stood in the way.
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
        let tried = Vec::from_iter((trouble.rule == Rule::Syntax).then_some(Rule::Unreadable));
        if let Some(advice) = advice {
            trouble = Trouble::new(Rule::Syntax, advice);
        }
        Self::new(file, vec![Finding::from_trouble(&trouble)], &[], tried)
    }

    pub(super) fn new(
        file: &Path,
        findings: Vec<Finding>,
        allowed: &[Rule],
        tried: Vec<Rule>,
    ) -> Self {
        let is_note = |it: &Finding| it.rule == Rule::NonSquare || allowed.contains(&it.rule);
        let (notes, faults): (_, Vec<_>) = findings.into_iter().partition(is_note);
        Self { file: file.display().to_string(), passed: faults.is_empty(), faults, notes, tried }
    }

    /// With another name for the file.
    pub fn named(self, file: &str) -> Self {
        Self { file: file.into(), ..self }
    }

    /// The rules that fail it.
    pub fn faults(&self) -> impl Iterator<Item = Rule> {
        self.faults.iter().map(|fault| fault.rule)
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
        let escaped = |c: char| match c.is_control() {
            true => format!("\\u{:04x}", u32::from(c)),
            false => c.into(),
        };
        writeln!(out, "{}", serde_json::to_string(self)?.chars().map(escaped).collect::<String>())
    }

    /// For the student.
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}  {}", self.result(), printable(&self.file))?;
        self.faults.iter().try_for_each(|fault| write_finding(out, "Fault", fault))?;
        self.notes.iter().try_for_each(|note| write_finding(out, "Note", note))?;
        if self.faults().eq([Rule::GameOver]) {
            writeln!(out, "  If the handout leaves this rule open, check with --allow game-over.")?;
        }
        Ok(())
    }

    /// Whether it has any fault or note.
    pub fn has_findings(&self) -> bool {
        !self.faults.is_empty() || !self.notes.is_empty()
    }

    fn result(&self) -> &'static str {
        if self.passed { "PASS" } else { "FAIL" }
    }
}

fn write_finding(out: &mut impl Write, kind: &str, finding: &Finding) -> io::Result<()> {
    writeln!(out, "\n  {kind} ({}): {}", finding.rule.name(), finding.message)?;
    if !finding.calls.is_empty() {
        writeln!(out, "  To see it, make these calls:")?;
    }
    for same in finding.calls.chunk_by(|a, b| a == b) {
        match same.len() {
            1..=3 => same.iter().try_for_each(|call| writeln!(out, "      {call}"))?,
            times => writeln!(out, "      for _ in range({times}): {}", same[0])?,
        }
    }
    writeln!(out, "  {}", printable(&finding.detail))?;
    if let Some(board) = finding.board.filter(|&board| board != Board::new()) {
        writeln!(out, "  Before that call, the board should be:")?;
        for row in board.to_string().split('/') {
            writeln!(out, "      {}", Vec::from_iter(row.chars().map(String::from)).join(" "))?;
        }
    }
    Ok(())
}

/// What comes after the files' own reports: a table for a class, or a word for one student.
pub fn write_closing(out: &mut impl Write, reports: &[Report]) -> io::Result<()> {
    if let [only] = reports {
        let right = "It agrees with the exact engine in all 5,478 positions.";
        return writeln!(
            out,
            "\n{}",
            if only.passed && only.notes.iter().any(|note| note.rule != Rule::NonSquare) {
                "Apart from what is allowed, it agrees with the exact engine."
            } else if only.passed {
                right
            } else {
                "Fix that and check again: one fault can hide another."
            }
        );
    }
    let files: Vec<_> = reports.iter().map(|report| printable(&report.file)).collect();
    let width = files.iter().map(|file| file.chars().count()).max().unwrap_or(0);
    writeln!(out, "\nResult  {:width$}  Broken rules", "File")?;
    for (report, file) in reports.iter().zip(files) {
        let rules: Vec<_> = report.faults.iter().map(|fault| fault.rule.name()).collect();
        writeln!(
            out,
            "{}",
            format!("{:6}  {file:width$}  {}", report.result(), rules.join(", ")).trim_end()
        )?;
    }
    writeln!(
        out,
        "\n{} of {} files passed.",
        reports.iter().filter(|report| report.passed).count(),
        reports.len()
    )
}
