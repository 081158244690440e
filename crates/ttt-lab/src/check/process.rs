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
    /// A confined process may use its working folder and the `students` one, and gets none of our variables.
    pub fn start(
        mut command: Command,
        confinement: Option<&Confinement>,
        students: &Path,
    ) -> io::Result<Self> {
        let mut running = running();
        let folder = TempDir::new()?;
        if confinement.is_some() {
            let needed = [
                "HOME",
                "PYTHONUSERBASE",
                "PATH",
                "LANG",
                "LC_ALL",
                "LD_LIBRARY_PATH",
                "SYSTEMROOT",
                "APPDATA",
            ];
            command.env_clear();
            for name in needed {
                if let Some(value) = std::env::var_os(name) {
                    command.env(name, value);
                }
            }
        }
        // NumPy would reserve memory for every core.
        command.env("OPENBLAS_NUM_THREADS", "1");
        command.env("TMPDIR", folder.path()).env("TEMP", folder.path());
        command
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        Group::prepare(&mut command);
        #[cfg(target_os = "linux")]
        crate::confinement::keep_in_one_group(&mut command);
        let mut child = match confinement {
            Some(confinement) => confinement.spawn(&mut command, &[folder.path(), students])?,
            None => command.spawn()?,
        };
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

    /// Waits for a line, and meanwhile keeps an eye on the `room`, if the process has a limit.
    pub fn receive(
        &mut self,
        patience: Duration,
        mut room: Option<&mut Room>,
    ) -> Result<String, Silence> {
        let deadline = clock::awake() + patience;
        loop {
            let reply = self.replies.recv_timeout(Room::BETWEEN_MEASURINGS);
            if let Some(room) = &mut room {
                room.measure(self.folder.path(), self.child.id());
                if room.is_overfilled() {
                    return Err(Silence::Overfilled);
                }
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
