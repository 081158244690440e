//! From winit's keys to the match's.

use ttt_match::Key;
use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

#[derive(Clone, Copy)]
pub enum Keystroke {
    Quit,
    Game(Key),
}

pub fn read(event: &KeyEvent, modifiers: ModifiersState) -> Option<Keystroke> {
    let control =
        if cfg!(target_os = "macos") { modifiers.super_key() } else { modifiers.control_key() };
    if modifiers.alt_key() || (!control && (modifiers.super_key() || modifiers.control_key())) {
        return None;
    }
    let code = match event.physical_key {
        PhysicalKey::Code(code) => Some(code),
        PhysicalKey::Unidentified(_) => None,
    };
    // By place, because without NumLock these keys call themselves arrows.
    let key = if let Some(digit) = code.and_then(|code| digit_of(code, &NUMBER_PAD)) {
        Key::number_pad(digit).filter(|_| !control)?
    } else if let keyboard::Key::Named(named) = event.logical_key {
        named_key(named, modifiers.shift_key())?
    } else {
        let typed = event.logical_key.to_text().and_then(|text| text.chars().next());
        let character =
            typed.filter(char::is_ascii_alphanumeric).or_else(|| on_latin_keyboard(code?))?;
        if control && character.eq_ignore_ascii_case(&'q') {
            return Some(Keystroke::Quit);
        }
        Key::typed(character, control, modifiers.shift_key())?
    };
    (!event.repeat || key.repeats()).then_some(Keystroke::Game(key))
}

fn named_key(named: NamedKey, shift: bool) -> Option<Key> {
    Some(match named {
        NamedKey::ArrowUp => Key::Arrow(-1, 0),
        NamedKey::ArrowDown => Key::Arrow(1, 0),
        NamedKey::ArrowLeft => Key::Arrow(0, -1),
        NamedKey::ArrowRight => Key::Arrow(0, 1),
        NamedKey::Tab if shift => Key::Previous,
        NamedKey::Tab => Key::Next,
        NamedKey::Enter | NamedKey::Space => Key::Activate,
        NamedKey::Escape => Key::Escape,
        _ => return None,
    })
}

const NUMBER_PAD: [KeyCode; 9] = {
    use KeyCode::*;
    [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

fn digit_of(code: KeyCode, keys: &[KeyCode; 9]) -> Option<usize> {
    keys.iter().position(|&key| key == code).map(|index| index + 1)
}

/// For layouts where the key types something else: Cyrillic letters, or the French row of digits.
fn on_latin_keyboard(code: KeyCode) -> Option<char> {
    use KeyCode::*;
    Some(match code {
        KeyH => 'h',
        KeyN => 'n',
        KeyO => 'o',
        KeyQ => 'q',
        KeyR => 'r',
        KeyU => 'u',
        KeyY => 'y',
        KeyZ => 'z',
        _ => {
            let row = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
            char::from_digit(digit_of(code, &row)? as u32, 10)?
        }
    })
}
