//! A Python process that runs one student's file through `driver.py`.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use super::call::{Call, Value};
use super::rule::Rule;

const DRIVER: &str = include_str!("driver.py");
/// The driver watches each call itself. This is for code that stops even the driver from running.
const LONGEST_REPLY: Duration = Duration::from_secs(8);

/// Finds the real interpreter behind a name, once, since a version manager's shim is slow to start.
pub fn locate(chosen: Option<&Path>) -> Result<PathBuf, String> {
    let name = chosen.unwrap_or(Path::new(if cfg!(windows) { "python" } else { "python3" }));
    let ask =
        "import json, sys; assert sys.version_info >= (3, 9); print(json.dumps(sys.executable))";
    let cause = match Command::new(name).args(["-I", "-c", ask]).stdin(Stdio::null()).output() {
        Ok(output) => match serde_json::from_slice(&output.stdout) {
            Ok(executable) => return Ok(executable),
            Err(_) => "it is not a working Python 3.9 or later".into(),
        },
        Err(error) => error.to_string(),
    };
    Err(format!(
        "cannot run {}: {cause}. Install Python 3, or name one with --python.",
        name.display()
    ))
}

/// Where in the student's code something happened.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Place {
    pub line: Option<u32>,
    /// The file's name, if it is not the one being checked.
    pub helper: Option<String>,
}

/// Why a call gave no answer.
#[derive(Clone, Debug, Deserialize)]
pub struct Trouble {
    pub rule: Rule,
    #[serde(default)]
    pub text: String,
    #[serde(flatten)]
    pub place: Place,
    /// The process has ended.
    #[serde(default)]
    fatal: bool,
}

impl Trouble {
    pub fn new(rule: Rule, text: impl Into<String>) -> Self {
        Self { rule, text: text.into(), place: Place::default(), fatal: true }
    }
}

/// What the source shows without being run.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Survey {
    pub unwritten: Vec<String>,
    /// Each call of `print` or `input`: its line and its name.
    pub talk: Vec<(u32, String)>,
    trouble: Option<Trouble>,
}

#[derive(Deserialize)]
struct Reply {
    answers: String,
    trouble: Option<Trouble>,
    spoke: Option<Place>,
}

/// The answers to some calls. After trouble there are no more.
pub struct Answers {
    pub values: Vec<Value>,
    pub trouble: Option<Trouble>,
}

pub struct Student<'a> {
    python: &'a Path,
    file: PathBuf,
    process: Option<Process>,
    /// Where the code first wrote to standard output, if it has.
    pub spoke: Option<Place>,
}

impl<'a> Student<'a> {
    pub fn start(python: &'a Path, file: &Path) -> Result<(Self, Survey), Trouble> {
        let file = std::path::absolute(file)
            .map_err(|error| Trouble::new(Rule::Unreadable, error.to_string()))?;
        let (process, survey) = Process::start(python, &file)?;
        Ok((Self { python, file, process: Some(process), spoke: None }, survey))
    }

    /// Runs the file, and gives the names of the functions that it lacks.
    pub fn load(&mut self) -> Result<Vec<String>, Trouble> {
        let reply = self.exchange("!", Duration::ZERO)?;
        reply
            .trouble
            .map_or_else(|| Ok(reply.answers.split_whitespace().map(String::from).collect()), Err)
    }

    /// Makes the calls of each script in turn, each after loading the file anew if `fresh`.
    /// An error is trouble that cannot be pinned on a call.
    pub fn run(
        &mut self,
        scripts: &[Vec<Call>],
        fresh: bool,
        patience: Duration,
    ) -> Result<Vec<Answers>, Trouble> {
        let mut letters = String::new();
        for script in scripts {
            letters.extend(
                fresh.then_some('!').into_iter().chain(script.iter().map(|call| call.letter())),
            );
        }
        let mut reply = self.exchange(&letters, patience)?;
        let mut texts = reply.answers.split('\t').filter(|text| !text.is_empty());
        let answers = scripts.iter().map(|script| {
            let values: Vec<_> =
                texts.by_ref().take(script.len()).map(Value::from_python).collect();
            Answers { trouble: reply.trouble.take_if(|_| values.len() < script.len()), values }
        });
        Ok(answers.collect())
    }

    /// Ends the process. The next calls get a new one.
    pub fn stop(&mut self) {
        self.process = None;
    }

    fn exchange(&mut self, letters: &str, patience: Duration) -> Result<Reply, Trouble> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(self.python, &self.file)?.0,
        };
        // If the process has gone, reading its reply says so.
        let _ = process
            .requests
            .write_all(format!("{} {letters}\n", patience.as_secs_f32()).as_bytes());
        let reply: Reply = process.receive()?;
        self.process =
            Some(process).filter(|_| !reply.trouble.as_ref().is_some_and(|trouble| trouble.fatal));
        self.spoke = self.spoke.take().or(reply.spoke.clone());
        Ok(reply)
    }
}

struct Process {
    child: Child,
    requests: ChildStdin,
    replies: Receiver<String>,
    /// Its working folder, so that files it writes do not land among the student's.
    _folder: TempDir,
}

impl Process {
    fn start(python: &Path, file: &Path) -> Result<(Self, Survey), Trouble> {
        let cannot_start = |error| {
            Trouble::new(Rule::Unreadable, format!("Python could not be started on it: {error}"))
        };
        let entry = |call: Call| {
            (call.letter(), (call.function(), Vec::from_iter(call.argument().map(|a| a.text()))))
        };
        let table = serde_json::json!(Call::all().map(entry).collect::<Vec<_>>());
        let folder = TempDir::new().map_err(cannot_start)?;
        let mut child = Command::new(python)
            .args(["-E", "-B", "-c", DRIVER])
            .arg(file)
            .arg(table.to_string())
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(cannot_start)?;
        let (requests, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut process = Self { child, requests, replies, _folder: folder };
        let mut survey: Survey = process.receive()?;
        survey.trouble.take().map_or(Ok((process, survey)), Err)
    }

    fn receive<T: DeserializeOwned>(&mut self) -> Result<T, Trouble> {
        match self.replies.recv_timeout(LONGEST_REPLY).map(|line| serde_json::from_str(&line)) {
            Ok(Ok(reply)) => Ok(reply),
            Err(RecvTimeoutError::Timeout) => Err(Trouble::new(
                Rule::TooSlow,
                format!("no answer came for {} seconds", LONGEST_REPLY.as_secs()),
            )),
            Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => {
                Err(Trouble::new(Rule::Exit, "Python stopped without warning"))
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _already_ended = self.child.kill().and(self.child.wait());
    }
}
