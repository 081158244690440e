//! Sorts one download into submissions.
//!
//! An `entry` is one path in the download, and an `item` is a file, or a folder with all the entries below it.
//! Items are named either by one of the `platforms` or `by_hand`. For the latter, `nesting` tells a student's folder
//! from one that holds several students. The `sorter` walks the download, and makes each `submission`.

mod by_hand;
mod entry;
mod error;
mod item;
mod nesting;
mod platform;
mod platforms;
mod recency;
mod sorter;
mod submission;

pub use entry::{Entry, Kind, is_clutter};
pub use error::Error;
pub use platforms::moodle;
pub use recency::UnclearOrder;
pub use sorter::OpenedDownload;
pub use submission::{FeedbackAddress, Submission, Upload, UploadInfo};
