//! From presses and releases to clicks.

use std::time::Duration;

use crate::view::Target;

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// How far a finger may slip between the halves of a double tap, in lines of text.
const SLIP: f32 = 1.5;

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
pub enum Spent {
    /// Its control. The neighbours still work, since the other player may be quick.
    Control,
    /// Its surroundings, which now show another page or another game.
    Surroundings,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub hovered: Option<Target>,
    held: Option<Contact>,
    spent: Option<(Spent, Contact, Duration)>,
}

impl Pointer {
    pub fn press(&mut self, contact: Contact, now: Duration) {
        let is_second_half = self.spent.is_some_and(|(spent, first, then)| {
            let (from, to) = (first.place, contact.place);
            let near = (to.across - from.across).abs().max((to.down - from.down).abs()) <= SLIP;
            now < then + DOUBLE_CLICK
                && match spent {
                    Spent::Control => first.target == contact.target,
                    Spent::Surroundings => near,
                }
        });
        self.hovered = contact.target.filter(|_| contact.device == Device::Mouse);
        self.held = (!is_second_half).then_some(contact);
    }

    /// Whether this makes a click, as it does only on the control that the same device pressed.
    pub fn release(&mut self, contact: Contact) -> bool {
        let pressed = self.held.take_if(|held| held.device == contact.device);
        pressed.is_some_and(|pressed| pressed.target == contact.target)
    }

    /// Takes note of what a click did.
    pub fn spend(&mut self, spent: Option<Spent>, click: Contact, now: Duration) {
        self.spent = spent.map(|spent| (spent, click, now));
    }

    pub fn cancel(&mut self) {
        self.held = None;
    }

    /// A key has been pressed, so the next click is not the second half of anything.
    pub fn interrupt(&mut self) {
        (self.hovered, self.spent) = (None, None);
    }

    /// The control that a release would click.
    pub fn pressed(&self) -> Option<Target> {
        let Contact { device, target, .. } = self.held?;
        target.filter(|_| device != Device::Mouse || target == self.hovered)
    }
}
