//! The ways in which a download can be laid out, and which of them it is.

use super::item::Item;
use super::{autolab, blackboard, brightspace, canvas, gradescope, ilias, moodle};
use crate::grade::submission::Submission;

/// Whose names a download has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the platforms' names say it all")]
pub enum Layout {
    Moodle,
    Canvas,
    Blackboard,
    Brightspace,
    Gradescope,
    Ilias,
    Autolab,
    /// A folder, a zip or a file for each student.
    ByHand,
    /// Those, in a folder or a zip for each section.
    Sections,
}

impl Layout {
    /// Every layout, in the manual's order.
    pub const ALL: [Self; 9] = {
        use Layout::*;
        [Moodle, Canvas, Blackboard, Brightspace, Gradescope, Ilias, Autolab, ByHand, Sections]
    };

    /// As people write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Moodle => "Moodle",
            Self::Canvas => "Canvas",
            Self::Blackboard => "Blackboard",
            Self::Brightspace => "Brightspace",
            Self::Gradescope => "Gradescope",
            Self::Ilias => "ILIAS",
            Self::Autolab => "Autolab",
            Self::ByHand => "by hand",
            Self::Sections => "sections",
        }
    }

    /// As `--layout` has it.
    pub fn flag_value(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }

    pub(super) fn platform(self) -> Option<&'static Platform> {
        match self {
            Self::Moodle => Some(&moodle::PLATFORM),
            Self::Canvas => Some(&canvas::PLATFORM),
            Self::Blackboard => Some(&blackboard::PLATFORM),
            Self::Brightspace => Some(&brightspace::PLATFORM),
            Self::Gradescope => Some(&gradescope::PLATFORM),
            Self::Ilias => Some(&ilias::PLATFORM),
            Self::Autolab => Some(&autolab::PLATFORM),
            Self::ByHand | Self::Sections => None,
        }
    }
}

/// What each platform's file fills in.
pub struct Platform {
    pub layout: Layout,
    /// Whether an item is named as the platform would name it.
    pub claims: fn(&Item) -> bool,
    /// Whether such names are the platform's doing, and not chance.
    pub is_borne_out: fn(&Evidence) -> bool,
    /// From the items that it claims.
    pub submissions: fn(&[&Item]) -> Result<Vec<Submission>, String>,
}

/// The items of one folder.
pub struct Evidence<'a> {
    pub claimed: Vec<&'a Item>,
    others: Vec<&'a Item>,
}

impl Evidence<'_> {
    /// Whether no fewer items are claimed than hold work under some other name.
    pub fn is_majority(&self) -> bool {
        self.claimed.len() >= self.others.iter().filter(|item| item.has_work()).count()
    }
}

impl Platform {
    /// The one that accounts for most of a folder's items. The teacher's choice needs only one item.
    pub fn of(items: &[Item], chosen: Option<Layout>) -> Option<&'static Self> {
        let mut best = None;
        let mut most_claimed = 0;
        for platform in Layout::ALL.into_iter().filter_map(Layout::platform) {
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
}

/// Digits and nothing else.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
