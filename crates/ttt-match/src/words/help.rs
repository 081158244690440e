//! The Help page, and how the game introduces itself.

use ttt_games::Variant;

use super::board::NAME;
use super::games;
use crate::host::Host;
use crate::language::Language;

/// Returns the paragraph that follows the rules, which introduces Hint, Coach and Review.
pub fn what_else(host: Host, language: Language) -> String {
    let everywhere = say!(
        language,
        "The button at the top chooses the game and the opponent. Hint shows a good square, and Coach, \
         in Options, marks them all. After a game, Review shows where it was lost."
    );
    let by_link = "To play a friend who is far away, choose By link as your opponent.";
    if host.can_share() { format!("{everywhere} {}", say!(language, by_link)) } else { everywhere }
}

/// Lists each key, and what it does.
pub fn keys(game: Variant, host: Host, language: Language) -> Vec<[&'static str; 2]> {
    let common_keys = [
        ("Arrows, Tab", "Move around"),
        ("Enter, Space", "Play or press what you are on"),
        ("U, R", "Undo and redo"),
        ("H", "Get a hint"),
        ("N", "Start a new game"),
        ("V", "Review a finished game"),
        ("←, →, J", "In a review: change the move, or jump to the next mistake"),
        ("L, K, H", "In a review: next step, step back, or the better move"),
        ("T", "Try again from the move in view"),
        ("M", "Turn sound on or off"),
        ("P", "Choose the game and who plays"),
        ("O", "Options"),
        ("F1, ?", "Help"),
        ("Esc", "Go back"),
        match host {
            Host::Window if cfg!(target_os = "macos") => ("⌘Q", "Quit"),
            Host::Window => ("Ctrl+Q", "Quit"),
            Host::Terminal => ("Q", "Quit"),
            Host::Browser => ("S", "Send your move, in a game by link"),
        },
    ];
    let mut all = vec![games::of(game, language).keys];
    all.extend(common_keys.map(|(keys, effect)| [language.text(keys), language.text(effect)]));
    all
}

/// What a desktop's menu and its software catalogue say of the game.
pub struct MenuEntry {
    pub name: &'static str,
    /// One line about the game.
    pub summary: &'static str,
    /// What else people call the game, each name ended by a semicolon.
    pub keywords: &'static str,
}

pub fn menu_entry(language: Language) -> MenuEntry {
    MenuEntry {
        name: language.text(NAME),
        summary: language.text("Play with a friend or against the computer"),
        keywords: language.text("noughts;crosses;tictactoe;"),
    }
}
