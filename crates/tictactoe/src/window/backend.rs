//! Chooses Wayland or X11, and makes sure of its libraries, since winit panics without some of them.

use std::env;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use winit::event_loop::EventLoopBuilder;
use winit::platform::wayland::EventLoopBuilderExtWayland;
use winit::platform::x11::EventLoopBuilderExtX11;

use super::error::Error;

/// A library's file, and the Debian package that holds it.
type Library = (&'static str, &'static str);

const WAYLAND: &[Library] =
    &[("libwayland-client.so.0", "libwayland-client0"), ("libxkbcommon.so.0", "libxkbcommon0")];

const X11: &[Library] = &[
    ("libxcb.so.1", "libxcb1"),
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];

/// Chooses Wayland or X11. Returns the chosen display's name, or why there is none.
pub fn choose<T>(builder: &mut EventLoopBuilder<T>) -> Result<String, Error> {
    skip_compose_tables();
    // In WSL, X11 is preferred, since winit's title bar crashes Weston, the Wayland compositor there.
    let in_wsl = variable("WSL_DISTRO_NAME").or(variable("WSL_INTEROP")).is_some();
    let prefers_x11 = in_wsl && variable("DISPLAY").is_some();
    let wayland = match find_wayland() {
        Some(found) if !prefers_x11 => Some(found.and_then(|name| load(WAYLAND).map(|()| name))),
        _ => None,
    };
    match (wayland, variable("DISPLAY")) {
        (Some(Ok(name)), _) => {
            builder.with_wayland();
            Ok(name)
        }
        (_, Some(name)) => {
            load(X11)?;
            ignore_impossible_dpi();
            builder.with_x11();
            Ok(format!("DISPLAY={name}"))
        }
        (Some(Err(cause)), None) => Err(cause),
        (None, None) => Err(Error::NoDisplay),
    }
}

/// Keeps Xlib and xkbcommon from reading the tables for typing accents, which takes a third of the
/// start-up time. The window has no use for them, nor for xkbcommon's complaint that they are empty.
#[expect(unsafe_code, reason = "only the environment reaches these libraries through winit")]
fn skip_compose_tables() {
    // SAFETY: the display is chosen before the program starts any thread.
    unsafe {
        env::set_var("XCOMPOSEFILE", "/dev/null");
        env::set_var("XKB_LOG_LEVEL", "critical");
    }
}

/// Makes the scale 1 where `Xft.dpi` is 0, negative or not finite, since winit panics at such a scale.
#[expect(unsafe_code, reason = "only the environment overrides winit's scale")]
fn ignore_impossible_dpi() {
    const SCALE: &str = "WINIT_X11_SCALE_FACTOR";
    if variable(SCALE).is_none() && xft_dpi().is_some_and(|dpi| !dpi.is_normal() || dpi < 0.0) {
        // SAFETY: the display is chosen before the program starts any thread.
        unsafe { env::set_var(SCALE, "1") };
    }
}

fn xft_dpi() -> Option<f64> {
    let (connection, _screen) = x11rb::connect(None).ok()?;
    let resources = x11rb::resource_manager::new_from_default(&connection);
    // The connection stays open, since a server may start afresh when its only client leaves.
    std::mem::forget(connection);
    resources.ok()?.get_value("Xft.dpi", "").ok()?
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Returns the Wayland display's name, an error if it does not answer, or `None` if none is named. winit allows one
/// attempt to connect, so a stale `WAYLAND_DISPLAY` has to be noticed here, while X11 can still be chosen.
fn find_wayland() -> Option<Result<String, Error>> {
    if let Some(descriptor) = variable("WAYLAND_SOCKET") {
        return Some(Ok(format!("WAYLAND_SOCKET={descriptor}")));
    }
    let socket = variable("WAYLAND_DISPLAY")?;
    let name = format!("WAYLAND_DISPLAY={socket}");
    let path = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(socket);
    match UnixStream::connect(path) {
        Ok(_) => Some(Ok(name)),
        Err(_) => Some(Err(Error::SilentDisplay(name))),
    }
}

fn load(libraries: &[Library]) -> Result<(), Error> {
    let is_missing = |(file, _): &Library| {
        #[expect(unsafe_code, reason = "only the loader knows whether it can find a library")]
        // SAFETY: loading runs a library's initialisers. These are the system's own, which winit loads next.
        let library = unsafe { libloading::Library::new(file) };
        // The library is left open, so that winit does not have to load it again.
        library.map(std::mem::forget).is_err()
    };
    let (files, packages): (Vec<_>, Vec<_>) = libraries.iter().copied().filter(is_missing).unzip();
    if files.is_empty() {
        return Ok(());
    }
    Err(Error::MissingLibraries { files: files.join(", "), packages: packages.join(" ") })
}
