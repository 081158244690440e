//! A student's file, running in Python under `driver.py`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ttt_engine::{Line, Location};

use super::call::{Call, Function};
use super::process::{Process, Silence};
use super::python::Python;
use super::rule::Rule;
use super::survey::{Slip, Survey};
use super::trouble::{Concern, Place, Trouble};
use super::value::Value;
use crate::confinement::Room;
use crate::handout;

const SURVEY: &str = include_str!("survey.py");
const SHAPE: &str = include_str!("shape.py");
const MEND: &str = include_str!("mend.py");
const STAND_INS: &str = include_str!("stand_ins.py");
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

/// How a file is run.
#[derive(Clone)]
pub enum Reading {
    AsWritten,
    /// With a constant for each unwritten function, and no sleeping.
    Forgiving(Leniency),
}

#[derive(Clone, Default, Serialize)]
pub struct Leniency {
    pub mended: Vec<Slip>,
    /// When the student's own code asks `check_status`, it hears that the game goes on.
    pub hides_status: bool,
    /// We pass the turn after each accepted move.
    pub passes_turn: bool,
    /// For a file that is known to loop, since waiting for each loop would take long.
    pub counts_steps: bool,
}

pub struct Program<'a> {
    python: &'a Python,
    file: PathBuf,
    reading: Reading,
    process: Option<Process>,
    /// Only confined code has a limit.
    room: Option<Room>,
    /// Where the code first wrote to standard output, if it has.
    pub spoke: Option<Place>,
    /// The first, in all the trouble that it has had.
    pub concern: Option<Concern>,
}

impl<'a> Program<'a> {
    pub fn start(
        python: &'a Python,
        file: &Path,
        reading: Reading,
    ) -> Result<(Self, Survey), Trouble> {
        let file = std::path::absolute(file)
            .map_err(|error| Trouble::new(Rule::Unreadable, error.to_string()))?;
        let room = python.confinement.as_ref().map(|_| Room::new(folder_of(&file)));
        let mut program =
            Self { python, file, reading, process: None, room, spoke: None, concern: None };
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

    /// Holds from the next load on, for a file that was started forgivingly.
    pub fn forgive(&mut self, leniency: Leniency) {
        if let Some(process) = &mut self.process {
            process.send(&format!("{}\n", serde_json::json!(leniency)));
        }
        self.reading = Reading::Forgiving(leniency);
    }

    /// Ends the process. The next calls get a new one.
    pub fn stop(&mut self) {
        self.process = None;
    }

    fn exchange(&mut self, letters: &str, patience: Duration) -> Result<Reply, Trouble> {
        let outcome = self.ask(&format!("{} {letters}\n", patience.as_secs_f32()));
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

    fn ask(&mut self, request: &str) -> Result<Reply, Trouble> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.launch()?.0,
        };
        process.send(request);
        let reply = self.receive(&mut process)?;
        self.process = Some(process);
        Ok(reply)
    }

    fn launch(&mut self) -> Result<(Process, Survey), Trouble> {
        if self.room.as_ref().is_some_and(Room::is_overfilled) {
            return Err(trouble_of(Silence::Overfilled));
        }
        let mut command = Command::new(&self.python.executable);
        command.args(["-E", "-B", "-c", DRIVER]).arg(&self.file);
        let confinement = self.python.confinement.as_ref();
        let started = Process::start(command, confinement, folder_of(&self.file));
        let mut process = started.map_err(|error| {
            let text = format!("Python could not be started on it: {error}");
            Trouble::new(Rule::Unreadable, text).of_concern(Concern::NoPython)
        })?;
        process.send(&briefing(&self.reading));
        let opening: Opening = self.receive(&mut process)?;
        match opening.trouble {
            Some(trouble) => Err(trouble),
            None => Ok((process, opening.survey)),
        }
    }

    fn receive<T: DeserializeOwned>(&mut self, process: &mut Process) -> Result<T, Trouble> {
        let line = process.receive(LONGEST_REPLY, self.room.as_mut()).map_err(trouble_of)?;
        serde_json::from_str(&line).map_err(|_| trouble_of(Silence::Ended))
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// The first line that the driver reads.
fn briefing(reading: &Reading) -> String {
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
    let leniency = match reading {
        Reading::AsWritten => None,
        Reading::Forgiving(leniency) => Some(leniency),
    };
    let briefing = serde_json::json!({
        "calls": calls,
        "spellings": spellings,
        "start_of_answers": handout::start_of_answers(),
        "leniency": leniency,
        "tools": {"survey": SURVEY, "shape": SHAPE, "mend": MEND, "stand_ins": STAND_INS},
    });
    format!("{briefing}\n")
}

fn trouble_of(silence: Silence) -> Trouble {
    match silence {
        Silence::Ended => Trouble::new(Rule::Exit, "Python stopped without warning"),
        Silence::TooLong => {
            let text = format!("no answer came for {} seconds", LONGEST_REPLY.as_secs());
            Trouble::new(Rule::TooSlow, text)
        }
        Silence::Overfilled => {
            let text = format!("it wrote more than {}, and was stopped", Room::limits());
            Trouble::new(Rule::Exception, text).of_concern(Concern::Overfilled)
        }
    }
}
