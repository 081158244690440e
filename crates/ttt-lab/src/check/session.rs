//! One of our Python programs, confined, with which we exchange lines of JSON about one file.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde::de::DeserializeOwned;

use super::process::{Process, Silence};
use super::python::Python;
use super::rule::Rule;
use super::trouble::{Concern, Trouble};
use crate::confinement::{Confinement, Room};

/// The program is too long for Windows's command line, so it comes as the first line of input.
/// Nothing in the working folder may stand in for one of Python's modules.
const BOOTSTRAP: &str = "import sys; del sys.path[0]; import json; exec(json.loads(input()))";

pub struct Session(Process);

impl Session {
    /// The program reads the `briefing`, which is an object, as its first line.
    pub fn start(
        python: &Python,
        program: &str,
        file: &Path,
        mut briefing: serde_json::Value,
    ) -> Result<Self, Trouble> {
        let mut command = Command::new(&python.executable);
        command.args(["-B", "-X", "utf8", "-c", BOOTSTRAP]).arg(file);
        let process = Process::start(command, &python.confinement, folder_of(file));
        let mut session = Self(process.map_err(|error| {
            let text = format!("Python could not be started on it: {error}");
            Trouble::new(Rule::Unreadable, text).of_concern(Concern::NoPython)
        })?);
        briefing["needs_guard"] = Confinement::shortfall().is_some().into();
        session.send(&format!("{}\n{briefing}", serde_json::json!(program)));
        Ok(session)
    }

    pub fn send(&mut self, line: &str) {
        self.0.send(&format!("{line}\n"));
    }

    pub fn receive<T: DeserializeOwned>(
        &mut self,
        patience: Duration,
        room: &mut Room,
    ) -> Result<T, Trouble> {
        let ended = || Trouble::new(Rule::Exit, "Python stopped without warning");
        match self.0.receive(patience, room) {
            Ok(line) => serde_json::from_str(&line).map_err(|_| ended()),
            Err(Silence::Ended) => Err(ended()),
            Err(Silence::TooLong) => {
                let text = format!("no answer came for {} seconds", patience.as_secs());
                Err(Trouble::new(Rule::TooSlow, text))
            }
            Err(Silence::Overfilled) => Err(overfilled()),
        }
    }
}

pub fn overfilled() -> Trouble {
    let text = format!("it wrote more than {}, and was stopped", Room::limits());
    Trouble::new(Rule::Exception, text).of_concern(Concern::Overfilled)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
