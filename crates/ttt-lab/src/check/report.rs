//! Results, for people or for programs.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use ttt_engine::Board;

use super::finding::Finding;
use super::rule::Rule;
use crate::text::printable;

#[derive(Serialize)]
pub struct Report {
    file: String,
    pub passed: bool,
    faults: Vec<Finding>,
    notes: Vec<Finding>,
}

impl Report {
    pub fn new(file: &Path, findings: Vec<Finding>) -> Self {
        let (notes, faults): (_, Vec<_>) =
            findings.into_iter().partition(|finding| finding.rule == Rule::NonSquare);
        Self { file: file.display().to_string(), passed: faults.is_empty(), faults, notes }
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        // JSON lets some control characters stand unescaped, but a terminal would obey them.
        let escaped = |c: char| match c.is_control() {
            true => format!("\\u{:04x}", u32::from(c)),
            false => c.into(),
        };
        writeln!(out, "{}", serde_json::to_string(self)?.chars().map(escaped).collect::<String>())
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}  {}", self.verdict(), printable(&self.file))?;
        self.faults.iter().try_for_each(|fault| write_finding(out, "Fault", fault))?;
        self.notes.iter().try_for_each(|note| write_finding(out, "Note", note))
    }

    pub fn has_findings(&self) -> bool {
        !self.faults.is_empty() || !self.notes.is_empty()
    }

    fn verdict(&self) -> &'static str {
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
            if only.passed {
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
            format!("{:6}  {file:width$}  {}", report.verdict(), rules.join(", ")).trim_end()
        )?;
    }
    writeln!(
        out,
        "\n{} of {} files passed.",
        reports.iter().filter(|report| report.passed).count(),
        reports.len()
    )
}
