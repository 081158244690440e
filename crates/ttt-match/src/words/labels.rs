//! The names of controls, options and pages.

use ttt_engine::Player;

use super::board::NAME;
use crate::state::{Command, FirstMove, Match, Opponent, PageName, Setting, Switch, Theme};

pub fn button(command: Command) -> String {
    match command {
        Command::Undo => "Undo",
        Command::Redo => "Redo",
        Command::Hint => "Hint",
        Command::NewGame | Command::Continue => "New game",
        Command::Open(PageName::Game) => "Done",
        Command::Open(page) => return heading(page),
        Command::Set(setting) => value(setting),
        Command::Toggle(switch) => return option(Setting::Switch(switch, true)),
        Command::AnswerReset(true) => "Reset",
        Command::AnswerReset(false) => "Keep score",
        Command::Play(square) | Command::Press(square) => super::board::square(square),
    }
    .into()
}

pub fn heading(page: PageName) -> String {
    match page {
        PageName::Game => NAME,
        PageName::Play => "Play",
        PageName::Help => "Help",
        PageName::Options => "Options",
        PageName::ResetQuestion => "Reset score",
    }
    .into()
}

pub fn option(setting: Setting) -> String {
    match setting {
        Setting::Opponent(_) => "Opponent",
        Setting::First(_) => "First move",
        Setting::PlayAs(_) => "You play",
        Setting::Switch(Switch::AutoRestart, _) => "Start the next game by itself",
        Setting::Switch(Switch::Coach, _) => "Coach",
        Setting::Theme(_) => "Theme",
        Setting::Switch(Switch::Animation, _) => "Animation",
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
        Setting::PlayAs(player) => player.name(),
        Setting::Theme(Theme::System) => "System",
        Setting::Theme(Theme::Light) => "Light",
        Setting::Theme(Theme::Dark) => "Dark",
        Setting::Switch(_, true) => "On",
        Setting::Switch(_, false) => "Off",
    }
}

/// What a setting that is in force means for the player.
pub fn note(setting: Setting, state: &Match) -> String {
    let (game, options) = (state.game(), state.options());
    let waits = "This starts with the next game.";
    match setting {
        Setting::Opponent(Opponent::Friend) => {
            "Two people take turns. The others are the computer."
        }
        Setting::Opponent(Opponent::Easy) => "The computer tries to win, but forgets to block.",
        Setting::Opponent(Opponent::Medium) => "The computer blocks you, but you can trick it.",
        Setting::Opponent(Opponent::Hard) => "The computer plans ahead, and seldom slips.",
        Setting::Opponent(Opponent::Perfect) => "It never loses. A draw is the best anyone can do.",
        Setting::PlayAs(_) if options.opponent == Opponent::Friend => "When you play the computer.",
        Setting::PlayAs(side) if side != game.own_side() => waits,
        Setting::First(first) if first.fixed() == Some(game.first().opponent()) => waits,
        Setting::First(FirstMove::Alternate) => "X and O take turns to start.",
        _ => "",
    }
    .into()
}

/// For the button that opens the Play page.
pub fn playing(state: &Match) -> String {
    match state.options().opponent {
        Opponent::Friend => "Two players".into(),
        level => format!("You against {}", value(Setting::Opponent(level))),
    }
}

/// Who holds a number of the score: a player, or (`None`) nobody.
pub fn tile_caption(player: Option<Player>, state: &Match) -> String {
    match (player, state.computer()) {
        (None, _) => "Draws",
        (_, None) => "",
        (player, computer) if player == computer => {
            value(Setting::Opponent(state.options().opponent))
        }
        _ => "You",
    }
    .into()
}

pub fn tile_text(player: Option<Player>, caption: &str, count: u32) -> String {
    match player {
        None => format!("{caption}: {count}"),
        Some(player) if caption.is_empty() => format!("Player {player}: {count}"),
        Some(player) => format!("{caption} ({player}): {count}"),
    }
}

/// For a terminal, which has no button to close it with.
pub fn how_to_quit() -> &'static str {
    "Q quits"
}

/// For a terminal that cannot show the whole page.
pub fn more_below() -> &'static str {
    "Scroll or Tab for more"
}
