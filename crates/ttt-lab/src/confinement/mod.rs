//! Starts other people's code where it can do little harm.

#[cfg(target_os = "linux")]
mod linux;
mod room;
#[cfg(target_os = "linux")]
mod system_calls;

use std::path::{Path, PathBuf};

pub(crate) use room::Room;

/// What a program needs in order to start, beyond its own installation.
const SYSTEM: [&str; 9] = [
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/etc",
    "/nix/store",
    "/dev/urandom",
    "/dev/random",
    "/dev/zero",
];

/// Lets a process read the system and one Python, and write a little in its own folders.
/// It can open no socket and start no other process.
#[derive(Clone, Debug, Default)]
pub struct Confinement {
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux can confine"))]
    readable: Vec<PathBuf>,
}

impl Confinement {
    /// The `secrets` stay unreadable even where they lie inside Python's folders or the system's.
    pub fn new(python_folders: &[PathBuf], secrets: &[PathBuf]) -> Self {
        let real = |path: &Path| path.canonicalize().ok();
        let secrets: Vec<_> = secrets.iter().filter_map(|path| real(path)).collect();
        let roots = SYSTEM.map(PathBuf::from).into_iter().chain(python_folders.iter().cloned());
        let mut undecided: Vec<_> = roots.filter_map(|root| real(&root)).collect();
        let mut readable = Vec::new();
        while let Some(path) = undecided.pop() {
            if secrets.iter().all(|secret| !secret.starts_with(&path)) {
                readable.push(path);
            } else if !secrets.contains(&path) {
                let entries = path.read_dir().into_iter().flatten().flatten();
                undecided.extend(entries.map(|entry| entry.path()).filter(|it| !it.is_symlink()));
            }
        }
        Self { readable }
    }
}

#[cfg(not(target_os = "linux"))]
impl Confinement {
    /// What this system cannot prevent, if anything.
    pub fn shortfall() -> Option<&'static str> {
        Some(
            "This system cannot confine the students' code. Python stops it from harming your files by accident, but not on purpose.",
        )
    }

    /// Starts a command as it is.
    pub fn spawn(
        &self,
        command: &mut std::process::Command,
        _own: &[&Path],
    ) -> std::io::Result<std::process::Child> {
        command.spawn()
    }
}
