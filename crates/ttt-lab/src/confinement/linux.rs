//! Confinement on Linux: Landlock for files and signals, and a filter of system calls for the rest.

use std::io;
use std::path::Path;
use std::process::{Child, Command};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

use super::{Confinement, Room, system_calls};

/// The newest rules that we have tried. An older kernel applies those that it knows.
const RULES: ABI = ABI::V6;

impl Confinement {
    /// What this system cannot prevent, if anything.
    pub fn shortfall() -> Option<&'static str> {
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

    /// Starts a command that may also read and write in `own` folders.
    pub fn spawn(&self, command: &mut Command, own: &[&Path]) -> io::Result<Child> {
        system_calls::refuse_the_harmful(command);
        // The rules bind one thread and its children, so they need a thread that then ends.
        let child = std::thread::scope(|scope| {
            let confined = scope.spawn(|| {
                self.enter(own).map_err(io::Error::other)?;
                command.spawn()
            });
            confined.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })?;
        limit_file_size(&child);
        Ok(child)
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
            .restrict_self()?;
        Ok(())
    }
}

/// The room is measured only now and then, and one write could fill the disk in between.
fn limit_file_size(child: &Child) {
    let ours = getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX);
    let most = Some(ours.min(Room::MOST_BYTES + 1));
    let limit = Rlimit { current: most, maximum: most };
    let _it_has_ended = prlimit(Some(Pid::from_child(child)), Resource::Fsize, limit);
}
