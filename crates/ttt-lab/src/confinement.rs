//! Starts other people's code where it can do little harm.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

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

/// Lets a process read the system and one Python, write in its own folders, and use no TCP.
#[derive(Clone, Debug)]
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
        let mut unsorted: Vec<_> = roots.filter_map(|root| real(&root)).collect();
        let mut readable = Vec::new();
        while let Some(path) = unsorted.pop() {
            if secrets.iter().all(|secret| !secret.starts_with(&path)) {
                readable.push(path);
            } else if !secrets.contains(&path) {
                let entries = path.read_dir().into_iter().flatten().flatten();
                unsorted.extend(entries.map(|entry| entry.path()).filter(|it| !it.is_symlink()));
            }
        }
        Self { readable }
    }
}

#[cfg(target_os = "linux")]
mod landlocked {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };

    use super::*;

    /// The newest rules that we have tried. An older kernel applies those that it knows.
    const RULES: ABI = ABI::V6;

    impl Confinement {
        /// What this system cannot prevent, if anything.
        pub fn shortfall() -> Option<&'static str> {
            let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            if strict().handle_access(AccessFs::from_all(ABI::V1)).is_err() {
                Some("This Linux has no Landlock, so the students' code runs with your rights.")
            } else if strict().handle_access(AccessNet::from_all(ABI::V4)).is_err() {
                Some("This Linux is older than 6.7, so the students' code can use the network.")
            } else {
                None
            }
        }

        /// Starts a command that may also read and write in `own` folders.
        pub fn spawn(&self, command: &mut Command, own: &[&Path]) -> io::Result<Child> {
            // The rules bind one thread and its children, so they need a thread that then ends.
            std::thread::scope(|scope| {
                let confined = scope.spawn(|| {
                    self.enter(own).map_err(io::Error::other)?;
                    command.spawn()
                });
                confined.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        }

        fn enter(&self, own: &[&Path]) -> Result<(), RulesetError> {
            let writable = own.iter().copied().chain([Path::new("/dev/null")]);
            Ruleset::default()
                .handle_access(AccessFs::from_all(RULES))?
                .handle_access(AccessNet::from_all(RULES))?
                .scope(Scope::from_all(RULES))?
                .create()?
                .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(RULES)))?
                .add_rules(path_beneath_rules(writable, AccessFs::from_all(RULES)))?
                .restrict_self()
                .map(drop)
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Confinement {
    /// What this system cannot prevent, if anything.
    pub fn shortfall() -> Option<&'static str> {
        Some("Only Linux can confine the students' code, so here it runs with your rights.")
    }

    /// Starts a command as it is.
    pub fn spawn(&self, command: &mut Command, _own: &[&Path]) -> io::Result<Child> {
        command.spawn()
    }
}
