//! A student's file, running in Python under `driver.py`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::call::{Call, Function};
use super::finding::Finding;
use super::python::Python;
use super::rule::Rule;
use super::session::{self, Session};
use super::survey::Survey;
use super::trouble::{Concern, Place, Trouble};
use super::value::Value;
use crate::confinement::Room;
use crate::python_source;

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
#[derive(Clone)]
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
    session: Option<Session>,
    room: Room,
    /// Where the code first wrote to standard output, if it has.
    pub spoke: Option<Place>,
    /// The first, in all the trouble that it has had.
    pub concern: Option<Concern>,
}

impl<'a> Program<'a> {
    pub fn start(python: &'a Python, file: &Path) -> Result<(Self, Survey), Trouble> {
        let file = std::path::absolute(file)
            .map_err(|error| Trouble::new(Rule::Unreadable, error.to_string()))?;
        let room = python.room_for(&file);
        let mut program = Self { python, file, session: None, room, spoke: None, concern: None };
        let (session, survey) = program.launch()?;
        program.session = Some(session);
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

    /// A sentence from `causes.py`, if it knows the mistake.
    pub fn likely_cause(&mut self, finding: &Finding) -> Option<String> {
        self.ask(&finding.symptom().to_string()).ok()?
    }

    /// Ends the process. The next calls get a new one.
    pub fn stop(&mut self) {
        self.session = None;
    }

    fn exchange(&mut self, letters: &str, patience: Duration) -> Result<Reply, Trouble> {
        let outcome = self.ask::<Reply>(&format!("{} {letters}", patience.as_secs_f32()));
        let trouble = match &outcome {
            Ok(reply) => reply.trouble.as_ref(),
            Err(trouble) => Some(trouble),
        };
        if let Some(trouble) = trouble {
            self.concern = self.concern.or(trouble.concern);
            if trouble.fatal {
                self.stop();
            }
        }
        let reply = outcome?;
        if self.spoke.is_none() {
            self.spoke.clone_from(&reply.spoke);
        }
        Ok(reply)
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &str) -> Result<T, Trouble> {
        let mut session = match self.session.take() {
            Some(session) => session,
            None => self.launch()?.0,
        };
        session.send(request);
        let reply = session.receive(LONGEST_REPLY, &mut self.room)?;
        self.session = Some(session);
        Ok(reply)
    }

    fn launch(&mut self) -> Result<(Session, Survey), Trouble> {
        if self.room.is_overfilled() {
            return Err(session::overfilled());
        }
        let mut session =
            Session::start(self.python, &python_source::driver(), &self.file, briefing())?;
        let opening: Opening = session.receive(LONGEST_REPLY, &mut self.room)?;
        match opening.trouble {
            Some(trouble) => Err(trouble),
            None => Ok((session, opening.survey)),
        }
    }
}

fn briefing() -> serde_json::Value {
    let mut calls = Vec::new();
    for call in Call::all() {
        let arguments = match call.argument() {
            Some(argument) => vec![argument.text()],
            None => Vec::new(),
        };
        calls.push((call.letter(), (call.function(), arguments)));
    }
    serde_json::json!({ "calls": calls })
}
