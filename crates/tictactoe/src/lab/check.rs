//! `tictactoe check`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use ttt_lab::check::{self, Checker, Report};
use ttt_lab::sandbox;
use ttt_lab::score::Scale;

use super::flags::CheckerFlags;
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
    flags: CheckerFlags,
}

pub fn run(request: &Check) -> Result<(), Failure> {
    let (files, errors) = check::files(&request.paths);
    let all_passed = if files.is_empty() { Ok(false) } else { check(&files, request) };
    // Errors in finding the files are printed after the reports, where they will be seen.
    for error in &errors {
        failure::warn(&error.to_string());
    }
    match all_passed {
        Ok(true) if errors.is_empty() => Ok(()),
        // A check that was cut short is not a pass.
        Ok(_) | Err(Failure::ClosedPipe) => Err(Failure::Reported),
        Err(failure) => Err(failure),
    }
}

/// Checks the files and prints their reports. Tells whether every file passed.
fn check(files: &[PathBuf], request: &Check) -> Result<bool, Failure> {
    signals::on_stop(|| {
        sandbox::remove_all_scratch();
        std::process::exit(1);
    });
    let CheckerFlags { python, allow } = &request.flags;
    let secret_paths = &[];
    let checker = Checker::new(python.as_deref(), &allow.rules, &Scale::default(), secret_paths)?;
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
            // A report with findings has several paragraphs, so a blank line sets the next one apart.
            if reports.last().is_some_and(Report::has_findings) {
                writeln!(out)?;
            }
            report.write_text(&mut out)
        })?;
        reports.push(report);
        Ok::<(), Failure>(())
    })?;
    progress.finish_and_clear();
    if !request.json {
        check::write_closing(&mut out, &reports)?;
    }
    Ok(reports.iter().all(Report::passed))
}
