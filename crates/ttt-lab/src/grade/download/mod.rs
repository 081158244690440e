//! Sorts one download into submissions.
//!
//! Each `entry` is a file, and an `item` is a file or a folder with its entries. A folder's items
//! may be named by one of the `platforms`, or else `by_hand`, where `nesting` tells sections from
//! students. The `sorter` walks the download, and makes each `submission`.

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
pub use sorter::Source;
pub use submission::{FeedbackAddress, Submission, Upload, UploadInfo};
