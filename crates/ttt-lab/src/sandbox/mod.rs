//! Starts, confines and ends the processes that run other people's code.

mod group;
#[cfg(target_os = "linux")]
mod linux;
mod scratch;
#[cfg(target_os = "linux")]
mod system_calls;

pub(crate) use group::ProcessGroup;
#[cfg(target_os = "linux")]
pub(crate) use linux::launcher;
#[cfg(target_os = "linux")]
pub use linux::{confinement_warning, run_confined};
pub use scratch::{Scratch, remove_all_scratch};

/// Says what this system cannot prevent, if anything.
#[cfg(not(target_os = "linux"))]
pub fn confinement_warning() -> Option<&'static str> {
    Some(
        "This system cannot confine the students' code. Python stops it from harming your files by accident, but not on purpose.",
    )
}

/// Returns no command, since only Linux can confine one.
#[cfg(not(target_os = "linux"))]
pub(crate) fn launcher(
    _secrets: &[std::path::PathBuf],
) -> std::io::Result<Vec<std::ffi::OsString>> {
    Ok(Vec::new())
}
