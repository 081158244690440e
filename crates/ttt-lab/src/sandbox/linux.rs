//! Confinement on Linux: Landlock for files and signals, and a filter of system calls for the rest.

use std::convert::Infallible;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

use super::system_calls;

/// The newest version of Landlock that we have tried. An older kernel applies the rules that it knows.
const LANDLOCK_ABI: ABI = ABI::V6;

/// Says what this system cannot prevent, if anything.
pub fn confinement_warning() -> Option<&'static str> {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict().handle_access(AccessFs::from_all(ABI::V1)).is_err() {
        Some(
            "This Linux has no Landlock, so code that is written to do harm can read and write your files.",
        )
    } else if !system_calls::can_be_filtered() {
        Some(
            "This Linux has no seccomp, so code that is written to do harm can start programs and use the network.",
        )
    } else if strict().handle_access(AccessFs::from_all(ABI::V3)).is_err() {
        Some(
            "This Linux is older than 6.2, so code that is written to do harm can empty your files and end your programs.",
        )
    } else if strict().scope(Scope::Signal).is_err() {
        Some(
            "This Linux is older than 6.12, so code that is written to do harm can end your programs.",
        )
    } else {
        None
    }
}

/// Returns the start of the command that calls [`run_confined`]. The judge adds the rest.
pub fn launcher(secrets: &[PathBuf]) -> io::Result<Vec<OsString>> {
    let mut arguments = vec![std::env::current_exe()?.into(), "confine".into()];
    for secret in secrets.iter().filter_map(|path| path.canonicalize().ok()) {
        arguments.extend(["--secret".into(), secret.into()]);
    }
    Ok(arguments)
}

/// Replaces this process with the `command`, which can then write only in the working folder, read
/// only the `readable` paths less the `secrets` inside them, and open no socket and start no process.
pub fn run_confined(
    readable: &[PathBuf],
    secrets: &[PathBuf],
    command: &[OsString],
) -> io::Result<Infallible> {
    let readable = without_secrets(readable, secrets);
    for path in &readable {
        // On WSL's drives a rule lasts only while its path is open, so each is opened and never closed.
        std::mem::forget(rustix::fs::open(path, OFlags::PATH, Mode::empty()));
    }
    restrict_files(&readable).map_err(io::Error::other)?;
    system_calls::refuse_the_harmful()?;
    let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    Err(Command::new(program).args(arguments).exec())
}

/// Returns paths that cover the `roots` but not the `secrets`. Landlock can only allow, and never deny, so a folder
/// that holds a secret is replaced by its other entries. Links among them are left out, as they may lead to a secret.
fn without_secrets(roots: &[PathBuf], secrets: &[PathBuf]) -> Vec<PathBuf> {
    let mut undecided: Vec<_> = roots.iter().filter_map(|root| root.canonicalize().ok()).collect();
    let mut readable = Vec::new();
    while let Some(path) = undecided.pop() {
        let covers_a_secret = secrets.iter().any(|secret| secret.starts_with(&path));
        if !covers_a_secret {
            readable.push(path);
        } else if !secrets.contains(&path) {
            let entries = path.read_dir().into_iter().flatten().flatten();
            undecided.extend(entries.map(|entry| entry.path()).filter(|it| !it.is_symlink()));
        }
    }
    readable
}

fn restrict_files(readable: &[PathBuf]) -> Result<(), RulesetError> {
    let writable = [".", "/dev/null"].map(Path::new);
    Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK_ABI))?
        .handle_access(AccessNet::from_all(LANDLOCK_ABI))?
        .scope(Scope::from_all(LANDLOCK_ABI))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK_ABI)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(LANDLOCK_ABI)))?
        .restrict_self()?;
    Ok(())
}
