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
use crate::grade::layout::DownloadLayout;

fn platform_with(layout: DownloadLayout) -> Option<&'static Platform> {
    match layout {
        DownloadLayout::Moodle => Some(&moodle::PLATFORM),
        DownloadLayout::Canvas => Some(&canvas::PLATFORM),
        DownloadLayout::Blackboard => Some(&blackboard::PLATFORM),
        DownloadLayout::Brightspace => Some(&brightspace::PLATFORM),
        DownloadLayout::Gradescope => Some(&gradescope::PLATFORM),
        DownloadLayout::Ilias => Some(&ilias::PLATFORM),
        DownloadLayout::Autolab => Some(&autolab::PLATFORM),
        DownloadLayout::ByHand | DownloadLayout::Sections => None,
    }
}

/// Returns the confirmed platform that claims the most items in a folder. If the teacher has `chosen` a layout,
/// only that platform is considered, and one claimed item is enough.
pub fn detect(items: &[Item], chosen: Option<DownloadLayout>) -> Option<&'static Platform> {
    let mut best = None;
    let mut most_claimed = 0;
    for platform in DownloadLayout::ALL.into_iter().filter_map(platform_with) {
        let (claimed, others) = items.iter().partition(|item| (platform.claims)(item));
        let evidence = Evidence { claimed, others };
        let is_accepted = || match chosen {
            Some(layout) => layout == platform.layout,
            None => (platform.is_confirmed)(&evidence),
        };
        if evidence.claimed.len() > most_claimed && is_accepted() {
            best = Some(platform);
            most_claimed = evidence.claimed.len();
        }
    }
    best
}
