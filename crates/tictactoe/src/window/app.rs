//! The event loop: events become the controller's input, and each new view is shown.

use std::time::Instant;

use ttt_match::{Contact, Controller, Device, Input, Key, Palette, Target, Theme};
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{MouseButton, StartCause, Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::access::AccessTree;
use super::geometry::Point;
use super::layout::Layout;
use super::native::NativeWindow;
use super::{keyboard, scene};
use crate::failure;

/// What other threads tell the window.
pub enum Message {
    Reader(accesskit_winit::WindowEvent),
    #[cfg(target_os = "linux")]
    SystemIsDark(bool),
    Saved,
    Stop,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Reader(event.window_event)
    }
}

pub struct App {
    controller: Controller,
    started: Instant,
    proxy: EventLoopProxy<Message>,
    native: Option<NativeWindow>,
    size: PhysicalSize<u32>,
    access: AccessTree,
    /// Where the mouse is, while it is over the window.
    mouse: Option<Point>,
    modifiers: ModifiersState,
    system_is_dark: bool,
    /// Something has happened that may need showing.
    stirred: bool,
    pub result: Result<(), String>,
}

impl App {
    pub fn new(controller: Controller, proxy: EventLoopProxy<Message>) -> Self {
        Self {
            controller,
            started: Instant::now(),
            proxy,
            native: None,
            size: PhysicalSize::default(),
            access: AccessTree::default(),
            mouse: None,
            modifiers: ModifiersState::default(),
            system_is_dark: false,
            stirred: true,
            result: Ok(()),
        }
    }

    fn send(&mut self, input: Input) {
        self.controller.input(input, self.started.elapsed());
    }

    fn layout(&self) -> Layout {
        Layout::new(self.size.width, self.size.height, self.controller.view())
    }

    fn button(&self, device: Device, down: bool, at: Option<Point>) -> Input {
        let layout = self.layout();
        let Some(at) = at.filter(|&at| layout.window.contains(at)) else { return Input::Cancel };
        let contact = Contact { device, target: layout.hit(at), place: layout.place_of(at) };
        if down { Input::Press(contact) } else { Input::Release(contact) }
    }

    fn touch(&mut self, Touch { id, phase, location, .. }: Touch) -> Option<Input> {
        // A finger does not hover, though X11 moves the mouse along with it.
        self.mouse = None;
        self.send(Input::Hover(None));
        let (finger, at) = (Device::Finger(id), Some(point(location)));
        match phase {
            TouchPhase::Started => Some(self.button(finger, true, at)),
            TouchPhase::Ended => Some(self.button(finger, false, at)),
            TouchPhase::Cancelled => Some(Input::Cancel),
            TouchPhase::Moved => None,
        }
    }

    fn hover(&mut self, at: Option<Point>) -> Input {
        self.mouse = at;
        Input::Hover(at.and_then(|at| self.layout().hit(at)))
    }

    fn translate(&mut self, event: WindowEvent) -> Option<Input> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                return Some(Input::Key(Key::Quit));
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                return keyboard::read(&event, self.modifiers).map(Input::Key);
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                return Some(self.button(Device::Mouse, state.is_pressed(), self.mouse));
            }
            WindowEvent::CursorMoved { position, .. } => {
                return Some(self.hover(Some(point(position))));
            }
            WindowEvent::CursorLeft { .. } => return Some(self.hover(None)),
            WindowEvent::Touch(touch) => return self.touch(touch),
            WindowEvent::Focused(true) => return Some(Input::Return),
            WindowEvent::Resized(size) => self.size = size,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::ThemeChanged(theme) => {
                self.system_is_dark = theme == winit::window::Theme::Dark;
            }
            _ => {}
        }
        None
    }

    fn log_warnings(&mut self) {
        self.controller.take_warnings().iter().for_each(|warning| failure::warn(warning));
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, cause: &dyn std::error::Error) {
        self.result = Err(cause.to_string());
        event_loop.exit();
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match NativeWindow::open(event_loop, self.proxy.clone(), &self.controller.view().title) {
            Ok(native) => {
                self.size = native.window.inner_size();
                // On Linux winit knows only the theme of its own frame; the portal tells the system's.
                if !cfg!(target_os = "linux") {
                    self.system_is_dark = native.window.theme() == Some(winit::window::Theme::Dark);
                }
                self.native = Some(native);
            }
            Err(error) => self.fail(event_loop, &*error),
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        self.stirred |= matches!(cause, StartCause::ResumeTimeReached { .. });
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        self.stirred = true;
        match message {
            Message::Reader(accesskit_winit::WindowEvent::ActionRequested(request)) => {
                self.access.input(&request).into_iter().for_each(|input| self.send(input));
            }
            Message::Reader(_) | Message::Saved => {}
            #[cfg(target_os = "linux")]
            Message::SystemIsDark(dark) => self.system_is_dark = dark,
            Message::Stop => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(native) = &mut self.native else { return };
        native.reader.process_event(&native.window, &event);
        if event == WindowEvent::RedrawRequested {
            return native.present().unwrap_or_else(|error| self.fail(event_loop, &error));
        }
        self.stirred = true;
        match self.translate(event) {
            Some(Input::Key(Key::Quit)) => event_loop.exit(),
            Some(input) => self.send(input),
            None => {}
        }
    }

    /// Runs once after each burst of events, so that a burst costs one frame.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !std::mem::take(&mut self.stirred) {
            return;
        }
        self.controller.tick(self.started.elapsed());
        self.log_warnings();
        let (layout, view) = (self.layout(), self.controller.view());
        let Some(native) = &mut self.native else { return };
        let dark = view.theme == Theme::Dark || view.theme == Theme::System && self.system_is_dark;
        let palette = if dark { Palette::DARK } else { Palette::LIGHT };
        native.show(scene::compose(view, &layout, palette));
        let over_board =
            matches!(self.mouse.and_then(|at| layout.hit(at)), Some(Target::Square(_)));
        let placing = view.game().and_then(|game| game.board.placing).filter(|_| over_board);
        native.set_pointer(event_loop, placing, palette);
        native.set_title(&view.title);
        native.set_frame_theme(view.theme, dark);
        native.reader.update_if_active(|| self.access.update(view, &layout));
        let wake = self.controller.next_wake().map(|wake| self.started + wake);
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On macOS, Cmd+Q ends the process without the event loop returning.
        self.native = None;
        self.controller.flush(self.started.elapsed());
        self.log_warnings();
    }
}

fn point(position: PhysicalPosition<f64>) -> Point {
    Point { x: position.x as f32, y: position.y as f32 }
}
