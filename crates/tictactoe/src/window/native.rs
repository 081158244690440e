//! The native window: its pixels, title, decorations and pointer.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, SoftBufferError, Surface};
use ttt_engine::Player;
use ttt_match::{Palette, Theme, WindowSize};
use winit::dpi::LogicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{Cursor, CustomCursor, Icon, Window};

use super::drawing::Drawing;
use super::size::Sizes;
use super::{paint, pictures};

/// The name that ties the window to its menu entry and icon.
#[cfg(target_os = "linux")]
const APPLICATION_ID: &str = "org.tictactoe.TicTacToe";
const ICON_SIDE: u16 = 64;

pub struct NativeWindow {
    pub screen_reader: accesskit_winit::Adapter,
    surface: Surface<Rc<Window>, Rc<Window>>,
    context: Context<Rc<Window>>,
    pub window: Rc<Window>,
    /// The drawing to present next.
    wanted: Option<Drawing>,
    /// The last two drawings presented, newest first. A reused buffer may still hold one, and its age says which.
    shown: [Option<Drawing>; 2],
    /// The most pixels that the surface has held. The surface's memory never shrinks by itself.
    largest_area: f32,
    title: String,
    /// The theme of the title bar and border.
    frame_theme: Option<winit::window::Theme>,
    /// The mark, colours and scale that the pointer is drawn with, or `None` for the usual arrow.
    pointer: Option<(Player, Palette, f64)>,
}

impl NativeWindow {
    pub fn open<Message: From<accesskit_winit::Event> + Send>(
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<Message>,
        title: &str,
        remembered: Option<WindowSize>,
    ) -> Result<Self, Box<dyn Error>> {
        // Which monitor the window will open on is not known yet.
        let guess = Sizes::on_one_of(event_loop.available_monitors(), remembered);
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(guess.first)
            .with_min_inner_size(guess.least)
            .with_window_icon(
                Icon::from_rgba(pictures::icon(ICON_SIDE), ICON_SIDE.into(), ICON_SIDE.into()).ok(),
            )
            // AccessKit has to be attached before the window is first shown.
            .with_visible(false);
        // Though it is Wayland's, `with_name` sets X11's window class as well.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes,
            APPLICATION_ID,
            "tictactoe",
        );
        let window = Rc::new(event_loop.create_window(attributes)?);
        // A remembered size is fitted again to the monitor that the window opened on. Wayland names none this early.
        if let (Some(monitor), Some(_)) = (window.current_monitor(), remembered) {
            let fitted = Sizes::on_one_of([monitor], remembered);
            if fitted != guess {
                window.set_min_inner_size(Some(fitted.least));
                // The resulting size arrives as a `Resized` event.
                let _ = window.request_inner_size(fitted.first);
            }
        }
        let screen_reader =
            accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window, proxy);
        let context = Context::new(window.clone())?;
        let surface = Surface::new(&context, window.clone())?;
        window.set_visible(true);
        Ok(Self {
            screen_reader,
            surface,
            context,
            window,
            wanted: None,
            shown: [None, None],
            largest_area: 0.0,
            title: title.into(),
            frame_theme: None,
            pointer: None,
        })
    }

    /// Returns the size to open with next time, unless the window fills the screen or is minimised to no width.
    pub fn size_to_remember(&self) -> Option<WindowSize> {
        let LogicalSize { width, height } =
            self.window.inner_size().to_logical(self.window.scale_factor());
        let is_ordinary =
            width > 0 && !self.window.is_maximized() && self.window.fullscreen().is_none();
        is_ordinary.then_some(WindowSize { width, height })
    }

    /// Asks for a redraw with this drawing, unless it is on the screen already.
    pub fn show(&mut self, drawing: Drawing) {
        if self.shown[0].as_ref() == Some(&drawing) {
            self.wanted = None;
        } else {
            self.wanted = Some(drawing);
            self.window.request_redraw();
        }
    }

    /// Answers a request to redraw: paints the wanted drawing, or the last one again if there is no new one.
    pub fn present(&mut self) -> Result<(), SoftBufferError> {
        let Some(drawing) = self.wanted.take().or_else(|| self.shown[0].clone()) else {
            return Ok(());
        };
        let side = |length: f32| NonZeroU32::new(length as u32);
        let Some((width, height)) = side(drawing.window.width()).zip(side(drawing.window.height()))
        else {
            return Ok(());
        };
        let area = drawing.window.width() * drawing.window.height();
        // A window that has shrunk to under half its largest area gets a new surface, to free memory. That is skipped
        // on macOS, where each frame has a new buffer anyway and a dropped surface leaves its layer behind.
        if area < self.largest_area / 2.0 && !cfg!(target_os = "macos") {
            self.surface = Surface::new(&self.context, self.window.clone())?;
            self.largest_area = 0.0;
        }
        self.largest_area = self.largest_area.max(area);
        self.surface.resize(width, height)?;
        // After a change of size, no buffer holds an earlier drawing.
        if self.shown[0].as_ref().is_some_and(|last| last.window != drawing.window) {
            self.shown = [None, None];
        }
        let mut buffer = self.surface.buffer_mut()?;
        // A buffer's age is how many frames ago it was presented, or 0 if it is new.
        let already_in_buffer = match buffer.age() {
            1 => self.shown[0].as_ref(),
            2 => self.shown[1].as_ref(),
            _ => None,
        };
        paint::paint(&drawing, already_in_buffer, &mut buffer);
        self.window.pre_present_notify();
        self.shown = [Some(drawing), self.shown[0].take()];
        buffer.present()
    }

    pub fn set_title(&mut self, title: &str) {
        if self.title != title {
            self.window.set_title(title);
            self.title = title.into();
        }
    }

    pub fn set_frame_theme(&mut self, theme: Theme, dark: bool) {
        // A theme of `None` follows the system, except on X11, where it means dark. So Linux is always told the shade.
        let is_explicit = theme != Theme::System || cfg!(target_os = "linux");
        let shade = if dark { winit::window::Theme::Dark } else { winit::window::Theme::Light };
        let wanted = is_explicit.then_some(shade);
        if std::mem::replace(&mut self.frame_theme, wanted) != wanted {
            self.window.set_theme(wanted);
        }
    }

    /// Makes the pointer a player's mark, or the usual arrow.
    pub fn set_pointer(
        &mut self,
        event_loop: &ActiveEventLoop,
        player: Option<Player>,
        palette: Palette,
    ) {
        // macOS measures pointers in points, and scales them itself.
        let scale = if cfg!(target_os = "macos") { 1.0 } else { self.window.scale_factor() };
        let wanted = player.map(|player| (player, palette, scale));
        if std::mem::replace(&mut self.pointer, wanted) == wanted {
            return;
        }
        let mark = player.and_then(|player| {
            let (rgba, side) = pictures::pointer(player, palette, scale as f32);
            CustomCursor::from_rgba(rgba, side, side, side / 2, side / 2).ok()
        });
        self.window.set_cursor(
            mark.map_or_else(Cursor::default, |mark| event_loop.create_custom_cursor(mark).into()),
        );
    }
}
