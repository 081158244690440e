//! One process of the judge in `lab/judge`, which judges one file after another.
//! The judge runs each student's code in a further process, the driver (`lab/driver`).

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde::de::DeserializeOwned;
use serde_json::json;

use super::report::Report;
use crate::sandbox::ProcessGroup;

/// Python code that reads the judge's source from the first line of input, and runs it. The source is too long for
/// Windows's command line. `del` takes the working folder off `sys.path`, so that no file there replaces a module.
const BOOTSTRAP: &str = "import sys; sys.version_info < (3, 9) and sys.exit(); del sys.path[0]; \
                         import json; exec(json.loads(input()))";

pub struct Judge {
    child: Child,
    group: ProcessGroup,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl Judge {
    /// Starts the judge's `source` with the `arguments` of `service.py`, and returns Python's version too.
    pub fn start(
        python: &Path,
        source: &str,
        arguments: &[OsString],
    ) -> io::Result<(Self, String)> {
        let mut command = Command::new(python);
        // `-E` ignores `PYTHONPATH` and the like. The driver does not get them either, so both find the same libraries.
        command.args(["-E", "-B", "-X", "utf8", "-c", BOOTSTRAP]).args(arguments);
        // Stderr is not inherited, since Python does not start on Windows with a stream that it cannot use.
        ProcessGroup::prepare(
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let mut child = command.spawn()?;
        let requests = child.stdin.take().expect("it is piped");
        let replies = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut judge = Self { group: ProcessGroup::of(&child)?, child, requests, replies };
        // The judge replies to its source with Python's version. On too old a Python, `BOOTSTRAP` exits instead.
        let version = judge.ask(&json!(source));
        Ok((judge, version.or(Err(io::Error::other("it is not a working Python 3.9 or later")))?))
    }

    /// Judges a file. Returns `None` if the judge has died, and an error if the driver did not start.
    pub fn judge(&mut self, file: &Path, is_scored: bool) -> Option<io::Result<Report>> {
        // The path is sent as bytes, since it may not be valid Unicode.
        let path = file.as_os_str().as_encoded_bytes();
        let reply: Result<Report, Box<str>> =
            self.ask(&json!({ "path": path, "is_scored": is_scored })).ok()?;
        Some(reply.map_err(|cause| io::Error::other(cause.into_string())))
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &serde_json::Value) -> io::Result<T> {
        self.requests.write_all(format!("{request}\n").as_bytes())?;
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Judge {
    fn drop(&mut self) {
        self.group.end();
        // An error only means that the judge has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
