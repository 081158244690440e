//! The names of controls, options and pages.

use ttt_engine::Player;

use super::board::NAME;
use crate::state::{Command, FirstMove, NextGame, Opponent, PageName, Setting, Theme};

pub fn button(command: Command) -> String {
    match command {
        Command::Undo => "Undo",
        Command::Redo => "Redo",
        Command::Hint => "Hint",
        Command::NewGame | Command::Continue => "New game",
        Command::Open(PageName::Game) => "Done",
        Command::Open(page) => return heading(page),
        Command::Set(setting) => value(setting),
        Command::AnswerReset(true) => "Reset",
        Command::AnswerReset(false) => "Keep score",
        Command::Play(square) | Command::Press(square) => super::board::square(square),
    }
    .into()
}

pub fn heading(page: PageName) -> String {
    match page {
        PageName::Game => NAME,
        PageName::Options => "Options",
        PageName::ResetQuestion => "Reset score",
    }
    .into()
}

pub fn option(setting: Setting) -> String {
    match setting {
        Setting::Opponent(_) => "Opponent",
        Setting::First(_) => "First move",
        Setting::NextGame(_) => "Next game",
        Setting::Coach(_) => "Coach",
        Setting::Theme(_) => "Theme",
        Setting::Animation(_) => "Animation",
    }
    .into()
}

pub fn value(setting: Setting) -> &'static str {
    match setting {
        Setting::Opponent(Opponent::Friend) => "Friend",
        Setting::Opponent(Opponent::Easy) => "Easy",
        Setting::Opponent(Opponent::Medium) => "Medium",
        Setting::Opponent(Opponent::Hard) => "Hard",
        Setting::Opponent(Opponent::Perfect) => "Perfect",
        Setting::First(FirstMove::X) => "X",
        Setting::First(FirstMove::O) => "O",
        Setting::First(FirstMove::Alternate) => "Alternate",
        Setting::NextGame(NextGame::Click) => "On a click",
        Setting::NextGame(NextGame::Automatic) => "Automatic",
        Setting::Theme(Theme::System) => "System",
        Setting::Theme(Theme::Light) => "Light",
        Setting::Theme(Theme::Dark) => "Dark",
        Setting::Coach(true) | Setting::Animation(true) => "On",
        Setting::Coach(false) | Setting::Animation(false) => "Off",
    }
}

/// The caption of a player's number in the score, or (`None`) of the draws.
pub fn tile(player: Option<Player>, opponent: Opponent) -> String {
    match player {
        None => "Draws",
        _ if player == opponent.computer() => value(Setting::Opponent(opponent)),
        _ => "",
    }
    .into()
}

/// For a terminal, which has no button to close it with.
pub fn how_to_quit() -> &'static str {
    "Q quits"
}

/// For a terminal that cannot show the whole page.
pub fn too_small() -> &'static str {
    "Too small; Tab shows more"
}
