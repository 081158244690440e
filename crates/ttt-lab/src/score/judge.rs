//! Whether a file's answers pass a case.

use super::cases::Case;
use super::game::{Expect, Game};
use super::part::Part;
use crate::check::{Answers, Call, Dialect, Finding, Function, Rule, Value};

/// The first answer in a game that would not do.
#[derive(Clone)]
pub struct Miss {
    /// The calls and what went wrong, in a sentence.
    pub example: String,
    /// What happened, if there was no answer at all.
    pub crash: Option<String>,
    /// It breaks only a rule that is allowed.
    pub is_allowed: bool,
}

#[derive(Clone)]
pub struct Outcome {
    pub part: Part,
    pub miss: Option<Miss>,
}

pub struct Judge<'a> {
    pub allowed: &'a [Rule],
    pub dialect: Dialect,
    /// `look` has given more than one answer.
    pub shows_marks: bool,
    /// Their answers are constants of ours.
    pub unwritten: Vec<Function>,
}

impl Judge<'_> {
    pub fn outcome(&self, case: &Case, answers: &[Answers]) -> Outcome {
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
