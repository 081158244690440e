//! Turns winit's keys into the match's.

use ttt_match::{Key, Keystroke};
use winit::event::KeyEvent;
use winit::keyboard::{self, ModifiersState, PhysicalKey};

pub fn read(event: &KeyEvent, modifiers: ModifiersState) -> Option<Key> {
    let control =
        if cfg!(target_os = "macos") { modifiers.super_key() } else { modifiers.control_key() };
    if modifiers.alt_key() || (!control && (modifiers.super_key() || modifiers.control_key())) {
        return None;
    }
    // `Keystroke` takes the W3C's key names, such as "ArrowUp", which are also the names of winit's variants.
    let key = match &event.logical_key {
        keyboard::Key::Named(named) => format!("{named:?}"),
        other => other.to_text()?.into(),
    };
    let code = match event.physical_key {
        PhysicalKey::Code(code) => format!("{code:?}"),
        PhysicalKey::Unidentified(_) => "Unidentified".into(),
    };
    let keystroke = Keystroke { key: &key, code: &code, control, shift: modifiers.shift_key() };
    keystroke.meaning().filter(|key| !event.repeat || key.repeats())
}
