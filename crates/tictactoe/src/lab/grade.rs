//! `tictactoe grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use ttt_lab::grade::{Class, DownloadLayout, Request};
use ttt_lab::sandbox;
use ttt_lab::score::Weights;

use super::flags::{CheckerFlags, ScaleFlags, layout};
use crate::failure::{self, Failure};
use crate::signals;

#[derive(Debug, Args)]
pub struct Grade {
    /// The class's zip or folder, or a .py file named for its student. If a student is in several, their latest work counts
    #[arg(required = true, value_name = "DOWNLOAD")]
    downloads: Vec<PathBuf>,
    /// Where to write scores.csv, marks.csv and the feedback
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Moodle's grading worksheet or Canvas's gradebook export, to be filled in as gradebook.csv
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The assignment's title, where Canvas's export has several
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// Your own sheet (CSV, .xlsx or .ods) of student, score and comment. A score may be 18, 80%, 15/20, -2 or -10%
    #[arg(long, value_name = "FILE")]
    adjust: Option<PathBuf>,
    #[command(flatten)]
    scale: ScaleFlags,
    /// How the download is laid out, such as canvas or by-hand [default: as its names show]
    #[arg(long, value_parser = layout)]
    layout: Option<DownloadLayout>,
    #[command(flatten)]
    flags: CheckerFlags,
}

pub fn run(request: &Grade) -> Result<(), Failure> {
    signals::on_stop(|| {
        sandbox::remove_all_scratch();
        failure::warn("stopped before the end");
        std::process::exit(1);
    });
    let class = Class::open(Request {
        downloads: &request.downloads,
        out: &request.out,
        layout: request.layout,
        gradebook: request.gradebook.as_deref(),
        column: request.column.as_deref(),
        adjustments: request.adjust.as_deref(),
        out_of: request.scale.out_of,
        weights: Weights::new(&request.scale.weight).map_err(Failure::of)?,
        allowed: &request.flags.allow.rules,
        python: request.flags.python.as_deref(),
    })
    .map_err(Failure::of)?;
    if let Some(confinement_warning) = sandbox::confinement_warning() {
        failure::warn(confinement_warning);
    }
    // Grading goes on even if standard output cannot be written.
    let _ = writeln!(io::stdout(), "{}", class.layouts().join("\n"));

    let size = class.size();
    let bar = ProgressBar::new(size as u64).with_finish(ProgressFinish::AndClear);
    let summary = class.grade(|| {
        bar.inc(1);
        // The bar is hidden when standard error is not a terminal, so every tenth submission prints a line instead.
        if bar.is_hidden() && bar.position().is_multiple_of(10) {
            failure::warn(&format!("{} of {size} checked", bar.position()));
        }
    });
    // Dropping the bar clears it from the terminal before the summary is printed.
    drop(bar);
    Ok(writeln!(io::stdout(), "{}", summary.map_err(Failure::of)?)?)
}
