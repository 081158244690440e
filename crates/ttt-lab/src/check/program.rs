//! A student's file, running in Python under `driver.py`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use ttt_engine::{Line, Location};

use super::call::{Call, Function};
use super::process::Process;
use super::python::Python;
use super::rule::Rule;
use super::survey::Survey;
use super::trouble::{Place, Trouble};
use super::value::Value;

const SURVEY: &str = include_str!("survey.py");
const DRIVER: &str = include_str!("driver.py");
/// Among the calls' letters, this loads the file anew.
const LOAD: char = '!';
/// The driver watches each call itself. This is for code that stops even the driver from running.
const LONGEST_REPLY: Duration = Duration::from_secs(8);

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

/// What a script finds when it begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    FreshlyLoaded,
    AsLastLeft,
}

pub struct Program<'a> {
    python: &'a Python,
    file: PathBuf,
    process: Option<Process>,
    /// Where the code first wrote to standard output, if it has.
    pub spoke: Option<Place>,
}

impl<'a> Program<'a> {
    pub fn start(python: &'a Python, file: &Path) -> Result<(Self, Survey), Trouble> {
        let file = std::path::absolute(file)
            .map_err(|error| Trouble::new(Rule::Unreadable, error.to_string()))?;
        let mut program = Self { python, file, process: None, spoke: None };
        let (process, survey) = program.launch()?;
        program.process = Some(process);
        Ok((program, survey))
    }

    /// Runs the file, and gives the functions that it lacks.
    pub fn load(&mut self) -> Result<Vec<Function>, Trouble> {
        let reply = self.exchange(&LOAD.to_string(), Duration::ZERO)?;
        if let Some(trouble) = reply.trouble {
            return Err(trouble);
        }
        let names: Vec<_> = reply.answers.trim_matches('\'').split_whitespace().collect();
        Ok(Function::ALL.into_iter().filter(|function| names.contains(&function.name())).collect())
    }

    /// Makes the calls of each script in turn. An error is trouble that cannot be pinned on a call.
    pub fn run(
        &mut self,
        scripts: &[Vec<Call>],
        start: Start,
        patience: Duration,
    ) -> Result<Vec<Answers>, Trouble> {
        let mut letters = String::new();
        for script in scripts {
            if start == Start::FreshlyLoaded {
                letters.push(LOAD);
            }
            letters.extend(script.iter().map(|call| call.letter()));
        }
        let mut reply = self.exchange(&letters, patience)?;
        let mut texts = reply.answers.split_terminator('\t');
        let mut answers = Vec::new();
        for script in scripts {
            if start == Start::FreshlyLoaded {
                let _answer_to_loading = texts.next();
            }
            let values: Vec<_> =
                texts.by_ref().take(script.len()).map(Value::from_python).collect();
            let trouble = if values.len() < script.len() { reply.trouble.take() } else { None };
            answers.push(Answers { values, trouble });
        }
        Ok(answers)
    }

    /// Makes some calls on a freshly loaded file.
    pub fn run_alone(&mut self, calls: &[Call], patience: Duration) -> Result<Answers, Trouble> {
        let mut answers = self.run(&[calls.to_vec()], Start::FreshlyLoaded, patience)?;
        Ok(answers.remove(0))
    }

    /// Ends the process. The next calls get a new one.
    pub fn stop(&mut self) {
        self.process = None;
    }

    fn exchange(&mut self, letters: &str, patience: Duration) -> Result<Reply, Trouble> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.launch()?.0,
        };
        process.send(&format!("{} {letters}\n", patience.as_secs_f32()));
        let reply: Reply = receive(&mut process)?;
        let has_ended = reply.trouble.as_ref().is_some_and(|trouble| trouble.fatal);
        if !has_ended {
            self.process = Some(process);
        }
        if self.spoke.is_none() {
            self.spoke.clone_from(&reply.spoke);
        }
        Ok(reply)
    }

    fn launch(&self) -> Result<(Process, Survey), Trouble> {
        let mut command = Command::new(&self.python.executable);
        command.args(["-E", "-B", "-c", DRIVER]).arg(&self.file).args([&interface(), SURVEY]);
        let folder = self.file.parent().unwrap_or(&self.file);
        let started = Process::start(command, self.python.confinement.as_ref(), folder);
        let mut process = started.map_err(|error| {
            Trouble::new(Rule::Unreadable, format!("Python could not be started on it: {error}"))
        })?;
        let opening: Opening = receive(&mut process)?;
        match opening.trouble {
            Some(trouble) => Err(trouble),
            None => Ok((process, opening.survey)),
        }
    }
}

/// For the driver, in JSON: each letter with its function and arguments, and the lab's strings.
fn interface() -> String {
    let mut calls = Vec::new();
    for call in Call::all() {
        let arguments = match call.argument() {
            Some(argument) => vec![argument.text()],
            None => Vec::new(),
        };
        calls.push((call.letter(), (call.function(), arguments)));
    }
    let mut spellings = vec!["X", "O", "Playing", "Draw"];
    spellings.extend(Location::ALL.map(Location::name));
    spellings.extend(Line::ALL.map(Line::name));
    serde_json::json!([calls, spellings]).to_string()
}

fn receive<T: DeserializeOwned>(process: &mut Process) -> Result<T, Trouble> {
    let stopped = || Trouble::new(Rule::Exit, "Python stopped without warning");
    match process.receive(LONGEST_REPLY) {
        Ok(line) => serde_json::from_str(&line).map_err(|_| stopped()),
        Err(RecvTimeoutError::Disconnected) => Err(stopped()),
        Err(RecvTimeoutError::Timeout) => Err(Trouble::new(
            Rule::TooSlow,
            format!("no answer came for {} seconds", LONGEST_REPLY.as_secs()),
        )),
    }
}
