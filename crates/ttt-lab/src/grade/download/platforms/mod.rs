//! The learning platforms, and which of them has named a folder's items.

mod autolab;
mod blackboard;
mod brightspace;
mod canvas;
mod gradescope;
mod ilias;
pub mod moodle;

use super::item::Item;
use super::platform::{Evidence, Platform};
use crate::grade::layout::Layout;

fn platform_with(layout: Layout) -> Option<&'static Platform> {
    match layout {
        Layout::Moodle => Some(&moodle::PLATFORM),
        Layout::Canvas => Some(&canvas::PLATFORM),
        Layout::Blackboard => Some(&blackboard::PLATFORM),
        Layout::Brightspace => Some(&brightspace::PLATFORM),
        Layout::Gradescope => Some(&gradescope::PLATFORM),
        Layout::Ilias => Some(&ilias::PLATFORM),
        Layout::Autolab => Some(&autolab::PLATFORM),
        Layout::ByHand | Layout::Sections => None,
    }
}

/// The one that accounts for most of a folder's items. The teacher's choice needs only one item.
pub fn detect(items: &[Item], chosen: Option<Layout>) -> Option<&'static Platform> {
    let mut best = None;
    let mut most_claimed = 0;
    for platform in Layout::ALL.into_iter().filter_map(platform_with) {
        let (claimed, others) = items.iter().partition(|item| (platform.claims)(item));
        let evidence = Evidence { claimed, others };
        let fits = || match chosen {
            Some(layout) => layout == platform.layout,
            None => (platform.is_borne_out)(&evidence),
        };
        if evidence.claimed.len() > most_claimed && fits() {
            best = Some(platform);
            most_claimed = evidence.claimed.len();
        }
    }
    best
}
