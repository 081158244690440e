//! How large the window opens, in logical pixels, so that it fits its monitor.

use ttt_match::WindowSize;
use winit::dpi::LogicalSize;
use winit::monitor::MonitorHandle;

use super::layout;

type Size = LogicalSize<f32>;

const SMALLEST: Size = Size::new(320.0, 452.0);
/// What the window's frame and the desktop's panels usually take, since winit does not tell.
const SURROUNDINGS: Size = Size::new(16.0, 88.0);
/// The room that is assumed if no monitor's size is known. It is large, so as not to limit the window.
const UNKNOWN_MONITOR: Size = Size::new(4000.0, 4000.0);

#[derive(PartialEq)]
pub struct Sizes {
    /// The size at which the window opens. `least` is its minimum size.
    pub first: Size,
    pub least: Size,
}

impl Sizes {
    /// Returns the sizes for a window that may open on any of these monitors. The default size is fitted to the
    /// shortest monitor, so that it shows whole on each. A remembered size is fitted to the widest, since it may have
    /// been chosen there.
    pub fn on_one_of(
        monitors: impl IntoIterator<Item = MonitorHandle>,
        remembered: Option<WindowSize>,
    ) -> Self {
        let rooms = monitors.into_iter().filter_map(|monitor| room_on(&monitor));
        let room = match remembered {
            Some(_) => rooms.max_by(|one, other| one.width.total_cmp(&other.width)),
            None => rooms.min_by(|one, other| one.height.total_cmp(&other.height)),
        };
        let room = room.unwrap_or(UNKNOWN_MONITOR);
        let wanted = match remembered {
            Some(WindowSize { width, height }) => LogicalSize::new(width, height).cast(),
            None => default_size(room),
        };
        let wanted =
            Size::new(wanted.width.max(SMALLEST.width), wanted.height.max(SMALLEST.height));
        Self { first: cut_to(room, wanted), least: cut_to(room, SMALLEST) }
    }
}

/// Returns the room for a window on a monitor. It is `None` if the size is almost zero, which is how winit reports
/// a size that it does not know.
fn room_on(monitor: &MonitorHandle) -> Option<Size> {
    let whole: Size = monitor.size().to_logical(monitor.scale_factor());
    let room = Size::new(whole.width - SURROUNDINGS.width, whole.height - SURROUNDINGS.height);
    (room.width >= 1.0 && room.height >= 1.0).then_some(room)
}

/// Returns the default size for some room. If the room is too short, the window is widened by the same ratio, so that
/// the buttons can go beside the board. The caller cuts the height.
fn default_size(room: Size) -> Size {
    let (width, height) = layout::TALL;
    Size::new((width * height / height.min(room.height)).round(), height)
}

fn cut_to(room: Size, size: Size) -> Size {
    Size::new(size.width.min(room.width), size.height.min(room.height))
}
