//! The full-screen game's event loop.

use std::io;
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::crossterm::terminal::{Clear, ClearType};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Position;
use ttt_match::{Focus, Key, Match, Motion};

use super::ink::Ink;
use super::page::{self, Look};
use crate::cli::MatchFlags;
use crate::failure::{self, Failure};
use crate::signals;
use crate::store::Store;

/// About how wide a cell is, for telling how far the mouse has moved.
const CELL_PIXELS: f32 = 10.0;

enum Message {
    Input(io::Result<Event>),
    Notice(String),
    Stop,
}

pub fn run(flags: &MatchFlags, notice: Option<String>) -> Result<(), Failure> {
    let (sender, messages) = mpsc::channel();
    let [to_stop, to_notify] = [sender.clone(), sender.clone()];
    signals::on_stop(move || drop(to_stop.send(Message::Stop)));
    let (mut play, mut store) =
        Store::open(flags, move |notice| drop(to_notify.send(Message::Notice(notice))));
    notice.into_iter().for_each(|notice| play.notify(notice));

    let mut notices = Vec::new();
    let result = FullScreen::enter().and_then(|mut screen| {
        std::thread::spawn(move || while sender.send(Message::Input(event::read())).is_ok() {});
        screen.play(&mut play, &mut store, &messages, &mut notices)
    });
    // Said again on the ordinary screen, where a path can be copied.
    store.close();
    let late = messages.try_iter().filter_map(|message| match message {
        Message::Notice(notice) => Some(notice),
        _ => None,
    });
    notices.into_iter().chain(late).for_each(|notice| failure::warn(&notice));
    Ok(result?)
}

/// Dropping it gives the terminal back as it was.
struct FullScreen {
    /// Its own `drop` panics if the terminal has gone away.
    terminal: ManuallyDrop<ratatui::DefaultTerminal>,
}

impl FullScreen {
    fn enter() -> io::Result<Self> {
        let terminal = ratatui::try_init().inspect_err(|_| drop(ratatui::try_restore()))?;
        let screen = Self { terminal: ManuallyDrop::new(terminal) };
        // Cleared for terminals that have no second screen.
        execute!(io::stdout(), EnableMouseCapture, Clear(ClearType::All))?;
        Ok(screen)
    }

    fn play(
        &mut self,
        play: &mut Match,
        store: &mut Store,
        messages: &Receiver<Message>,
        notices: &mut Vec<String>,
    ) -> io::Result<()> {
        let started = Instant::now();
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let (mut focus, mut motion) = (Focus::default(), Motion::default());
        let (mut hovered, mut pressed) = (None, None);
        loop {
            play.tick(started.elapsed());
            store.keep(play);
            let view = play.view();
            motion.observe(&view, started.elapsed());
            let look = Look {
                ink: Ink::new(view.theme, colour),
                ring: focus.ring(&view),
                hovered,
                motion: &motion,
            };
            let mut controls = Vec::new();
            self.terminal.draw(|frame| controls = page::draw(frame.buffer_mut(), &view, &look))?;

            let wake = play.next_wake().into_iter().chain(motion.next_frame()).min();
            let command = match messages
                .recv_timeout(wake.unwrap_or(Duration::MAX).saturating_sub(started.elapsed()))
            {
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Err(RecvTimeoutError::Timeout) => None,
                Ok(Message::Notice(notice)) => {
                    play.notify(notice.clone());
                    notices.push(notice);
                    None
                }
                Ok(Message::Input(event)) => match event? {
                    Event::Key(key) if key.kind == KeyEventKind::Release => None,
                    Event::Key(key) if quits(key) => return Ok(()),
                    Event::Key(key) => {
                        hovered = None;
                        read_key(key).and_then(|key| focus.key(key, &view))
                    }
                    Event::Mouse(mouse) => {
                        let at = Position::new(mouse.column, mouse.row);
                        hovered = controls
                            .iter()
                            .find(|(area, _)| area.contains(at))
                            .map(|&(_, target)| target);
                        if mouse.kind == MouseEventKind::Down(MouseButton::Left) {
                            pressed = Some(hovered);
                        }
                        let clicked = mouse.kind == MouseEventKind::Up(MouseButton::Left)
                            && pressed.take() == Some(hovered);
                        let pixel = [at.x, at.y].map(|cell| f32::from(cell) * CELL_PIXELS);
                        clicked
                            .then(|| focus.click(hovered, pixel, &view, started.elapsed()))
                            .flatten()
                    }
                    _ => None,
                },
            };
            if let Some(command) = command {
                play.apply(command, started.elapsed());
            }
        }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let _terminal_gone =
            execute!(io::stdout(), DisableMouseCapture, cursor::Show).and(ratatui::try_restore());
    }
}

fn quits(key: KeyEvent) -> bool {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    matches!((key.code, control), (KeyCode::Char('q' | 'Q'), _) | (KeyCode::Char('c'), true))
}

fn read_key(key: KeyEvent) -> Option<Key> {
    let held = |modifier| key.modifiers.contains(modifier);
    Some(match key.code {
        KeyCode::Up => Key::Arrow(-1, 0),
        KeyCode::Down => Key::Arrow(1, 0),
        KeyCode::Left => Key::Arrow(0, -1),
        KeyCode::Right => Key::Arrow(0, 1),
        KeyCode::Tab => Key::Next,
        KeyCode::BackTab => Key::Previous,
        KeyCode::Enter => Key::Activate,
        KeyCode::Esc => Key::Escape,
        KeyCode::Char(c) if !held(KeyModifiers::ALT) => {
            Key::typed(c, held(KeyModifiers::CONTROL), held(KeyModifiers::SHIFT))?
        }
        _ => return None,
    })
}
