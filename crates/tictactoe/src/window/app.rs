//! The event loop: events become the controller's input, and each new view is shown.

use std::error::Error;
use std::time::Instant;

use ttt_match::{Controller, Input, Key, Palette, Target, Theme, WindowSize};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use super::access::AccessTree;
use super::drawing;
use super::events::InputState;
use super::layout::{Layout, lay_out};
use super::native::NativeWindow;
use crate::failure;
use crate::sound::Speaker;

/// What other threads tell the window.
pub enum Message {
    ScreenReader(accesskit_winit::WindowEvent),
    #[cfg(target_os = "linux")]
    SystemIsDark(bool),
    Saved,
    Stop,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event.window_event)
    }
}

pub struct App {
    controller: Controller,
    started: Instant,
    proxy: EventLoopProxy<Message>,
    native: Option<NativeWindow>,
    size: PhysicalSize<u32>,
    access: AccessTree,
    /// The window's last ordinary size. Only a change from it is saved, so as not to undo another instance's resize.
    known_size: Option<WindowSize>,
    input_state: InputState,
    speaker: Speaker,
    system_is_dark: bool,
    /// Something has happened since the view was last shown.
    needs_showing: bool,
    pub result: Result<(), Box<dyn Error>>,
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
            known_size: None,
            input_state: InputState::default(),
            speaker: Speaker::default(),
            system_is_dark: false,
            needs_showing: true,
            result: Ok(()),
        }
    }

    /// Passes input to the controller. A new page begins at its top, and a focus that moves is scrolled into view,
    /// unless a click moved it.
    fn send(&mut self, input: Input) {
        let page_and_focus = |controller: &Controller| {
            let view = controller.view();
            (view.page, view.attention.focus)
        };
        let (old_page, old_focus) = page_and_focus(&self.controller);
        self.controller.input(input, self.started.elapsed());
        let (page, focus) = page_and_focus(&self.controller);
        if page != old_page {
            self.input_state.scroll = 0.0;
        } else if focus != old_focus && !matches!(input, Input::Release(_)) {
            self.input_state.scroll = self.layout().scroll_to(focus);
        }
    }

    fn layout(&self) -> Layout {
        lay_out(self.size.width, self.size.height, self.controller.view(), self.input_state.scroll)
    }

    fn resized(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
        let to_remember = self.native.as_ref().and_then(NativeWindow::size_to_remember);
        let Some(size) = to_remember else { return };
        if self.known_size != Some(size) {
            self.known_size = Some(size);
            self.controller.remember_window_size(size, self.started.elapsed());
        }
    }

    fn show_view(&mut self, event_loop: &ActiveEventLoop) {
        self.controller.tick(self.started.elapsed());
        self.log_warnings();
        self.speaker.play(self.controller.take_sound());
        let (layout, view) = (self.layout(), self.controller.view());
        let Some(native) = &mut self.native else { return };
        // The layout has clamped the scroll to what the page allows.
        self.input_state.scroll = layout.scroll;
        let dark = match view.theme {
            Theme::System => self.system_is_dark,
            theme => theme == Theme::Dark,
        };
        let palette = if dark { Palette::DARK } else { Palette::LIGHT };
        native.show(drawing::compose(view, &layout, palette));
        let over_board =
            matches!(self.input_state.mouse.and_then(|at| layout.hit(at)), Some(Target::Square(_)));
        let mark_to_place =
            view.game().and_then(|game| game.board.mark_to_place).filter(|_| over_board);
        native.set_pointer(event_loop, mark_to_place, palette);
        native.set_title(&view.title);
        native.set_frame_theme(view.theme, dark);
        native.screen_reader.update_if_active(|| self.access.update(view, &layout));
        // An announcement that becomes the window's name needs a second update, or the first would cut it off.
        if self.access.voice.put_news_in_window_name() {
            native.screen_reader.update_if_active(|| self.access.update(view, &layout));
        }
        let wake = self.controller.next_wake().map(|wake| self.started + wake);
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn log_warnings(&mut self) {
        for warning in self.controller.take_warnings() {
            failure::warn(&warning);
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, cause: Box<dyn Error>) {
        self.result = Err(cause);
        event_loop.exit();
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let (view, size) = (self.controller.view(), self.controller.window_size());
        match NativeWindow::open(event_loop, self.proxy.clone(), &view.title, size) {
            Ok(native) => {
                (self.size, self.known_size) =
                    (native.window.inner_size(), native.size_to_remember());
                // On Linux winit knows only the title bar's theme, so `portal.rs` reports the system's theme instead.
                if !cfg!(target_os = "linux") {
                    self.system_is_dark = native.window.theme() == Some(winit::window::Theme::Dark);
                }
                self.native = Some(native);
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached { .. } = cause {
            self.controller.think(|| self.started.elapsed());
            self.needs_showing = true;
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        self.needs_showing = true;
        match message {
            Message::ScreenReader(accesskit_winit::WindowEvent::ActionRequested(request)) => {
                if let Some(input) = self.access.input(&request) {
                    self.send(input);
                }
            }
            Message::ScreenReader(accesskit_winit::WindowEvent::AccessibilityDeactivated) => {
                self.access.voice = Default::default();
            }
            // A new screen reader or a finished save needs only that the view is shown again.
            Message::ScreenReader(_) | Message::Saved => {}
            #[cfg(target_os = "linux")]
            Message::SystemIsDark(dark) => self.system_is_dark = dark,
            Message::Stop => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(native) = &mut self.native else { return };
        native.screen_reader.process_event(&native.window, &event);
        if event == WindowEvent::RedrawRequested {
            if let Err(error) = native.present() {
                self.fail(event_loop, error.into());
            }
            return;
        }
        self.needs_showing = true;
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                self.resized(size);
                // While an edge is dragged, Windows does not come to `about_to_wait`.
                if cfg!(windows) {
                    self.show_view(event_loop);
                }
            }
            WindowEvent::Focused(false) => {
                self.access.voice.reset_name_to_title(self.controller.view())
            }
            WindowEvent::ThemeChanged(theme) => {
                self.system_is_dark = theme == winit::window::Theme::Dark;
            }
            _ => {
                let layout = self.layout();
                match self.input_state.input(&event, self.controller.view(), &layout) {
                    Some(Input::Key(Key::Quit)) => event_loop.exit(),
                    Some(input) => self.send(input),
                    None => {}
                }
            }
        }
    }

    /// Runs once after each burst of events, so that a burst costs one frame.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.needs_showing {
            self.needs_showing = false;
            self.show_view(event_loop);
        }
    }

    /// Closes the window and saves. That is done here, since after Cmd+Q on macOS the event loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.native = None;
        self.controller.flush(self.started.elapsed());
        self.log_warnings();
    }
}
