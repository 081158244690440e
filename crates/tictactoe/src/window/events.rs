//! Turns winit's pointing and typing into the controller's input, and into scrolling.

use std::collections::HashMap;

use ttt_match::{Contact, Device, Input, View};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::ModifiersState;

use super::geometry::Point;
use super::keyboard;
use super::layout::Layout;

/// How many lines of text one notch of the mouse's wheel scrolls.
const LINES_PER_NOTCH: f32 = 3.0;

#[derive(Default)]
pub struct InputState {
    /// Where the mouse is, while it is over the window.
    pub mouse: Option<Point>,
    /// How far the page is scrolled, in pixels.
    pub scroll: f32,
    modifiers: ModifiersState,
    /// The fingers that are down, by the id that winit gives each.
    fingers: HashMap<u64, Drag>,
}

/// How far down the window a finger began, and how far down it is now.
struct Drag {
    start: f32,
    latest: f32,
}

impl InputState {
    pub fn input(&mut self, event: &WindowEvent, view: &View, layout: &Layout) -> Option<Input> {
        match *event {
            // winit makes up a synthetic press for each key that is already held when the window gains the focus.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                let key = keyboard::read(event, self.modifiers)?;
                let Some(lines) = key.scrolls(view) else { return Some(Input::Key(key)) };
                self.scroll += f32::from(lines) * layout.line_height();
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                let down = state.is_pressed();
                return Some(press_or_release(Device::Mouse, down, self.mouse, layout));
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = Some(point(position));
                return Some(Input::Hover(layout.hit(point(position))));
            }
            WindowEvent::CursorLeft { .. } => return self.mouse.take().map(|_| Input::Hover(None)),
            WindowEvent::MouseWheel { delta, .. } => {
                self.scroll -= match delta {
                    MouseScrollDelta::LineDelta(_, notches) => {
                        LINES_PER_NOTCH * notches * layout.line_height()
                    }
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32,
                };
            }
            WindowEvent::Touch(touch) => return self.touch(touch, layout),
            WindowEvent::Focused(true) => return Some(Input::PlayerReturned),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            _ => {}
        }
        None
    }

    fn touch(
        &mut self,
        Touch { id, phase, location, .. }: Touch,
        layout: &Layout,
    ) -> Option<Input> {
        let (finger, at) = (Device::Finger(id), point(location));
        // A finger does not hover, though X11 moves the mouse along with it.
        self.mouse = None;
        match phase {
            TouchPhase::Started => {
                self.fingers.insert(id, Drag { start: at.y, latest: at.y });
                Some(press_or_release(finger, true, Some(at), layout))
            }
            TouchPhase::Moved => {
                let drag = self.fingers.get_mut(&id)?;
                self.scroll += drag.latest - at.y;
                drag.latest = at.y;
                let has_moved = (drag.start - at.y).abs() > layout.line_height() / 2.0;
                // A finger that scrolls the page does not press the control that it began on.
                (has_moved && layout.overflow > 0.0).then_some(Input::Cancel(finger))
            }
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.fingers.remove(&id);
                let lifted_at = if phase == TouchPhase::Ended { Some(at) } else { None };
                Some(press_or_release(finger, false, lifted_at, layout))
            }
        }
    }
}

/// Returns a press or a release at a point. If there is no point, or it is outside the window, the click is cancelled.
fn press_or_release(device: Device, down: bool, at: Option<Point>, layout: &Layout) -> Input {
    let Some(at) = at.filter(|&at| layout.window.contains(at)) else {
        return Input::Cancel(device);
    };
    let square_side = layout.board.map_or(0.0, |board| board.square / layout.line_height());
    let contact =
        Contact { device, target: layout.hit(at), place: layout.place_of(at), square_side };
    if down { Input::Press(contact) } else { Input::Release(contact) }
}

fn point(position: PhysicalPosition<f64>) -> Point {
    Point { x: position.x as f32, y: position.y as f32 }
}
