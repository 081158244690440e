//! `tictactoe check`: whether a student's `ttt_logic.py` is right, and if not, why.
//!
//! [`examine`] has [`python`] run the [`scripts`], [`judge`] compares the answers with our engine's,
//! and [`shrink`] turns a difference into a minimal example for the [`report`].

mod call;
mod examine;
mod find;
mod finding;
mod judge;
mod python;
mod report;
mod rule;
mod scripts;
mod shrink;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressFinish};

use crate::cli::Check;
use crate::failure::{self, Failure};
use report::Report;

pub fn run(request: &Check) -> Result<(), Failure> {
    let (files, errors) = find::files(&request.paths);
    let checked = if files.is_empty() { Ok(false) } else { check(&files, request) };
    // Last, where they will be seen.
    errors.iter().for_each(|error| failure::warn(error));
    match checked {
        Ok(true) if errors.is_empty() => Ok(()),
        // A check that was cut short is not a pass.
        Ok(_) | Err(Failure::ClosedPipe) => Err(Failure::Reported),
        Err(failure) => Err(failure),
    }
}

/// Tells whether every file passed.
fn check(files: &[PathBuf], request: &Check) -> Result<bool, Failure> {
    let python = python::locate(request.python.as_deref())?;
    let progress = match files.len() {
        1 => ProgressBar::hidden(),
        count => ProgressBar::new(count as u64).with_finish(ProgressFinish::AndClear),
    };
    let (mut out, mut reports) = (io::stdout(), Vec::<Report>::new());
    examine_all(&python, files, &progress, |report| {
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
        Ok(())
    })?;
    drop(progress);
    if !request.json {
        report::write_closing(&mut out, &reports)?;
    }
    Ok(reports.iter().all(|report| report.passed))
}

/// Examines files on every core, and hands over their reports in the files' order.
fn examine_all(
    python: &Path,
    files: &[PathBuf],
    progress: &ProgressBar,
    mut take: impl FnMut(Report) -> io::Result<()>,
) -> io::Result<()> {
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in vec![sender; thread::available_parallelism().map_or(1, NonZero::get)] {
            scope.spawn(move || {
                let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut claimed = claimed.map_while(|index| Some((index, files.get(index)?)));
                claimed.try_for_each(|(index, file)| {
                    sender.send((index, Report::new(file, examine::examine(python, file)))).ok()
                })
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, report) in finished {
            progress.inc(1);
            early.insert(index, report);
            while let Some(report) = early.remove(&due) {
                take(report)?;
                due += 1;
            }
        }
        Ok(())
    })
}
