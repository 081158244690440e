//! From presses and releases to clicks.
//!
//! Presses that follow each other quickly and close together are one burst. Once a click has changed
//! what lies under the finger, the rest of its burst does nothing, except on a button such as Undo.

use std::time::Duration;

use crate::state::{Command, Event, ReviewStep};
use crate::view::Target;

/// A press that comes sooner than this after the last press or release may join that one's burst.
const LONGEST_GAP: Duration = Duration::from_millis(500);
const LONGEST_BURST: Duration = Duration::from_secs(2);
/// A finger that stays down longer is resting or pointing, so lifting it is no click.
const LONGEST_TAP: Duration = Duration::from_secs(1);
/// The width of a fingertip, in lines of text.
const FINGERTIP: f32 = 1.5;
/// How far a fingertip rolls without meaning to, in lines of text. It is about 3 mm on a phone.
const ROLL: f32 = 0.9;

/// What is pointing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A mouse or a touchpad.
    Mouse,
    /// A finger, by the number that the toolkit gives it.
    Finger(u64),
}

/// A point, measured in the height of a line of text, which a window and a terminal both have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PointerPosition {
    /// The distance from the left edge.
    pub across: f32,
    /// The distance from the top edge.
    pub down: f32,
}

/// The press or the release of a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub device: Device,
    /// The control that the contact is on, if any.
    pub target: Option<Target>,
    pub place: PointerPosition,
    /// The side of a square of the board, in lines of text. It matters only if `target` is a square.
    pub square_side: f32,
}

impl Contact {
    fn distance_to(self, other: Self) -> f32 {
        let (across, down) =
            (other.place.across - self.place.across, other.place.down - self.place.down);
        (across * across + down * down).sqrt()
    }

    fn is_close_to(self, other: Self) -> bool {
        let reach = match (self.target, other.target) {
            (Some(one), Some(another)) if one == another => return true,
            // On a small board, `FINGERTIP` would take a second player's tap on the next square for a repeat.
            (Some(Target::Square(_)), Some(Target::Square(_))) => {
                (self.square_side / 3.0).max(ROLL)
            }
            _ => FINGERTIP,
        };
        self.distance_to(other) <= reach
    }
}

/// What a burst may still click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Allowed {
    Anything,
    /// The burst may click only this button, which is meant to repeat and which it has clicked already.
    Only(Target),
    Nothing,
}

#[derive(Clone, Copy, Debug)]
struct Burst {
    began: Duration,
    last_press: Contact,
    /// The time of the burst's latest press or release.
    last_active: Duration,
    /// Whether `last_press` has been neither released nor cancelled.
    is_held: bool,
    allowed: Allowed,
}

impl Burst {
    fn is_open(&self, now: Duration) -> bool {
        now < self.last_active + LONGEST_GAP && now < self.began + LONGEST_BURST
    }

    fn is_held_by(&self, device: Device) -> bool {
        self.is_held && self.last_press.device == device
    }

    fn may_click(&self) -> bool {
        match self.allowed {
            Allowed::Anything => true,
            Allowed::Only(target) => self.last_press.target == Some(target),
            Allowed::Nothing => false,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Pointer {
    pub hovered: Option<Target>,
    /// The bursts under way, several if two players are tapping. The one with the latest press or release is last.
    bursts: Vec<Burst>,
}

impl Pointer {
    pub fn press(&mut self, contact: Contact, now: Duration) {
        self.hovered = if contact.device == Device::Mouse { contact.target } else { None };
        // If the release of this device's last press was never reported, that press ends here.
        self.cancel(contact.device);
        self.bursts.retain(|burst| burst.is_held || burst.is_open(now));
        let joins = |burst: &Burst| burst.is_open(now) && burst.last_press.is_close_to(contact);
        // A second finger that lands where another is still down is ignored.
        if self.bursts.iter().any(|burst| burst.is_held && joins(burst)) {
            return;
        }
        let joined = self.bursts.iter().rposition(joins).map(|index| self.bursts.remove(index));
        // A press elsewhere ends the mouse's burst. A finger's burst stays, since two fingers may be two players.
        self.bursts.retain(|burst| burst.last_press.device != Device::Mouse);
        self.bursts.push(Burst {
            began: joined.map_or(now, |burst| burst.began),
            last_press: contact,
            last_active: now,
            is_held: true,
            allowed: joined.map_or(Allowed::Anything, |burst| burst.allowed),
        });
    }

    /// If `device` and another have both just pressed squares and are still down, returns the other's earlier press.
    pub fn earlier_tap_still_down(&self, device: Device, now: Duration) -> Option<Contact> {
        let is_tap_on_square = |burst: &&Burst| {
            let is_tap = burst.is_held && burst.is_open(now);
            is_tap && matches!(burst.last_press.target, Some(Target::Square(_)))
        };
        let taps = Vec::from_iter(self.bursts.iter().filter(is_tap_on_square));
        let index = taps.iter().position(|burst| burst.is_held_by(device))?;
        Some(taps[index.checked_sub(1)?].last_press)
    }

    /// Ends a press, and returns that press if it and this release make a click.
    pub fn release(&mut self, contact: Contact, now: Duration) -> Option<Contact> {
        let index = self.bursts.iter().position(|burst| burst.is_held_by(contact.device))?;
        let burst = self.bursts.remove(index);
        self.bursts.push(Burst { is_held: false, last_active: now, ..burst });

        let (press, pressed_at) = (burst.last_press, burst.last_active);
        let is_click = match contact.device {
            Device::Mouse => press.target == contact.target,
            Device::Finger(_) => {
                let has_only_rolled = press.distance_to(contact) <= ROLL;
                (press.target == contact.target || has_only_rolled)
                    && now <= pressed_at + LONGEST_TAP
            }
        };
        (is_click && burst.may_click()).then_some(press)
    }

    /// Limits what the rest of the latest burst may click, given the events that its release caused.
    pub fn note_effect(&mut self, events: &[Event]) {
        let Some(burst) = self.bursts.last_mut() else { return };
        burst.allowed = match (events.first(), burst.last_press.target) {
            // These leave the same controls under the finger. `ReviewStep::To` is a bar of the review's graph.
            (None | Some(Event::Refused(_) | Event::ContinuationStepped), _)
            | (_, Some(Target::Button(Command::Review(ReviewStep::To(_))))) => burst.allowed,
            (_, Some(button @ Target::Button(command))) if command.is_meant_to_repeat() => {
                Allowed::Only(button)
            }
            _ => Allowed::Nothing,
        };
    }

    pub fn cancel(&mut self, device: Device) {
        for burst in &mut self.bursts {
            if burst.is_held_by(device) {
                burst.is_held = false;
            }
        }
    }

    /// Ends the hover, and every burst whose press is not still down, since a key has been pressed.
    pub fn interrupt(&mut self) {
        self.hovered = None;
        self.bursts.retain(|burst| burst.is_held);
    }

    /// Returns the control that a release would click.
    pub fn pressed(&self) -> Option<Target> {
        let held = self.bursts.iter().rev().filter(|burst| burst.is_held && burst.may_click());
        held.map(|burst| burst.last_press).find_map(|Contact { device, target, .. }| {
            let has_slid_off = device == Device::Mouse && target != self.hovered;
            if has_slid_off { None } else { target }
        })
    }
}
