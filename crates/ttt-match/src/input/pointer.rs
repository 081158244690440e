//! From presses and releases to clicks.

use std::time::Duration;

use ttt_games::Illegal;

use crate::state::{Event, Refusal};
use crate::view::Target;

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// How far a finger may slip between the halves of a double tap, in lines of text.
const SLIP: f32 = 1.5;
/// The same after a mark. It is less than a square, since the other player may be quick.
const SLIP_OVER_A_LINE: f32 = 0.75;

/// What is pointing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A mouse or a touchpad.
    Mouse,
    /// A finger, by the toolkit's name for it.
    Finger(u64),
}

/// A point, measured in the height of a line of text, which a window and a terminal both have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    /// From the left.
    pub across: f32,
    /// From the top.
    pub down: f32,
}

/// One end of a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// What made it.
    pub device: Device,
    /// The control that it is on, if any.
    pub target: Option<Target>,
    /// Where it is.
    pub place: Place,
}

/// What a click has used up, so that the second half of a double click has nothing left to do.
#[derive(Clone, Copy, Debug)]
enum Spent {
    /// Its control, and the very edge of its neighbours.
    Control,
    /// Its surroundings, which now show another page or another game.
    Surroundings,
}

/// A click that could turn out to be the first half of a double click.
#[derive(Clone, Copy, Debug)]
struct FirstHalf {
    contact: Contact,
    spent: Spent,
    at: Duration,
    /// When the latest press came that was taken for its second half.
    repeated_at: Duration,
}

impl FirstHalf {
    fn is_completed_by(self, second: Contact, now: Duration) -> bool {
        let (from, to) = (self.contact.place, second.place);
        let slip = (to.across - from.across).abs().max((to.down - from.down).abs());
        match self.spent {
            Spent::Surroundings => slip <= SLIP && now < self.at + DOUBLE_CLICK,
            Spent::Control if self.contact.target == second.target => now < self.at + DOUBLE_CLICK,
            // A hand that goes on clicking in one place has still made only one move.
            Spent::Control => slip <= SLIP_OVER_A_LINE && now < self.repeated_at + DOUBLE_CLICK,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub hovered: Option<Target>,
    held: Option<Contact>,
    first_half: Option<FirstHalf>,
}

impl Pointer {
    pub fn press(&mut self, contact: Contact, now: Duration) {
        let is_second_half = self.first_half.is_some_and(|it| it.is_completed_by(contact, now));
        if let Some(first) = self.first_half.as_mut().filter(|_| is_second_half) {
            first.repeated_at = now;
        }
        self.hovered = if contact.device == Device::Mouse { contact.target } else { None };
        self.held = if is_second_half { None } else { Some(contact) };
    }

    /// Whether this makes a click, as it does only on the control that the same device pressed.
    pub fn release(&mut self, contact: Contact) -> bool {
        let pressed = self.held.take_if(|held| held.device == contact.device);
        let is_click = pressed.is_some_and(|pressed| pressed.target == contact.target);
        if is_click {
            self.first_half = None;
        }
        is_click
    }

    /// Takes note of what a click did.
    pub fn spend(&mut self, contact: Contact, events: &[Event], now: Duration) {
        let spent = match events.last() {
            Some(event) if event.changes_scene() => Spent::Surroundings,
            Some(Event::Moved { .. } | Event::SendAsked | Event::AttemptJudged) => Spent::Control,
            Some(Event::Refused(Refusal::Illegal(_, Illegal::Taken))) => Spent::Control,
            _ => return,
        };
        self.first_half = Some(FirstHalf { contact, spent, at: now, repeated_at: now });
    }

    pub fn cancel(&mut self) {
        self.held = None;
    }

    /// A key has been pressed, so the next click is not the second half of anything.
    pub fn interrupt(&mut self) {
        self.hovered = None;
        self.first_half = None;
    }

    /// The control that a release would click.
    pub fn pressed(&self) -> Option<Target> {
        let Contact { device, target, .. } = self.held?;
        let has_slid_off = device == Device::Mouse && target != self.hovered;
        if has_slid_off { None } else { target }
    }
}
