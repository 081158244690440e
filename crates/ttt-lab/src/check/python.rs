//! The Python that runs students' files.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

use crate::confinement::{Confinement, Room};

const WHEREABOUTS: &str = include_str!("whereabouts.py");

#[derive(Deserialize)]
pub struct Python {
    pub executable: PathBuf,
    /// Where it and its libraries are.
    pub folders: Vec<PathBuf>,
    #[serde(skip)]
    pub confinement: Confinement,
    /// Whether each file that is run is a copy, in a folder that nothing else writes in.
    #[serde(skip)]
    pub runs_copies: bool,
}

impl Python {
    /// A folder that is not ours may be large, and other programs may be filling it.
    pub fn room_for(&self, file: &Path) -> Room {
        Room::new(file.parent().filter(|_| self.runs_copies))
    }
}

/// Finds the real interpreter behind a name, once, since a version manager's shim is slow to start.
pub fn locate(chosen: Option<&Path>) -> Result<Python, String> {
    match chosen {
        Some(name) => ask(name),
        // There `python` may be only an invitation to the Store, and `py` may be missing.
        None if cfg!(windows) => {
            ask(Path::new("python")).or_else(|error| ask(Path::new("py")).or(Err(error)))
        }
        None => ask(Path::new("python3")),
    }
}

fn ask(name: &Path) -> Result<Python, String> {
    // The driver gets none of Python's variables either, so both find the same libraries.
    let cause =
        match Command::new(name).args(["-E", "-c", WHEREABOUTS]).stdin(Stdio::null()).output() {
            Ok(output) => match serde_json::from_slice(&output.stdout) {
                Ok(python) => return Ok(python),
                Err(_) => "it is not a working Python 3.9 or later".into(),
            },
            Err(error) => error.to_string(),
        };
    Err(format!(
        "cannot run {}: {cause}. Install Python 3, or name one with --python.",
        name.display()
    ))
}
