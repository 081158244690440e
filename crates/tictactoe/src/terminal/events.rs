//! Turns the terminal's events into the controller's input.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};
use ttt_match::{Contact, Device, Input, Key, Keystroke, PointerPosition, Target, View};

use super::page::Shown;

/// Returns the input for an event, or scrolls the page. A paste is ignored, since its characters would act as
/// shortcuts.
pub fn input(event: &Event, view: &View, shown: &mut Shown) -> Option<Input> {
    let rows_down = match *event {
        Event::Key(event) => {
            let key = key(event)?;
            let Some(rows) = key.scrolls(view) else { return Some(Input::Key(key)) };
            rows
        }
        Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollUp, .. }) => -2,
        Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollDown, .. }) => 2,
        Event::Mouse(event) => return Some(mouse(event, &shown.controls)),
        Event::FocusGained => return Some(Input::PlayerReturned),
        _ => return None,
    };
    shown.scroll = shown.scroll.saturating_add_signed(rows_down);
    None
}

/// Returns what a key press means, by way of the name that a browser gives the key.
fn key(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let mut bytes = [0; 4];
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release || held(KeyModifiers::ALT) => return None,
        KeyCode::BackTab => return Some(Key::ShiftTab),
        KeyCode::Up => "ArrowUp",
        KeyCode::Down => "ArrowDown",
        KeyCode::Left => "ArrowLeft",
        KeyCode::Right => "ArrowRight",
        KeyCode::PageUp => "PageUp",
        KeyCode::PageDown => "PageDown",
        KeyCode::F(1) => "F1",
        KeyCode::Tab => "Tab",
        KeyCode::Enter => "Enter",
        KeyCode::Esc => "Escape",
        KeyCode::Backspace => "Backspace",
        KeyCode::Char(character) => character.encode_utf8(&mut bytes),
        _ => return None,
    };
    let (control, shift) = (held(KeyModifiers::CONTROL), held(KeyModifiers::SHIFT));
    Keystroke { key, code: "", control, shift }.meaning()
}

fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent, controls: &[(Rect, Target)]) -> Input {
    let under = controls.iter().find(|(area, _)| area.contains(Position::new(column, row)));
    let target = under.map(|&(_, target)| target);
    // Both distances are in rows, and a column is about half as wide as a row is tall.
    let place = PointerPosition { across: f32::from(column) / 2.0, down: f32::from(row) };
    // A square's size matters only if the control under the mouse is a square, so that control's height serves.
    let square_side = under.map_or(0.0, |(area, _)| area.height.into());
    let contact = Contact { device: Device::Mouse, target, place, square_side };
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Press(contact),
        MouseEventKind::Up(MouseButton::Left) => Input::Release(contact),
        _ => Input::Hover(target),
    }
}
