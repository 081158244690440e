//! One Python process with all that it starts, and the folder that it works in. None outlives the check.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::clock;
use super::group::Group;
use crate::confinement::{Confinement, Room};

const NEEDED_VARIABLES: [&str; 8] = [
    "HOME",
    "PYTHONUSERBASE",
    "PATH",
    "LANG",
    "LC_ALL",
    "LD_LIBRARY_PATH",
    "SYSTEMROOT",
    "APPDATA",
];

struct Running {
    group: Group,
    folder: PathBuf,
}

static RUNNING: Mutex<Vec<Running>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<Running>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every student's code and removes its folders. Every check then waits for the program to exit.
pub fn stop_everything() {
    let running = running();
    for Running { group, folder } in running.iter() {
        group.end();
        let _the_system_clears_it_in_the_end = std::fs::remove_dir_all(folder);
    }
    std::mem::forget(running);
}

/// Why a process gave no reply.
pub enum Silence {
    TooLong,
    Ended,
    Overfilled,
}

pub struct Process {
    child: Child,
    requests: ChildStdin,
    replies: Receiver<String>,
    /// Its working folder, so that files it writes do not land among the student's.
    folder: TempDir,
}

impl Process {
    /// It may use its working folder and the `students` one, and gets none of our variables.
    pub fn start(
        mut command: Command,
        confinement: &Confinement,
        students: &Path,
    ) -> io::Result<Self> {
        let mut running = running();
        let folder = TempDir::new()?;
        command.env_clear();
        for name in NEEDED_VARIABLES {
            if let Some(value) = std::env::var_os(name) {
                command.env(name, value);
            }
        }
        // Sets then have one order, so a score does not change from run to run.
        command.env("PYTHONHASHSEED", "0");
        // NumPy would reserve memory for every core.
        command.env("OPENBLAS_NUM_THREADS", "1");
        command.env("TMPDIR", folder.path()).env("TEMP", folder.path());
        command
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        Group::prepare(&mut command);
        let mut child = confinement.spawn(&mut command, &[folder.path(), students])?;
        running.push(Running { group: Group::of(&child)?, folder: folder.path().into() });
        let requests = child.stdin.take().expect("it is piped");
        let output = child.stdout.take().expect("it is piped");
        let (sender, replies) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, requests, replies, folder })
    }

    /// If the process has gone, reading its reply says so.
    pub fn send(&mut self, line: &str) {
        let _ = self.requests.write_all(line.as_bytes());
    }

    /// Waits for a line, and meanwhile keeps an eye on the `room`.
    pub fn receive(&mut self, patience: Duration, room: &mut Room) -> Result<String, Silence> {
        let deadline = clock::awake() + patience;
        loop {
            let reply = self.replies.recv_timeout(Room::BETWEEN_MEASURINGS);
            room.measure(self.folder.path(), self.child.id());
            if room.is_overfilled() {
                return Err(Silence::Overfilled);
            }
            match reply {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                Err(RecvTimeoutError::Timeout) if clock::awake() < deadline => {}
                Err(RecvTimeoutError::Timeout) => return Err(Silence::TooLong),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut running = running();
        for own in running.extract_if(.., |it| it.folder == self.folder.path()) {
            own.group.end();
        }
        let _already_ended = self.child.kill().and(self.child.wait());
        let _tried_again_when_it_drops = std::fs::remove_dir_all(self.folder.path());
    }
}
