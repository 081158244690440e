//! The native window: its pixels, title, frame and pointer.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, SoftBufferError, Surface};
use ttt_engine::Player;
use ttt_match::{Palette, Theme};
use winit::dpi::LogicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{Cursor, CustomCursor, Icon, Window};

use super::scene::Scene;
use super::{layout, paint, pictures};

/// The name that ties the window to its menu entry and icon.
#[cfg(target_os = "linux")]
const APPLICATION_ID: &str = "org.tictactoe.TicTacToe";
const SMALLEST: LogicalSize<u32> = LogicalSize::new(320, 452);
const ICON_SIDE: u16 = 64;

pub struct NativeWindow {
    pub reader: accesskit_winit::Adapter,
    surface: Surface<Rc<Window>, Rc<Window>>,
    pub window: Rc<Window>,
    /// The frame to present next.
    wanted: Option<Scene>,
    /// The last frames, newest first. A buffer that comes back still holds one of them.
    shown: [Option<Scene>; 2],
    scratch: Vec<u8>,
    title: String,
    frame_theme: Option<winit::window::Theme>,
    pointer: Option<(Player, Palette, f64)>,
}

impl NativeWindow {
    pub fn open<Message: From<accesskit_winit::Event> + Send>(
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<Message>,
        title: &str,
    ) -> Result<Self, Box<dyn Error>> {
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(LogicalSize::new(layout::TALL.0, layout::TALL.1))
            .with_min_inner_size(SMALLEST)
            .with_window_icon(
                Icon::from_rgba(pictures::icon(ICON_SIDE), ICON_SIDE.into(), ICON_SIDE.into()).ok(),
            )
            // AccessKit has to be attached before the window is first shown.
            .with_visible(false);
        // This sets X11's window class as well.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes,
            APPLICATION_ID,
            "tictactoe",
        );
        let window = Rc::new(event_loop.create_window(attributes)?);
        let reader = accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window, proxy);
        let surface = Surface::new(&Context::new(window.clone())?, window.clone())?;
        window.set_visible(true);
        Ok(Self {
            reader,
            surface,
            window,
            wanted: None,
            shown: [None, None],
            scratch: Vec::new(),
            title: title.into(),
            frame_theme: None,
            pointer: None,
        })
    }

    pub fn show(&mut self, scene: Scene) {
        self.wanted = Some(scene).filter(|scene| self.shown[0].as_ref() != Some(scene));
        if self.wanted.is_some() {
            self.window.request_redraw();
        }
    }

    pub fn present(&mut self) -> Result<(), SoftBufferError> {
        let Some(scene) = self.wanted.take().or_else(|| self.shown[0].clone()) else {
            return Ok(());
        };
        let side = |length: f32| NonZeroU32::new(length as u32);
        let Some((width, height)) = side(scene.window.width()).zip(side(scene.window.height()))
        else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        if self.shown[0].as_ref().is_some_and(|last| last.window != scene.window) {
            self.shown = [None, None];
        }
        let mut buffer = self.surface.buffer_mut()?;
        let held =
            usize::from(buffer.age()).checked_sub(1).and_then(|age| self.shown.get(age)?.as_ref());
        paint::paint(&scene, held, &mut buffer, &mut self.scratch);
        self.window.pre_present_notify();
        self.shown = [Some(scene), self.shown[0].take()];
        buffer.present()
    }

    pub fn set_title(&mut self, title: &str) {
        if self.title != title {
            self.window.set_title(title);
            self.title = title.into();
        }
    }

    pub fn set_frame_theme(&mut self, theme: Theme, dark: bool) {
        // Elsewhere `None` follows the system, but on X11 it means dark.
        let ours_to_say = theme != Theme::System || cfg!(target_os = "linux");
        let shade = if dark { winit::window::Theme::Dark } else { winit::window::Theme::Light };
        let wanted = ours_to_say.then_some(shade);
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
