//! The names of controls, options and pages.

use ttt_engine::Player;
use ttt_games::{Goal, Position};

use super::board::NAME;
use super::{Audience, Who, games};
use crate::language::Language;
use crate::state::{
    Command, FirstMove, Game, Opponent, Options, PageName, ResetAnswer, ReviewStep, Setting,
    Switch, Theme,
};

pub fn button(command: Command, language: Language) -> String {
    let label = match command {
        Command::Undo => "Undo",
        Command::Redo => "Redo",
        Command::Hint => "Hint",
        Command::NewGame | Command::Continue => "New game",
        Command::Open(PageName::Game) => "Done",
        Command::Open(page) => return heading(page, language).into(),
        // A switch has the same name whether it is on or off.
        Command::Toggle(switch) => return option(Setting::Switch(switch, true), language).into(),
        Command::AnswerReset(ResetAnswer::Reset) => "Reset",
        Command::AnswerReset(ResetAnswer::Keep) => "Keep score",
        Command::Review(ReviewStep::Previous) => "Previous move",
        Command::Review(ReviewStep::Next) => "Next move",
        Command::Review(ReviewStep::NextMistake) => "Next mistake",
        Command::StepBack => "Step back",
        Command::StepForward => "Next step",
        Command::PlayByLink => "By link",
        Command::Send => "Send",
        Command::KeepOwnGame => "Keep mine",
        Command::TakeLinksGame => "Use the link",
        Command::LeaveLink => "Back to my game",
        // These commands' labels depend on the match, so the view supplies them.
        Command::Play(_)
        | Command::Press(_)
        | Command::Type(_)
        | Command::Set(_)
        | Command::ResumeLink(_)
        | Command::TryEarlierMistake => "",
        // These commands have no button.
        Command::Review(ReviewStep::To(_))
        | Command::FollowHint
        | Command::CancelHalfTypedSquare
        | Command::Back
        | Command::MarkSent => "",
    };
    say!(language, label)
}

pub fn heading(page: PageName, language: Language) -> &'static str {
    language.text(match page {
        PageName::Game => NAME,
        PageName::Play => "Play",
        PageName::Help => "Help",
        PageName::Options => "Options",
        PageName::ResetQuestion => "Reset score",
        PageName::Review => "Review",
        PageName::TryAgain => "Try again",
        PageName::BadLink => "This link does not open",
        PageName::LaterLink => "This link is from a newer version",
    })
}

pub fn option(setting: Setting, language: Language) -> &'static str {
    language.text(match setting {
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

/// Names an option's value. The strongest level is Perfect if `board`'s game is solved, and otherwise Master.
pub fn value(setting: Setting, board: Position, language: Language) -> &'static str {
    language.text(match setting {
        Setting::Game(game) => return games::of(game, language).name,
        Setting::Opponent(Opponent::Perfect) if !board.is_in_solved_game() => "Master",
        Setting::Opponent(Opponent::Friend) => "Friend",
        Setting::Opponent(Opponent::Easy) => "Easy",
        Setting::Opponent(Opponent::Medium) => "Medium",
        Setting::Opponent(Opponent::Hard) => "Hard",
        Setting::Opponent(Opponent::Perfect) => "Perfect",
        Setting::Opponent(Opponent::Rival) => "Rival",
        Setting::First(FirstMove::X) => "X",
        Setting::First(FirstMove::O) => "O",
        Setting::First(FirstMove::Alternate) => "Alternate",
        Setting::PlayAs(player) => player.name(),
        Setting::Language(Some(named)) => return named.name(),
        Setting::Theme(Theme::System) | Setting::Language(None) => "System",
        Setting::Theme(Theme::Light) => "Light",
        Setting::Theme(Theme::Dark) => "Dark",
        Setting::Switch(_, true) => "On",
        Setting::Switch(_, false) => "Off",
    })
}

pub fn named(name: &str, value: &str, language: Language) -> String {
    say!(language, "a name and its value|{name}: {value}.", name, value)
}

/// Says what a setting that is in force means for the player.
pub fn note(setting: Setting, options: Options, game: &Game, language: Language) -> &'static str {
    let from_next_game = "This starts with the next game.";
    language.text(match setting {
        Setting::Game(variant) => return games::of(variant, language).aim,
        Setting::Opponent(opponent) => opponent_note(opponent, game.board()),
        Setting::PlayAs(_) if options.opponent == Opponent::Friend => "When you play the computer.",
        Setting::PlayAs(side) if side != game.own_side() => from_next_game,
        // The setting names one mark to begin, but the other mark began this game.
        Setting::First(first) if first.fixed() == Some(game.first().opponent()) => from_next_game,
        Setting::First(FirstMove::Alternate) => "X and O take turns to start.",
        _ => "",
    })
}

