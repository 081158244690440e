//! Runs every case on one reading of a file.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use ttt_engine::{Location, Player};

use super::cases::cases;
use super::game::{Expect, Game};
use super::judge::{Judge, Outcome};
use super::part::Part;
use super::unscored::Unscored;
use crate::check::{
    Answers, Call, Checker, Dialect, Function, Leniency, PATIENCE, Program, Reading, Report, Rule,
    SHORT_PATIENCE, Slip, Survey, Value, awake,
};

// docs/checker.md states this.
const TIME_FOR_THE_CASES: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Trial {
    /// One for each case.
    pub outcomes: Vec<Outcome>,
    pub has_printed: bool,
}

impl Trial {
    /// If `other` passes a case that has failed here, takes its outcome for each such case.
    /// Tells whether it did.
    pub fn gain_from(&mut self, other: Self) -> bool {
        let pairs = self.outcomes.iter_mut().zip(other.outcomes);
        let failed: Vec<_> = pairs.filter(|(own, _)| own.miss.is_some()).collect();
        if failed.iter().all(|(_, others)| others.miss.is_some()) {
            return false;
        }
        for (own, others) in failed {
            *own = others;
        }
        true
    }

    pub fn passes(&self) -> impl Iterator<Item = Part> {
        self.outcomes.iter().filter(|outcome| outcome.miss.is_none()).map(|outcome| outcome.part)
    }
}

/// Tries one file, in as many readings as it takes.
pub struct Runner<'a> {
    program: Program<'a>,
    allowed: &'a [Rule],
    survey: Survey,
    /// The check has waited in full for one endless loop, and the cases may meet it many times.
    is_known_to_loop: bool,
    /// By the clock of [`awake`].
    deadline: Duration,
    /// Calls that ended the process. Any game that begins with them would take as long to do the same.
    dead_ends: Vec<(Vec<Call>, Answers)>,
}

impl<'a> Runner<'a> {
    pub fn start(checker: &'a Checker, file: &Path, report: &Report) -> Result<Self, Unscored> {
        let (program, survey) = checker.start(file, Reading::Forgiving(Leniency::default()))?;
        Ok(Self {
            program,
            allowed: &checker.allowed,
            survey,
            is_known_to_loop: report.faults().any(|rule| rule == Rule::EndlessLoop),
            deadline: awake() + TIME_FOR_THE_CASES,
            dead_ends: Vec::new(),
        })
    }

    /// What may be slips of the pen.
    pub fn suspects(&self) -> Vec<Slip> {
        self.survey.slips.clone()
    }

    pub fn trial(&mut self, leniency: Leniency) -> Result<Trial, Unscored> {
        self.dead_ends.clear();
        self.program.forgive(Leniency { counts_steps: self.is_known_to_loop, ..leniency });
        let unwritten = [self.program.load()?, self.survey.unwritten.clone()].concat();
        let cases = cases(self.first_mark()?);
        let mut dialect = Dialect::default();
        let mut looks = HashSet::new();
        let mut answers_by_case = Vec::new();
        for case in &cases {
            let mut answers_by_game = Vec::new();
            for game in &case.games {
                let answers = self.answers(&game.calls)?;
                dialect.learn(&game.calls, &answers.values);
                for (call, answer) in game.calls.iter().zip(&answers.values) {
                    if call.function() == Function::Look {
                        looks.insert(answer.to_string());
                    }
                }
                answers_by_game.push(answers);
            }
            answers_by_case.push(answers_by_game);
        }
        let shows_marks = looks.len() > 1;
        let judge = Judge { allowed: self.allowed, dialect, shows_marks, unwritten };
        let answered = cases.iter().zip(&answers_by_case);
        Ok(Trial {
            outcomes: answered.map(|(case, answers)| judge.outcome(case, answers)).collect(),
            has_printed: self.program.spoke.is_some(),
        })
    }

    fn first_mark(&mut self) -> Result<Player, Unscored> {
        let square = [Location::Center];
        let game = Game::begin().play(&square, Expect::Anything).look(&square, Expect::Mark);
        match self.answers(&game.calls)?.values[..] {
            [_, _, Value::Player(mark)] => Ok(mark),
            _ => Ok(Player::X),
        }
    }

    fn answers(&mut self, calls: &[Call]) -> Result<Answers, Unscored> {
        if let Some((_, answers)) = self.dead_ends.iter().find(|(end, _)| calls.starts_with(end)) {
            return Ok(answers.clone());
        }
        if awake() > self.deadline {
            return Err(Unscored { reason: "It is too slow to be scored.".into(), concern: None });
        }
        let patience = if self.is_known_to_loop { SHORT_PATIENCE } else { PATIENCE };
        let answers = match self.program.run_alone(calls, patience) {
            Ok(answers) => answers,
            Err(trouble) => {
                return unless_of_concern(Answers { values: Vec::new(), trouble: Some(trouble) });
            }
        };
        if answers.trouble.as_ref().is_some_and(|trouble| trouble.fatal) {
            self.dead_ends.push((calls[..=answers.values.len()].into(), answers.clone()));
        }
        unless_of_concern(answers)
    }
}

fn unless_of_concern(answers: Answers) -> Result<Answers, Unscored> {
    match &answers.trouble {
        Some(trouble) if trouble.concern.is_some() => Err(trouble.clone().into()),
        _ => Ok(answers),
    }
}
