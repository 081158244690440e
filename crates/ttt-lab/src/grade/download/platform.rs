//! What has to be known of a learning platform to read its download. `platforms/` has a file for each.

use super::error::Error;
use super::item::Item;
use super::submission::Submission;
use crate::grade::layout::DownloadLayout;

pub struct Platform {
    pub layout: DownloadLayout,
    /// Tells whether an item is named as the platform would name it.
    pub claims: fn(&Item) -> bool,
    /// Tells whether a folder's claimed items were really named by the platform, and not so by chance.
    pub is_confirmed: fn(&Evidence) -> bool,
    /// Makes the submissions from the items that the platform claims.
    pub submissions: fn(&[&Item]) -> Result<Vec<Submission>, Error>,
}

/// The items of one folder, split into those that a platform claims and the rest.
pub struct Evidence<'a> {
    pub claimed: Vec<&'a Item>,
    pub others: Vec<&'a Item>,
}

impl Evidence<'_> {
    /// Tells whether the claimed items are at least as many as the unclaimed items that hold work.
    pub fn is_majority(&self) -> bool {
        self.claimed.len() >= self.others.iter().filter(|item| item.has_work()).count()
    }
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