/// Says what a switch does, where its label is not enough.
pub fn switch_note(switch: Switch, language: Language) -> Option<String> {
    (switch == Switch::Coach).then(|| say!(language, "Each square shows what it leads to."))
}

fn opponent_note(opponent: Opponent, board: Position) -> &'static str {
    match (opponent, board.goal()) {
        (Opponent::Friend, _) => "Two people take turns at this screen.",
        (Opponent::Easy, Goal::AvoidLine) => "The computer forgets that three in a row loses.",
        (Opponent::Easy, Goal::MakeLine) => "The computer tries to win, but forgets to block.",
        (Opponent::Medium, Goal::AvoidLine) => {
            "The computer thinks a little, but you can trick it."
        }
        (Opponent::Medium, Goal::MakeLine) => "The computer blocks you, but you can trick it.",
        (Opponent::Hard, _) if board.is_in_solved_game() => {
            "The computer plans ahead, and seldom slips."
        }
        (Opponent::Hard, _) => "The computer plans a few moves ahead, but misses deeper traps.",
        (Opponent::Rival, _) => "It gets stronger when you win, and weaker when you lose.",
        (Opponent::Perfect, _) if board.is_in_solved_game() => {
            "It never loses. A draw is the best anyone can do."
        }
        (Opponent::Perfect, _) => "The computer thinks far ahead. It is very hard to beat.",
    }
}

/// Names a level. Rival's name includes its rung (its strength) in this game, as in `Rival 3`.
pub fn level(level: Opponent, game: &Game, language: Language) -> String {
    let name = value(Setting::Opponent(level), game.board(), language);
    if level == Opponent::Rival { format!("{name} {}", game.rung.number()) } else { name.into() }
}

/// Returns the caption of one number of the score: a player's wins, or with `None` the draws.
pub fn tile_caption(player: Option<Player>, computers_name: &str, audience: Audience) -> String {
    match player.map(|player| audience.who(player)) {
        None => say!(audience, "Draws"),
        Some(Who::Mark) => say!(audience, "Wins"),
        Some(Who::You) => say!(audience, "You"),
        Some(Who::Computer) => computers_name.into(),
        Some(Who::Friend) => say!(audience, "Friend"),
    }
}

/// Puts one number of the score into words, such as `You (X): 2`. As in [`tile_caption`], `None` means the draws.
pub fn tile_text(player: Option<Player>, caption: &str, count: u32, audience: Audience) -> String {
    match player {
        None => format!("{caption}: {count}"),
        Some(player) if audience.who(player) == Who::Mark => {
            say!(audience, "Player {player}: {count}", player, count)
        }
        Some(player) => format!("{caption} ({player}): {count}"),
    }
}

/// Says how to quit, for a terminal, which has no button to close it with.
pub fn how_to_quit(language: Language) -> &'static str {
    language.text("Q quits")
}

/// Says that there is more, for a terminal that cannot show the whole page.
pub fn more_below(language: Language) -> &'static str {
    language.text("Scroll or Tab for more")
}
