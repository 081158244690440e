//! `tictactoe check`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use ttt_lab::check::{self, Checker, Report, Rule};

use crate::failure::{self, Failure};
use crate::signals;

#[derive(Debug, Args)]
pub struct Check {
    /// A file of any name, or a folder to search for ttt_logic.py files
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print one JSON object a file
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    flags: LabFlags,
}

#[derive(Debug, Args)]
pub struct LabFlags {
    /// Make a broken rule, such as game-over, a note and not a fault
    #[arg(long, value_name = "RULE", value_parser = allowable)]
    allow: Vec<Rule>,
    /// The Python to run them with [default: python3, or on Windows python or py]
    #[arg(long, value_name = "EXE")]
    pub python: Option<PathBuf>,
}

impl LabFlags {
    pub fn checker(&self) -> Result<Checker, String> {
        Checker::new(self.python.as_deref(), &self.allow)
    }
}

fn allowable(name: &str) -> Result<Rule, String> {
    let cause = match Rule::ALL.into_iter().find(|rule| rule.name() == name) {
        Some(rule) if rule.can_be_allowed() => return Ok(rule),
        Some(_) => "the other rules cannot be tried on code that breaks this one",
        None => "there is no such rule",
    };
    let allowable = Rule::ALL.into_iter().filter(|rule| rule.can_be_allowed());
    let names: Vec<_> = allowable.map(Rule::name).collect();
    Err(format!("{cause}. These can be allowed: {}", names.join(", ")))
}

pub fn run(request: &Check) -> Result<(), Failure> {
    let (files, errors) = check::files(&request.paths);
    let checked = if files.is_empty() { Ok(false) } else { check(&files, request) };
    // Last, where they will be seen.
    for error in &errors {
        failure::warn(error);
    }
    match checked {
        Ok(true) if errors.is_empty() => Ok(()),
        // A check that was cut short is not a pass.
        Ok(_) | Err(Failure::ClosedPipe) => Err(Failure::Reported),
        Err(failure) => Err(failure),
    }
}

/// Tells whether every file passed.
fn check(files: &[PathBuf], request: &Check) -> Result<bool, Failure> {
    let checker = request.flags.checker()?;
    signals::on_stop(|| {
        check::stop_everything();
        std::process::exit(1);
    });
    let progress = match files.len() {
        1 => ProgressBar::hidden(),
        count => ProgressBar::new(count as u64).with_finish(ProgressFinish::AndClear),
    };
    let mut out = io::stdout();
    let mut reports = Vec::<Report>::new();
    checker.examine_all(files, |report| {
        progress.inc(1);
        progress.suspend(|| {
            if request.json {
                return report.write_json(&mut out);
            }
            if reports.last().is_some_and(Report::has_findings) {
                writeln!(out)?;
            }
            report.write_text(&mut out)
        })?;
        reports.push(report);
        io::Result::Ok(())
    })?;
    progress.finish_and_clear();
    if !request.json {
        check::write_closing(&mut out, &reports)?;
    }
    Ok(reports.iter().all(|report| report.passed))
}
