//! Remarks that are not about the game.

use crate::host::Host;
use crate::language::Language;
use crate::notice::Notice;
use crate::save::SaveProblem;

pub fn notice(notice: &Notice, host: Host, language: Language) -> String {
    match notice {
        Notice::Saving(cause) => problem(cause, host, language),
        Notice::NoWindow(detail) => {
            say!(language, "{detail}. Playing in the terminal instead.", detail)
        }
        Notice::SoundOn => say!(language, "Sound is on. M turns it off."),
        Notice::SoundOff => say!(language, "Sound is off. M turns it on."),
        Notice::NoLanguage => {
            say!(language, "That language could not be loaded. Try again when online.")
        }
        Notice::LinkCopied => say!(language, "Link copied. Paste it in a message to your friend."),
        Notice::LinkToCopy(detail) => {
            say!(language, "Copy this link and send it: {detail}", detail)
        }
    }
}

fn problem(problem: &SaveProblem, host: Host, language: Language) -> String {
    match (problem, host) {
        (SaveProblem::SetAside { .. }, Host::Browser) => {
            say!(language, "Your saved games were damaged. Play goes on from what you see here.")
        }
        (SaveProblem::SetAside { kept_as: detail }, _) => say!(
            language,
            "Your saved games were damaged. Play goes on from what you see here. The old file is kept as {detail}",
            detail
        ),
        (SaveProblem::Newer, _) => say!(
            language,
            "The saved match is from a newer version and is left untouched. This one will not be \
             saved."
        ),
        (SaveProblem::CannotSave(_), Host::Browser) => say!(
            language,
            "You can play on, but the match cannot be saved: this browser's local storage is \
             blocked or full."
        ),
        (SaveProblem::CannotSave(detail), _) => {
            say!(language, "You can play on, but the match cannot be saved: {detail}", detail)
        }
    }
}
