//! What each learning platform's file fills in.

use super::error::Error;
use super::item::Item;
use super::submission::Submission;
use crate::grade::layout::Layout;

pub struct Platform {
    pub layout: Layout,
    /// Whether an item is named as the platform would name it.
    pub claims: fn(&Item) -> bool,
    /// Whether such names are the platform's doing, and not chance.
    pub is_borne_out: fn(&Evidence) -> bool,
    /// From the items that it claims.
    pub submissions: fn(&[&Item]) -> Result<Vec<Submission>, Error>,
}

/// The items of one folder.
pub struct Evidence<'a> {
    pub claimed: Vec<&'a Item>,
    pub others: Vec<&'a Item>,
}

impl Evidence<'_> {
    /// Whether no fewer items are claimed than hold work under some other name.
    pub fn is_majority(&self) -> bool {
        self.claimed.len() >= self.others.iter().filter(|item| item.has_work()).count()
    }
}

/// Digits and nothing else.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
