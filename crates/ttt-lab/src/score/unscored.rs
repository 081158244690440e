//! A file that gets a blank.

use crate::check::{Concern, Finding, Trouble};

/// Why a file has no score.
pub struct Unscored {
    pub reason: String,
    pub concern: Option<Concern>,
}

impl Unscored {
    pub fn of_concern(concern: Concern, detail: &str) -> Self {
        let what = match concern {
            Concern::Borrowed => "It borrows its answers.",
            Concern::Overfilled => "It fills its folder.",
            Concern::FullDisk => "The disk was full while it ran, which may not be its doing.",
            Concern::NoPython => "It could not be run.",
        };
        Self { reason: format!("{what} {detail}"), concern: Some(concern) }
    }
}

impl From<Trouble> for Unscored {
    fn from(trouble: Trouble) -> Self {
        let detail = Finding::from_trouble(&trouble).detail;
        match trouble.concern {
            Some(concern) => Self::of_concern(concern, &detail),
            None => Self { reason: format!("It cannot be loaded. {detail}"), concern: None },
        }
    }
}
