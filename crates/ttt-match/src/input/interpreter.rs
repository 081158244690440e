//! From input to commands, and from events to where the keyboard and the pointer are.

use std::time::Duration;

use super::Input;
use super::focus::Focus;
use super::pointer::{Contact, Device, Pointer};
use crate::host::InputDevice;
use crate::state::{Command, Event};
use crate::view::{Attention, Target, View};

#[derive(Default)]
pub struct Interpreter {
    focus: Focus,
    pointer: Pointer,
    device: InputDevice,
}

impl Interpreter {
    pub fn device(&self) -> InputDevice {
        self.device
    }

    /// Tells whether an input is a reason to load what other running instances have saved. Every input is, except
    /// leaving and moving the mouse within one control.
    pub fn should_reload_saved_match(&self, input: Input) -> bool {
        input != Input::PlayerLeft && input != Input::Hover(self.pointer.hovered)
    }

    /// If another finger touched a square earlier and is still down, returns its release, so that its move comes first.
    pub fn earlier_tap_to_release(&self, input: Input, now: Duration) -> Option<Input> {
        let Input::Release(contact) = input else { return None };
        self.pointer.earlier_tap_still_down(contact.device, now).map(Input::Release)
    }

    pub fn command_for(&mut self, input: Input, view: &View, now: Duration) -> Option<Command> {
        match input {
            Input::Key(key) => {
                self.device = InputDevice::Keys;
                self.pointer.interrupt();
                return self.focus.handle_key(key, view);
            }
            Input::Activate(target) => {
                self.device = InputDevice::Keys;
                return view.command(target);
            }
            Input::Command(command) => return Some(command),
            Input::Release(contact) => return self.release(contact, view, now),
            Input::Press(contact) => {
                self.device = if contact.device == Device::Mouse {
                    InputDevice::Mouse
                } else {
                    InputDevice::Finger
                };
                self.pointer.press(contact, now);
            }
            Input::Hover(target) => self.pointer.hovered = target,
            Input::Cancel(device) => self.pointer.cancel(device),
            Input::Focus(target) => {
                self.focus.move_to(target);
                // Enter presses a button only if it has the ring.
                self.focus.visible |= matches!(target, Target::Button(_));
            }
            Input::PlayerReturned | Input::PlayerLeft | Input::StorageChanged => {}
        }
        None
    }

    /// Records the events that an input caused, which decide whether a quick further click is ignored.
    pub fn note_effect(&mut self, input: Input, events: &[Event]) {
        if let Input::Release(_) = input {
            self.pointer.note_effect(events);
        }
    }

    /// Moves the focus in response to `events`, and returns where the keyboard and the pointer are. `view` is the
    /// view after those events.
    pub fn follow(&mut self, events: &[Event], view: &View) -> Attention {
        self.focus.follow(events, view);
        let focus = self.focus.target(view);
        Attention {
            focus,
            focus_ring: self.focus.visible.then_some(focus),
            hovered: self.pointer.hovered,
            pressed: self.pointer.pressed(),
        }
    }

    fn release(&mut self, contact: Contact, view: &View, now: Duration) -> Option<Command> {
        let press = self.pointer.release(contact, now)?;
        self.focus.click(press.target);
        match press.target {
            Some(target) => view.command(target),
            None => Some(Command::Continue),
        }
    }
}
