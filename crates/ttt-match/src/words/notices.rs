//! Remarks that are not about the game.

use crate::host::{Host, Notice};
use crate::save::Trouble;
use crate::state::Match;

pub fn notice(notice: &Notice, host: Host, state: &Match) -> String {
    let in_browser = host == Host::Browser;
    let (said, detail) = match notice {
        Notice::Trouble(Trouble::SetAside { kept_as }) if in_browser => {
            ("The saved match was damaged. It is kept as {detail} in local storage.", &**kept_as)
        }
        Notice::Trouble(Trouble::SetAside { kept_as }) => {
            ("The saved match was damaged. It is kept as {detail}", &**kept_as)
        }
        Notice::Trouble(Trouble::Newer) => (
            "The saved match is from a newer version and is left untouched. This one will not be \
             saved.",
            "",
        ),
        Notice::Trouble(Trouble::CannotSave(_)) if in_browser => (
            "You can play on, but the match cannot be saved: this browser's local storage is \
             blocked or full.",
            "",
        ),
        Notice::Trouble(Trouble::CannotSave(cause)) => {
            ("You can play on, but the match cannot be saved: {detail}", &**cause)
        }
        Notice::NoWindow(cause) => ("{detail}. Playing in the terminal instead.", &**cause),
        Notice::Sound(true) => ("Sound is on. M turns it off.", ""),
        Notice::Sound(false) => ("Sound is off. M turns it on.", ""),
        Notice::NoLanguage => ("That language could not be loaded. Try again when online.", ""),
        Notice::BadLink => ("That link is cut short or damaged. Ask for it again.", ""),
        Notice::LinkCopied => ("Link copied. Send it to the other player.", ""),
        Notice::LinkToCopy(link) => ("Copy this link and send it: {detail}", &**link),
    };
    say!(state, said, detail)
}
