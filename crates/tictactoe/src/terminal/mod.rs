//! The game in a terminal: full-screen, or as a dialogue of lines.

mod art;
mod board;
mod events;
mod full_screen;
mod graph;
mod grid;
mod ink;
mod page;
mod plain;
mod sheet;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};

use ttt_match::{Language, Notice, Setting};

use crate::failure::Failure;
use crate::match_flags::MatchFlags;

/// Plays in the terminal. `notice` has been printed already, and is repeated where the full screen would
/// hide it.
pub fn run(flags: &MatchFlags, plain: bool, notice: Option<Notice>) -> Result<(), Failure> {
    let is_interactive = io::stdin().is_terminal();
    let can_draw =
        io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    if is_interactive && can_draw && !plain {
        return full_screen::run(flags, notice);
    }
    // Two things keep scripts repeatable. With piped input the saved match is neither read nor written. With any
    // input the dialogue is in English, unless `--language` is given.
    let mut flags = flags.clone();
    flags.no_save |= !is_interactive;
    flags.language.get_or_insert(Setting::Language(Some(Language::default())));
    plain::run(&flags)
}
