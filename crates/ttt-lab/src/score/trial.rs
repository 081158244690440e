//! Runs every case on one reading of a file.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use ttt_engine::{Location, Player};

use super::cases::{Case, cases};
use super::game::{Expect, Game};
use super::part::Part;
use crate::check::{
    Answers, Call, Checker, Concern, Dialect, Finding, Function, Leniency, Program, Reading, Rule,
    Slip, Trouble, Value, awake,
};

/// Why a file has no score.
pub struct Unscored {
    pub reason: String,
    pub concern: Option<Concern>,
}

impl Unscored {
    pub fn of_concern(concern: Concern, detail: &str) -> Self {
        let what = match concern {
            Concern::Borrowed => "It borrows its answers.",
            Concern::Overfilled => "It fills its folder.",
            Concern::FullDisk => "The disk was full while it ran, which may not be its doing.",
            Concern::NoPython => "It could not be run.",
        };
        Self { reason: format!("{what} {detail}"), concern: Some(concern) }
    }
}

impl From<Trouble> for Unscored {
    fn from(trouble: Trouble) -> Self {
        let detail = Finding::from_trouble(&trouble).detail;
        match trouble.concern {
            Some(concern) => Self::of_concern(concern, &detail),
            None => Self { reason: format!("It cannot be loaded. {detail}"), concern: None },
        }
    }
}

/// How long the cases may take.
#[derive(Clone, Copy)]
pub struct Limits {
    pub one_call: Duration,
    /// By the clock of [`awake`].
    pub deadline: Duration,
}

/// The first answer in a game that would not do.
pub struct Miss {
    /// The calls and what went wrong, in a sentence.
    pub example: String,
    /// What happened, if there was no answer at all.
    pub crash: Option<String>,
    /// It breaks only a rule that is allowed.
    pub is_allowed: bool,
}

pub struct Outcome {
    pub part: Part,
    pub miss: Option<Miss>,
}

pub struct Trial {
    /// One for each case.
    pub outcomes: Vec<Outcome>,
    /// The words that may be slips of the pen.
    pub suspects: Vec<Slip>,
    pub has_printed: bool,
}

impl Trial {
    pub fn run(
        checker: &Checker,
        file: &Path,
        leniency: Leniency,
        limits: Limits,
    ) -> Result<Self, Unscored> {
        let (mut program, survey) = checker.start(file, Reading::Forgiving(leniency))?;
        let unwritten = [program.load()?, survey.unwritten].concat();
        let mut runner = Runner { program, limits, dead_ends: Vec::new() };
        let cases = cases(runner.first_mark()?);
        let mut dialect = Dialect::default();
        let mut looks = HashSet::new();
        let mut answers_by_case = Vec::new();
        for case in &cases {
            let mut answers_by_game = Vec::new();
            for game in &case.games {
                let answers = runner.answers(&game.calls)?;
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
        let marker = Marker { allowed: &checker.allowed, dialect, shows_marks, unwritten };
        let answered = cases.iter().zip(&answers_by_case);
        Ok(Self {
            outcomes: answered.map(|(case, answers)| marker.outcome(case, answers)).collect(),
            suspects: survey.slips,
            has_printed: runner.program.spoke.is_some(),
        })
    }

    /// Each case counts as passed if it is in either.
    pub fn or(mut self, other: Self) -> Self {
        for (own, others) in self.outcomes.iter_mut().zip(other.outcomes) {
            // What is hidden from `move` is no excuse for a move after the end, nor its cause.
            if own.miss.is_some() && (own.part != Part::GameOver || others.miss.is_none()) {
                *own = others;
            }
        }
        self.has_printed |= other.has_printed;
        self
    }

    pub fn passes(&self) -> impl Iterator<Item = Part> {
        self.outcomes.iter().filter(|outcome| outcome.miss.is_none()).map(|outcome| outcome.part)
    }
}

struct Runner<'a> {
    program: Program<'a>,
    limits: Limits,
    /// Calls that ended the process. Any game that begins with them would take as long to do the same.
    dead_ends: Vec<(Vec<Call>, Answers)>,
}

impl Runner<'_> {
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
        if awake() > self.limits.deadline {
            return Err(Unscored { reason: "It is too slow to be scored.".into(), concern: None });
        }
        let answers = match self.program.run_alone(calls, self.limits.one_call) {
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

struct Marker<'a> {
    allowed: &'a [Rule],
    dialect: Dialect,
    /// `look` has given more than one answer.
    shows_marks: bool,
    /// Their answers are constants of ours.
    unwritten: Vec<Function>,
}

impl Marker<'_> {
    fn outcome(&self, case: &Case, answers: &[Answers]) -> Outcome {
        let games = case.games.iter().zip(answers);
        let misses: Option<Vec<_>> =
            games.map(|(game, answers)| self.miss(case.part, game, answers)).collect();
        Outcome { part: case.part, miss: misses.map(|mut every_game| every_game.remove(0)) }
    }

    fn miss(&self, part: Part, game: &Game, answers: &Answers) -> Option<Miss> {
        for (index, (&call, expect)) in game.calls.iter().zip(&game.expectations).enumerate() {
            let example = |what: &str| example(&game.calls[..index], call, what);
            let Some(answer) = answers.values.get(index) else {
                let trouble = answers.trouble.as_ref();
                let crash = trouble.map(|it| Finding::from_trouble(it).detail).unwrap_or_default();
                let example = example(&format!("gave no answer. {crash}"));
                let is_allowed = self.allowed.contains(&part.main_rule());
                return Some(Miss { example, crash: Some(crash), is_allowed });
            };
            let first_time =
                game.calls.iter().position(|&earlier| earlier == call).unwrap_or(index);
            let first_answer = &answers.values[first_time];
            if !expect.is_met_by(answer, first_answer) && !self.is_allowed_word(call, answer) {
                let right = expect.in_words(first_answer);
                let example = if self.unwritten.contains(&call.function()) {
                    format!("{} is not written yet.", call.function().name())
                } else {
                    example(&format!("should return {right}, but it returned {answer}."))
                };
                return Some(Miss {
                    example,
                    crash: None,
                    is_allowed: self.allows(part, call, expect),
                });
            }
        }
        None
    }

    /// What `move` has done shows on the board, so its words mean as much as those of `look`.
    fn is_allowed_word(&self, call: Call, answer: &Value) -> bool {
        let telling = match call.function() {
            Function::Move => Function::Look,
            other => other,
        };
        self.allowed.contains(&Rule::Values)
            && !call.can_return(answer)
            && !self.dialect.is_meaningless(telling)
            && (telling == call.function() || self.shows_marks)
    }

    fn allows(&self, part: Part, call: Call, expect: &Expect) -> bool {
        let also_broken = match call {
            _ if part == Part::Taken && matches!(expect, Expect::AsAtFirst) => Rule::RefusedMove,
            Call::Look(_) => Rule::Look,
            Call::CurrentPlayer => Rule::Turn,
            _ => part.main_rule(),
        };
        self.allowed.contains(&part.main_rule()) || self.allowed.contains(&also_broken)
    }
}

/// The questions on the way are left out, since they should change nothing.
fn example(earlier: &[Call], call: Call, what: &str) -> String {
    let changes = earlier.iter().filter(|call| matches!(call, Call::Initialize | Call::Move(_)));
    let changes: Vec<_> = changes.map(Call::to_string).collect();
    if changes.is_empty() {
        return format!("{call} {what}");
    }
    format!("After {}: {call} {what}", changes.join(", "))
}
