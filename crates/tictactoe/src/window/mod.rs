//! The game in a window.
//!
//! A view and the window's size give a [`layout`], those give a [`drawing`] of shapes, and [`paint`]
//! turns the shapes into pixels. None of that needs a display; only [`app`] and [`native`] do.

mod access;
mod app;
#[cfg(target_os = "linux")]
mod backend;
mod board;
#[cfg(windows)]
mod console;
mod drawing;
mod error;
mod events;
mod geometry;
mod graph;
mod kerning;
mod keyboard;
mod layout;
mod native;
mod paint;
mod pen;
mod pictures;
#[cfg(target_os = "linux")]
mod portal;
mod shape;
mod signs;
mod size;
#[cfg(test)]
mod tests;
mod text;
mod voice;

use ttt_match::{Controller, Host};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use crate::failure::Failure;
use crate::match_flags::MatchFlags;
use crate::signals;
use app::{App, Message};
use error::Error;
pub use pictures::icon;

/// A connection to the display.
pub struct Desktop(EventLoop<Message>);

pub fn connect() -> Result<Desktop, Error> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(target_os = "linux")]
    let display = backend::choose(&mut builder)?;
    #[cfg(not(target_os = "linux"))]
    let display = String::from("the display");
    builder.build().map(Desktop).map_err(|_| Error::SilentDisplay(display))
}

pub fn run(Desktop(event_loop): Desktop, flags: &MatchFlags) -> Result<(), Failure> {
    #[cfg(windows)]
    console::close_if_ours();
    let proxy = event_loop.create_proxy();
    // Sending fails only once the window has closed, when there is nobody left to tell.
    let send = move |message| drop(proxy.send_event(message));
    #[cfg(target_os = "linux")]
    portal::watch({
        let send = send.clone();
        move |dark| send(Message::SystemIsDark(dark))
    });
    signals::on_stop({
        let send = send.clone();
        move || send(Message::Stop)
    });
    let controller = Controller::new(flags.setup(Host::Window, move || send(Message::Saved)));
    let mut app = App::new(controller, event_loop.create_proxy());
    let ran = event_loop.run_app(&mut app).map_err(|error| match error {
        EventLoopError::ExitFailure(_) => "the display went away".into(),
        error => error.into(),
    });
    // If the app and the event loop have both failed, the app's error is the one reported.
    app.result.and(ran).map_err(|cause| Failure::of(Error::Failed(cause)))
}
