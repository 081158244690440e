//! Why there is no window.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[cfg(target_os = "linux")]
    #[error("There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set")]
    NoDisplay,
    #[error("There is no display: {0} does not answer")]
    SilentDisplay(String),
    #[cfg(target_os = "linux")]
    #[error("The window cannot load {files} (on Debian or Ubuntu: sudo apt install {packages})")]
    MissingLibraries { files: String, packages: String },
    #[error("the window failed: {0}. Try `tictactoe terminal`.")]
    Failed(Box<dyn std::error::Error>),
}
