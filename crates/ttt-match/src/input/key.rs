//! What each key means.

use ttt_games::Symbol;

use crate::state::{Command, PageName, ReviewStep, Switch};
use crate::view::View;

/// Where Greek, Cyrillic and the other alphabets begin.
const BEYOND_LATIN: char = '\u{370}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// A key that the game has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// Page Up or Page Down.
    Page(Direction),
    Tab,
    ShiftTab,
    /// Enter or Space, which presses the focused control.
    Activate,
    /// A key that stands for a button or a square.
    Shortcut(Command),
    /// Ctrl+Q or, in a terminal, also Q or Ctrl+C.
    Quit,
}

impl Key {
    /// Tells whether holding the key down should repeat it. A held Enter would race through results.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Arrow(..)
                | Self::Page(..)
                | Self::Tab
                | Self::ShiftTab
                | Self::Shortcut(Command::Undo | Command::Redo)
        )
    }

    /// Returns how many lines of text the key scrolls this view down by, or `None` if it does not. Only a form scrolls.
    pub fn scrolls(self, view: &View) -> Option<i16> {
        view.form()?;
        let has_one_row_of_controls = view.rows().len() == 1;
        match self {
            Self::Page(Direction::Up) => Some(-8),
            Self::Page(Direction::Down) => Some(8),
            Self::Arrow(Direction::Up) if has_one_row_of_controls => Some(-2),
            Self::Arrow(Direction::Down) if has_one_row_of_controls => Some(2),
            _ => None,
        }
    }
}

/// A key press, in the names of the W3C's UI Events, which browsers and winit share.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keystroke<'a> {
    /// What the key types, or a name such as `ArrowUp`.
    pub key: &'a str,
    /// Where the key lies, such as `KeyH` or `Numpad7`. It is empty in a terminal, which does not report it.
    pub code: &'a str,
    /// Ctrl is held, or Cmd on macOS.
    pub control: bool,
    pub shift: bool,
}

impl Keystroke<'_> {
    pub fn meaning(self) -> Option<Key> {
        // The number pad is read by `code`, because without NumLock its `key` names are those of the arrows.
        if let Some(&[digit @ b'0'..=b'9']) = self.code.strip_prefix("Numpad").map(str::as_bytes) {
            return if self.control { None } else { number_pad(digit) };
        }
        let named = match self.key {
            "ArrowUp" => Key::Arrow(Direction::Up),
            "ArrowDown" => Key::Arrow(Direction::Down),
            "ArrowLeft" => Key::Arrow(Direction::Left),
            "ArrowRight" => Key::Arrow(Direction::Right),
            "Tab" if self.shift => Key::ShiftTab,
            "Tab" => Key::Tab,
            "Enter" | "Space" | " " => Key::Activate,
            "Escape" => Key::Shortcut(Command::Back),
            "Backspace" => Key::Shortcut(Command::CancelHalfTypedSquare),
            "F1" | "?" => Key::Shortcut(Command::Open(PageName::Help)),
            "PageUp" => Key::Page(Direction::Up),
            "PageDown" => Key::Page(Direction::Down),
            _ => return self.shortcut(self.character()?),
        };
        if self.control { None } else { Some(named) }
    }

    /// Returns the Latin letter or digit that the key stands for. That is what it types, but `code` decides
    /// for another alphabet's letters, and for a digit key that types a symbol, as on a French keyboard.
    fn character(self) -> Option<char> {
        let typed: char = self.key.parse().ok()?;
        let by_place = |prefix| self.code.strip_prefix(prefix)?.chars().next();
        let character = match typed {
            _ if typed.is_ascii_alphanumeric() => typed,
            BEYOND_LATIN.. => by_place("Key").or(by_place("Digit")).or(on_russian_layout(typed))?,
            _ => by_place("Digit")?,
        };
        Some(character.to_ascii_lowercase())
    }

    fn shortcut(self, character: char) -> Option<Key> {
        Some(match (character, self.control) {
            ('1'..='9' | 'a'..='e', false) => square_key(character, character),
            ('z', true) if self.shift => Key::Shortcut(Command::Redo),
            ('u', false) | ('z', true) => Key::Shortcut(Command::Undo),
            ('r', false) | ('y', true) => Key::Shortcut(Command::Redo),
            ('h', false) => Key::Shortcut(Command::Hint),
            ('m', false) => Key::Shortcut(Command::Toggle(Switch::Sound)),
            ('s', false) => Key::Shortcut(Command::Send),
            ('v', false) => Key::Shortcut(Command::Open(PageName::Review)),
            ('t', false) => Key::Shortcut(Command::Open(PageName::TryAgain)),
            ('j', false) => Key::Shortcut(Command::Review(ReviewStep::NextMistake)),
            ('l', false) => Key::Shortcut(Command::StepForward),
            ('k', false) => Key::Shortcut(Command::StepBack),
            ('n', false) => Key::Shortcut(Command::NewGame),
            ('o', false) => Key::Shortcut(Command::Open(PageName::Options)),
            ('p', false) => Key::Shortcut(Command::Open(PageName::Play)),
            // An empty `code` means a terminal. That has no close button, so Q alone quits there.
            ('q', control) if control || self.code.is_empty() => Key::Quit,
            ('c', true) if self.code.is_empty() => Key::Quit,
            _ => return None,
        })
    }
}

fn square_key(written: char, by_place: char) -> Key {
    Key::Shortcut(Command::Type(Symbol { written, by_place }))
}

/// Returns what an ASCII digit of the number pad means, and `None` for 0. The pad has 7 where the board has 1.
fn number_pad(digit: u8) -> Option<Key> {
    let by_place = b"789456123".get(usize::from(digit.wrapping_sub(b'1')))?;
    Some(square_key(digit.into(), char::from(*by_place)))
}

/// Returns the Latin letter on the same key as a Russian one. A terminal tells only what was typed.
fn on_russian_layout(letter: char) -> Option<char> {
    let russian = "йцукенгшщзфывапролдячсмитьЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ";
    let mut pairs = russian.chars().zip("qwertyuiopasdfghjklzxcvbnm".chars().cycle());
    pairs.find(|&(russian, _)| russian == letter).map(|(_, latin)| latin)
}
