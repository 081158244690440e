//! `tictactoe grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use ttt_lab::check;
use ttt_lab::confinement::Confinement;
use ttt_lab::grade::Class;

use super::check::LabFlags;
use crate::failure::{self, Failure};
use crate::signals;

#[derive(Debug, Args)]
pub struct Grade {
    /// The class's zip or folder, from Moodle, Canvas or Blackboard, or made by hand
    download: PathBuf,
    /// Where to write marks.csv and the feedback
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    #[command(flatten)]
    flags: LabFlags,
}

pub fn run(request: &Grade) -> Result<(), Failure> {
    let checker = request.flags.checker()?;
    let class = Class::open(&request.download, &request.out)?;
    let copies = class.temporary_folder().to_owned();
    signals::on_stop(move || {
        check::stop_everything();
        let _the_system_clears_it_in_the_end = std::fs::remove_dir_all(&copies);
        failure::warn("stopped before the end");
        std::process::exit(1);
    });
    Confinement::shortfall().into_iter().for_each(failure::warn);
    let (size, layout) = (class.size(), class.layout());
    let _marks_matter_more = writeln!(io::stdout(), "Checking a class of {size} ({layout}).");

    let bar = ProgressBar::new(size as u64).with_finish(ProgressFinish::AndClear);
    let summary = class.grade(checker, || {
        bar.inc(1);
        // A log gets no bar, and a line now and then instead.
        if bar.is_hidden() && bar.position().is_multiple_of(10) {
            failure::warn(&format!("{} of {size} checked", bar.position()));
        }
    });
    drop(bar);
    Ok(writeln!(io::stdout(), "{}", summary?)?)
}
