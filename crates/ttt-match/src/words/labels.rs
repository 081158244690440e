//! The names of controls, options and pages.

use ttt_engine::Player;
use ttt_games::Variant;

use super::board::NAME;
use crate::language::Language;
use crate::state::{Command, FirstMove, Match, Opponent, PageName, Setting, Switch, Theme};

pub fn button(command: Command, state: &Match) -> String {
    let label = match command {
        Command::Undo => "Undo",
        Command::Redo => "Redo",
        Command::Hint => "Hint",
        Command::NewGame | Command::Continue => "New game",
        Command::Open(PageName::Game) => "Done",
        Command::Open(page) => return heading(page, state).into(),
        Command::Toggle(switch) => return option(Setting::Switch(switch, true), state).into(),
        Command::AnswerReset(true) => "Reset",
        Command::AnswerReset(false) => "Keep score",
        Command::Share => "Share",
        Command::LeaveLink => "Back to my game",
        // These take their words from the game.
        Command::Play(_) | Command::Press(_) | Command::Type(_) | Command::Set(_) => "",
    };
    say!(state, label)
}

pub fn heading(page: PageName, state: &Match) -> &'static str {
    state.language().text(match page {
        PageName::Game => NAME,
        PageName::Play => "Play",
        PageName::Help => "Help",
        PageName::Options => "Options",
        PageName::ResetQuestion => "Reset score",
    })
}

pub fn option(setting: Setting, state: &Match) -> &'static str {
    state.language().text(match setting {
        Setting::Game(_) => "Game",
        Setting::Opponent(_) => "Opponent",
        Setting::First(_) => "First move",
        Setting::PlayAs(_) => "You play",
        Setting::Switch(Switch::AutoRestart, _) => "Start the next game by itself",
        Setting::Switch(Switch::Coach, _) => "Coach",
        Setting::Theme(_) => "Theme",
        Setting::Switch(Switch::Animation, _) => "Animation",
        Setting::Switch(Switch::Sound, _) => "Sound",
        Setting::Language(_) => "Language",
    })
}

pub fn value(setting: Setting, state: &Match) -> &'static str {
    let game = state.options().game;
    state.language().text(match setting {
        Setting::Game(Variant::Classic) => "Classic",
        Setting::Game(Variant::Misere) => "Misère",
        Setting::Game(Variant::Five) => "5×5",
        Setting::Game(Variant::Ultimate) => "Ultimate",
        Setting::Opponent(Opponent::Perfect) if !game.is_solved() => "Master",
        Setting::Opponent(Opponent::Friend) => "Friend",
        Setting::Opponent(Opponent::Easy) => "Easy",
        Setting::Opponent(Opponent::Medium) => "Medium",
        Setting::Opponent(Opponent::Hard) => "Hard",
        Setting::Opponent(Opponent::Perfect) => "Perfect",
        Setting::First(FirstMove::X) => "X",
        Setting::First(FirstMove::O) => "O",
        Setting::First(FirstMove::Alternate) => "Alternate",
        Setting::PlayAs(player) => player.name(),
        Setting::Language(Some(language)) => return language.name(),
        Setting::Theme(Theme::System) | Setting::Language(None) => "System",
        Setting::Theme(Theme::Light) => "Light",
        Setting::Theme(Theme::Dark) => "Dark",
        Setting::Switch(_, true) => "On",
        Setting::Switch(_, false) => "Off",
    })
}

pub fn named(name: &str, value: &str, state: &Match) -> String {
    say!(state, "a name and its value|{name}: {value}.", name, value)
}

/// What a setting that is in force means for the player.
pub fn note(setting: Setting, state: &Match) -> &'static str {
    let (game, options) = (state.game(), state.options());
    let waits = "This starts with the next game.";
    let misere = options.game == Variant::Misere;
    state.language().text(match setting {
        Setting::Game(Variant::Classic) => "Get three in a row to win.",
        Setting::Game(Variant::Misere) => "Whoever makes three in a row loses.",
        Setting::Game(Variant::Five) => "Get four in a row to win, on a bigger board.",
        Setting::Game(Variant::Ultimate) => "Win three small boards in a row. The square that you pick sends the other player to that board.",
        Setting::Opponent(Opponent::Easy) if misere => "The computer does not think ahead.",
        Setting::Opponent(Opponent::Medium) if misere => "The computer thinks a little, but you can trick it.",
        Setting::Opponent(Opponent::Perfect) if !options.game.is_solved() => "The computer at its best. It is very hard to beat.",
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
    })
}

/// For the button that opens the Play page.
pub fn playing(state: &Match) -> String {
    let options = state.options();
    let (game, level) = (value(Setting::Game(options.game), state), level(options.opponent, state));
    let playing = match options.opponent {
        _ if state.is_linked() => "{game}, by link",
        Opponent::Friend => "{game}, two players",
        _ => "{game}, against {level}",
    };
    say!(state, playing, game, level)
}

pub fn level(level: Opponent, state: &Match) -> &'static str {
    value(Setting::Opponent(level), state)
}

/// Who holds a number of the score: a player, or (`None`) nobody.
pub fn tile_caption(player: Option<Player>, state: &Match) -> String {
    match (player, state.computer()) {
        (None, _) => say!(state, "Draws"),
        (_, None) => String::new(),
        (player, computer) if player == computer => level(state.options().opponent, state).into(),
        _ => say!(state, "You"),
    }
}

pub fn tile_text(player: Option<Player>, caption: &str, count: u32, state: &Match) -> String {
    match player {
        None => format!("{caption}: {count}"),
        Some(player) if caption.is_empty() => {
            say!(state, "Player {player}: {count}", player, count)
        }
        Some(player) => format!("{caption} ({player}): {count}"),
    }
}

/// For a terminal, which has no button to close it with.
pub fn how_to_quit(language: Language) -> &'static str {
    language.text("Q quits")
}

/// For a terminal that cannot show the whole page.
pub fn more_below(language: Language) -> &'static str {
    language.text("Scroll or Tab for more")
}
