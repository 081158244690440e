//! The full-screen game: waits for an event or for the controller's next timer, and draws.

use std::io;
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::terminal::{Clear, ClearType};
use ratatui::crossterm::{cursor, execute};
use ttt_match::{Controller, Host, Input, Key, Notice};

use super::ink::Ink;
use super::{events, page};
use crate::failure::{self, Failure};
use crate::match_flags::MatchFlags;
use crate::signals;
use crate::sound::Speaker;

enum Message {
    Event(io::Result<Event>),
    /// A save has ended in the background, and the controller needs a tick to learn of it.
    Saved,
    Stop,
}

pub fn run(flags: &MatchFlags, notice: Option<Notice>) -> Result<(), Failure> {
    let (sender, messages) = mpsc::channel();
    // Makes a callback that sends one kind of message.
    let sending = |message: fn() -> Message| {
        let sender = sender.clone();
        move || drop(sender.send(message()))
    };
    signals::on_stop(sending(|| Message::Stop));
    signals::on_hang_up(sending(|| Message::Stop));
    let mut controller = Controller::new(flags.setup(Host::Terminal, sending(|| Message::Saved)));
    if let Some(notice) = notice {
        controller.notify(notice, Duration::ZERO);
    }

    let started = Instant::now();
    let result = FullScreen::enter().and_then(|mut screen| {
        std::thread::spawn(move || while sender.send(Message::Event(event::read())).is_ok() {});
        screen.play(&mut controller, &messages, started)
    });
    controller.flush(started.elapsed());
    // The game has shown these warnings, but they are printed too, so that a path in them can be copied.
    for warning in controller.take_warnings() {
        failure::warn(&warning);
    }
    Ok(result?)
}

/// The terminal in full-screen mode. Dropping this gives the terminal back as it was.
struct FullScreen {
    /// This is never dropped, since ratatui's `drop` panics if the real terminal has been closed.
    terminal: ManuallyDrop<ratatui::DefaultTerminal>,
}

impl FullScreen {
    fn enter() -> io::Result<Self> {
        let terminal = ratatui::try_init().inspect_err(|_| drop(ratatui::try_restore()))?;
        let screen = Self { terminal: ManuallyDrop::new(terminal) };
        // The screen is cleared for terminals that have no alternate screen.
        execute!(io::stdout(), event::EnableMouseCapture, Clear(ClearType::All))?;
        // Old consoles refuse these two modes, and the game works without them.
        let _ = execute!(io::stdout(), event::EnableFocusChange, event::EnableBracketedPaste);
        Ok(screen)
    }

    fn play(
        &mut self,
        controller: &mut Controller,
        messages: &Receiver<Message>,
        started: Instant,
    ) -> io::Result<()> {
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let (mut shown, mut speaker) = (page::Shown::default(), Speaker::default());
        loop {
            speaker.play(controller.take_sound());
            let (view, wake) = (controller.view(), controller.next_wake());
            let ink = Ink::new(view.theme, colour);
            self.terminal.draw(|frame| page::draw(frame.buffer_mut(), view, &ink, &mut shown))?;
            let sleep = wake.unwrap_or(Duration::MAX).saturating_sub(started.elapsed());
            let input = match messages.recv_timeout(sleep) {
                Ok(Message::Stop) => return Ok(()),
                Ok(Message::Event(event)) => events::input(&event?, view, &mut shown),
                Ok(Message::Saved) => None,
                Err(_timed_out) => None,
            };
            match input {
                Some(Input::Key(Key::Quit)) => return Ok(()),
                Some(input) => controller.input(input, started.elapsed()),
                None => controller.think(|| started.elapsed()),
            }
        }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let mut out = io::stdout();
        // A step fails if the terminal has gone or lacks the mode, and the next is still worth trying.
        let _ = execute!(out, event::DisableMouseCapture, cursor::Show);
        let _ = execute!(out, event::DisableFocusChange, event::DisableBracketedPaste);
        let _ = ratatui::try_restore();
    }
}
