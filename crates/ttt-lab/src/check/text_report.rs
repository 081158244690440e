//! Writes the reports of `check` as text for people.

use std::io::{self, Write};

use super::report::{Finding, Report};
use super::rule::Rule;
use crate::text::printable;

/// A longer run of the same call is shown as a loop.
const MAX_REPEATS_WRITTEN_OUT: usize = 3;

impl Report {
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}  {}", self.pass_or_fail(), printable(&self.file))?;
        if let Some(warning) = &self.warning {
            writeln!(out, "\n  {warning}")?;
        }
        for fault in self.faults() {
            write_finding(out, "Fault", fault)?;
        }
        for note in self.notes() {
            // The lab does not require this rule, so its note gets no details.
            if note.rule == Rule::NonSquare {
                writeln!(out, "\n  {}", note.rule.statement())?;
            } else {
                write_finding(out, "Note", note)?;
            }
        }
        if self.fails_only(Rule::GameOver) {
            writeln!(out, "  If the handout leaves this rule open, check with --allow game-over.")?;
        }
        Ok(())
    }

    fn pass_or_fail(&self) -> &'static str {
        if self.passed() { "PASS" } else { "FAIL" }
    }

    fn closing_sentence(&self) -> &'static str {
        if !self.passed() {
            "Fix that and check again: one fault can hide another."
        } else if self.notes().any(|note| note.rule != Rule::NonSquare) {
            "Apart from what is allowed, it agrees with the exact engine."
        } else {
            "It agrees with the exact engine in all 5,478 positions."
        }
    }
}

fn write_finding(out: &mut impl Write, kind: &str, finding: &Finding) -> io::Result<()> {
    writeln!(out, "\n  {kind} ({}): {}", finding.rule.name(), finding.rule.statement())?;
    if !finding.calls.is_empty() {
        writeln!(out, "  To see it, make these calls:")?;
    }
    for same in finding.calls.chunk_by(|a, b| a == b) {
        if same.len() > MAX_REPEATS_WRITTEN_OUT {
            writeln!(out, "      for _ in range({}): {}", same.len(), same[0])?;
            continue;
        }
        for call in same {
            writeln!(out, "      {call}")?;
        }
    }
    for sentence in &finding.sentences {
        writeln!(out, "  {}", printable(sentence))?;
    }
    if finding.board.contains(['X', 'O']) {
        writeln!(out, "  Before that call, the board should be:")?;
        let cells: Vec<_> = finding.board.chars().map(String::from).collect();
        for row in cells.chunks(3) {
            writeln!(out, "      {}", row.join(" "))?;
        }
    }
    Ok(())
}

/// Writes what follows the files' own reports: a table for a class, or a sentence for one student.
pub fn write_closing(out: &mut impl Write, reports: &[Report]) -> io::Result<()> {
    if let [only] = reports {
        return writeln!(out, "\n{}", only.closing_sentence());
    }
    let files: Vec<_> = reports.iter().map(|report| printable(&report.file)).collect();
    let width = files.iter().map(|file| file.chars().count()).max().unwrap_or(0);
    writeln!(out, "\nResult  {:width$}  Broken rules", "File")?;
    for (report, file) in reports.iter().zip(files) {
        let rules: Vec<_> = report.faults().map(|fault| fault.rule.name()).collect();
        let row = format!("{:6}  {file:width$}  {}", report.pass_or_fail(), rules.join(", "));
        writeln!(out, "{}", row.trim_end())?;
    }
    let passed = reports.iter().filter(|report| report.passed()).count();
    writeln!(out, "\n{passed} of {} files passed.", reports.len())
}
