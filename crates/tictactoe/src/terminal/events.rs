//! From the terminal's events to the controller's input.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};
use ttt_match::{Contact, Device, Input, Key, Keystroke, Place, Target};

/// A paste means nothing, or its letters would act as shortcuts.
pub fn input(event: &Event, controls: &[(Rect, Target)]) -> Option<Input> {
    match *event {
        Event::Key(event) => key(event).map(Input::Key),
        Event::Mouse(event) => Some(mouse(event, controls)),
        Event::FocusGained => Some(Input::Return),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let mut bytes = [0; 4];
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release || held(KeyModifiers::ALT) => return None,
        KeyCode::BackTab => return Some(Key::Previous),
        KeyCode::Up => "ArrowUp",
        KeyCode::Down => "ArrowDown",
        KeyCode::Left => "ArrowLeft",
        KeyCode::Right => "ArrowRight",
        KeyCode::Tab => "Tab",
        KeyCode::Enter => "Enter",
        KeyCode::Esc => "Escape",
        KeyCode::Char(character) => character.encode_utf8(&mut bytes),
        _ => return None,
    };
    let (control, shift) = (held(KeyModifiers::CONTROL), held(KeyModifiers::SHIFT));
    Keystroke { key, code: "", control, shift }.meaning()
}

fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent, controls: &[(Rect, Target)]) -> Input {
    let under = controls.iter().find(|(area, _)| area.contains(Position::new(column, row)));
    let target = under.map(|&(_, target)| target);
    // A cell is about half as wide as it is tall.
    let place = Place { across: f32::from(column) / 2.0, down: f32::from(row) };
    let contact = Contact { device: Device::Mouse, target, place };
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Press(contact),
        MouseEventKind::Up(MouseButton::Left) => Input::Release(contact),
        _ => Input::Hover(target),
    }
}
