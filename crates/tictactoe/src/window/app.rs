//! The event loop: events become commands, and each new view is shown.

use std::time::{Duration, Instant};

use accesskit::{Action, ActionRequest};
use ttt_match::{Command, Focus, Match, Motion, Palette, Theme, View};
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{ElementState, MouseButton, StartCause, Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::access;
use super::geometry::Point;
use super::keyboard::{self, Keystroke};
use super::layout::Layout;
use super::pointer::{Click, Pointer, Source};
use super::scene::{self, Attention, Scene};
use super::screen::Screen;
use crate::store::Store;

/// What other threads tell the window.
pub enum Message {
    Reader(accesskit_winit::WindowEvent),
    #[cfg(target_os = "linux")]
    SystemIsDark(bool),
    Notice(String),
    Stop,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Reader(event.window_event)
    }
}

pub struct App {
    play: Match,
    store: Store,
    started: Instant,
    proxy: EventLoopProxy<Message>,
    screen: Option<Screen>,
    size: PhysicalSize<u32>,
    view: View,
    layout: Layout,
    focus: Focus,
    pointer: Pointer,
    modifiers: ModifiersState,
    motion: Motion,
    system_is_dark: bool,
    /// Something has happened that may need showing.
    stirred: bool,
    result: Result<(), String>,
}

impl App {
    pub fn new(play: Match, store: Store, proxy: EventLoopProxy<Message>) -> Self {
        let view = play.view();
        Self {
            play,
            store,
            started: Instant::now(),
            proxy,
            screen: None,
            size: PhysicalSize::default(),
            layout: Layout::new(0, 0, &view),
            view,
            focus: Focus::default(),
            pointer: Pointer::default(),
            modifiers: ModifiersState::default(),
            motion: Motion::default(),
            system_is_dark: false,
            stirred: true,
            result: Ok(()),
        }
    }

    /// Tells whether the window failed.
    pub fn finish(self) -> Result<(), String> {
        self.result
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// Brings the match up to now, with a command if there is one, and all that follows from its view.
    fn advance(&mut self, command: Option<Command>) {
        let now = self.now();
        match command {
            Some(command) => self.play.apply(command, now),
            None => self.play.tick(now),
        }
        self.store.keep(&self.play);
        self.view = self.play.view();
        self.layout = Layout::new(self.size.width, self.size.height, &self.view);
        self.motion.observe(&self.view, now);
    }

    fn palette(&self) -> Palette {
        match (self.view.theme, self.system_is_dark) {
            (Theme::Dark, _) | (Theme::System, true) => Palette::DARK,
            (Theme::Light, _) | (Theme::System, false) => Palette::LIGHT,
        }
    }

    fn scene(&self) -> Scene {
        let attention = Attention {
            hovered: self.pointer.hovered(&self.layout),
            pressed: self.pointer.pressed(&self.layout),
            ring: self.focus.ring(&self.view),
        };
        scene::compose(&self.view, &self.layout, self.palette(), attention, &self.motion)
    }

    fn release(&mut self, source: Source, at: Option<Point>) -> Option<Command> {
        let Click(target) = self.pointer.release(source, at, &self.layout)?;
        self.focus.click(target, [at?.x, at?.y], &self.view, self.started.elapsed())
    }

    fn touch(&mut self, touch: Touch) -> Option<Command> {
        let (finger, at) = (Source::Finger(touch.id), Some(point(touch.location)));
        // A finger does not hover, though X11 moves the mouse along with it.
        self.pointer.position = None;
        match touch.phase {
            TouchPhase::Started => self.pointer.press(finger, at, &self.layout),
            TouchPhase::Moved => {}
            TouchPhase::Ended => return self.release(finger, at),
            TouchPhase::Cancelled => self.pointer.cancel(),
        }
        None
    }

    fn reader_request(&mut self, request: &ActionRequest) -> Option<Command> {
        let target = self.view.target(request.target_node.0.try_into().ok()?)?;
        if request.action == Action::Focus {
            self.focus.move_to(target, &self.view);
        }
        self.view.click(Some(target)).filter(|_| request.action == Action::Click)
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, cause: &dyn std::error::Error) {
        self.result = Err(cause.to_string());
        event_loop.exit();
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Screen::open(event_loop, self.proxy.clone(), &self.view.title) {
            Ok(screen) => {
                self.size = screen.window.inner_size();
                // On Linux winit knows only the theme of its own frame; the portal tells the system's.
                if !cfg!(target_os = "linux") {
                    self.system_is_dark = screen.window.theme() == Some(winit::window::Theme::Dark);
                }
                self.screen = Some(screen);
                self.advance(None);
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
                let command = self.reader_request(&request);
                self.advance(command);
            }
            Message::Reader(_) => {}
            #[cfg(target_os = "linux")]
            Message::SystemIsDark(dark) => self.system_is_dark = dark,
            Message::Notice(notice) => self.play.notify(notice),
            Message::Stop => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        screen.reader.process_event(&screen.window, &event);
        let mut command = None;
        match event {
            WindowEvent::RedrawRequested => {
                let scene = self.scene();
                if let Some(Err(error)) = self.screen.as_mut().map(|screen| screen.present(scene)) {
                    self.fail(event_loop, &error);
                }
                return;
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                self.size = size;
                self.advance(None);
            }
            WindowEvent::ThemeChanged(theme) => {
                self.system_is_dark = theme == winit::window::Theme::Dark
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer.position = Some(point(position))
            }
            WindowEvent::CursorLeft { .. } => self.pointer.position = None,
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => match state {
                ElementState::Pressed => {
                    self.pointer.press(Source::Mouse, self.pointer.position, &self.layout)
                }
                ElementState::Released => {
                    command = self.release(Source::Mouse, self.pointer.position)
                }
            },
            WindowEvent::Touch(touch) => command = self.touch(touch),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                match keyboard::read(&event, self.modifiers) {
                    Some(Keystroke::Quit) => event_loop.exit(),
                    Some(Keystroke::Game(key)) => command = self.focus.key(key, &self.view),
                    None => {}
                }
            }
            _ => {}
        }
        self.stirred = true;
        if command.is_some() {
            self.advance(command);
        }
    }

    /// Runs once after each burst of events, so that a burst costs one frame.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !std::mem::take(&mut self.stirred) {
            return;
        }
        self.advance(None);
        let (scene, palette) = (self.scene(), self.palette());
        let Some(screen) = &mut self.screen else { return };
        if !screen.shows(&scene) {
            screen.window.request_redraw();
        }
        let over_board =
            self.pointer.position.and_then(|at| self.layout.board().point_to_square(at));
        screen.set_pointer(
            event_loop,
            over_board.and(self.view.game()).and_then(|game| game.placing),
            palette,
        );
        screen.set_title(&self.view.title);
        screen.set_frame_theme(self.view.theme);
        screen.reader.update_if_active(|| {
            access::tree(&self.view, &self.layout, self.focus.target(&self.view))
        });
        let wake = self.play.next_wake().into_iter().chain(self.motion.next_frame()).min();
        event_loop.set_control_flow(
            wake.map_or(ControlFlow::Wait, |wake| ControlFlow::WaitUntil(self.started + wake)),
        );
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On macOS, Cmd+Q ends the process without the event loop returning.
        self.store.close();
        self.screen = None;
    }
}

fn point(position: PhysicalPosition<f64>) -> Point {
    Point { x: position.x as f32, y: position.y as f32 }
}
