//! A Python process that runs one student's file through `driver.py`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use ttt_engine::{Line, Location};

use super::call::{Call, Value};
use super::process::Process;
use super::rule::Rule;
use super::survey::Survey;
use crate::confinement::Confinement;

const SURVEY: &str = include_str!("survey.py");
const DRIVER: &str = include_str!("driver.py");
/// The driver watches each call itself. This is for code that stops even the driver from running.
const LONGEST_REPLY: Duration = Duration::from_secs(8);

#[derive(Deserialize)]
pub struct Python {
    executable: PathBuf,
    /// Where it and its libraries are.
    pub folders: Vec<PathBuf>,
    #[serde(skip)]
    pub confinement: Option<Confinement>,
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
    let question = "import json, sys; assert sys.version_info >= (3, 9); \
        folders = [sys.executable, sys.prefix, sys.base_prefix, *sys.path]; \
        print(json.dumps({'executable': sys.executable, 'folders': folders}))";
    let cause = match Command::new(name).args(["-I", "-c", question]).stdin(Stdio::null()).output()
    {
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

#[derive(Deserialize)]
struct Opening {
    #[serde(flatten)]
    survey: Survey,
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
    python: &'a Python,
    file: PathBuf,
    process: Option<Process>,
    /// Where the code first wrote to standard output, if it has.
    pub spoke: Option<Place>,
}

impl<'a> Student<'a> {
    pub fn start(python: &'a Python, file: &Path) -> Result<(Self, Survey), Trouble> {
        let file = std::path::absolute(file)
            .map_err(|error| Trouble::new(Rule::Unreadable, error.to_string()))?;
        let (process, survey) = launch(python, &file)?;
        Ok((Self { python, file, process: Some(process), spoke: None }, survey))
    }

    /// Runs the file, and gives the names of the functions that it lacks.
    pub fn load(&mut self) -> Result<Vec<String>, Trouble> {
        let reply = self.exchange("!", Duration::ZERO)?;
        reply.trouble.map_or_else(
            || Ok(reply.answers.trim_matches('\'').split_whitespace().map(String::from).collect()),
            Err,
        )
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
        let mut texts = reply.answers.split_terminator('\t');
        let answers = scripts.iter().map(|script| {
            if fresh {
                texts.next();
            }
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
            None => launch(self.python, &self.file)?.0,
        };
        process.send(&format!("{} {letters}\n", patience.as_secs_f32()));
        let reply: Reply = receive(&mut process)?;
        self.process =
            Some(process).filter(|_| !reply.trouble.as_ref().is_some_and(|trouble| trouble.fatal));
        self.spoke = self.spoke.take().or(reply.spoke.clone());
        Ok(reply)
    }
}

fn launch(python: &Python, file: &Path) -> Result<(Process, Survey), Trouble> {
    let entry = |call: Call| {
        (call.letter(), (call.function(), Vec::from_iter(call.argument().map(|a| a.text()))))
    };
    let spellings = [
        &["X", "O", "Playing", "Draw"][..],
        &Location::ALL.map(Location::name),
        &Line::ALL.map(Line::name),
    ];
    let table = serde_json::json!([Call::all().map(entry).collect::<Vec<_>>(), spellings.concat()]);
    let mut command = Command::new(&python.executable);
    command.args(["-E", "-B", "-c", DRIVER]).arg(file).args([&table.to_string(), SURVEY]);
    let started =
        Process::start(command, python.confinement.as_ref(), file.parent().unwrap_or(file));
    let mut process = started.map_err(|error| {
        Trouble::new(Rule::Unreadable, format!("Python could not be started on it: {error}"))
    })?;
    let Opening { survey, trouble } = receive(&mut process)?;
    trouble.map_or(Ok((process, survey)), Err)
}

fn receive<T: DeserializeOwned>(process: &mut Process) -> Result<T, Trouble> {
    match process.receive(LONGEST_REPLY).map(|line| serde_json::from_str(&line)) {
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
