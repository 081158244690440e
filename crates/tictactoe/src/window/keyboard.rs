//! Turns winit's keys into the controller's.

use ttt_match::{Key, Keystroke};
use winit::event::KeyEvent;
use winit::keyboard::{self, ModifiersState, PhysicalKey};

/// Returns what a key press means, if anything. The game's shortcuts use Ctrl, or Cmd on macOS.
pub fn read(event: &KeyEvent, modifiers: ModifiersState) -> Option<Key> {
    let control =
        if cfg!(target_os = "macos") { modifiers.super_key() } else { modifiers.control_key() };
    // A key that is pressed with Alt, or with the other of Ctrl and Super (Cmd), is left to the system.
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
