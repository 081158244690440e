//! Why a class cannot be graded. Each message names the cause, and says what to do.

use std::io;
use std::path::PathBuf;

use super::layout::DownloadLayout;
use super::sheet::BadCell;
use super::{adjustment, download, gradebook, marking, output, roster};
use crate::check;
use crate::score::Points;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot use {0}: {1}")]
    Gradebook(PathBuf, Box<gradebook::Error>),
    #[error("the gradebook has no maximum. Give one with --out-of.")]
    NoMaximum,
    #[error("--out-of {asked} is above the gradebook's maximum, which is {maximum}. Leave it out.")]
    AboveMaximum { asked: Points, maximum: Points },
    #[error("cannot read {0}: {1}. Give the class's zip or folder.")]
    UnreadableDownload(PathBuf, io::Error),
    #[error("cannot grade {0}: {1}")]
    Download(PathBuf, download::Error),
    #[error("nothing is named as {} would name it. Leave out --layout.", .0.name())]
    WrongLayout(DownloadLayout),
    #[error(transparent)]
    Roster(#[from] roster::Error),
    #[error("cannot use {0}: {1}")]
    Adjustments(PathBuf, Box<adjustment::Error>),
    /// Rows of the teacher's sheet were written for a score that the student's work does not get in this run.
    #[error("cannot use the sheet of --adjust: {}", Vec::from_iter(.0.iter().map(BadCell::to_string)).join(" "))]
    StaleAdjustments(Vec<BadCell>),
    #[error(transparent)]
    Check(#[from] check::Error),
    #[error("{0} No marks were written.")]
    Marking(#[from] marking::Error),
    #[error(transparent)]
    Output(#[from] output::Error),
}
