//! A list of calls, with what is asked of each answer.

use ttt_engine::Location;

use crate::check::{Argument, Call, Value};

/// Most ask for less than the right answer, so that a fault in one part is not paid for in another.
#[derive(Clone, Debug)]
pub enum Expect {
    Anything,
    Exactly(Value),
    Mark,
    NoMark,
    Refusal,
    NoRefusal,
    NoAcceptance,
    NoWin,
    NoDraw,
    /// A player, and not the one whom this call first gave.
    OtherPlayer,
    /// What this call first gave.
    AsAtFirst,
}

impl Expect {
    pub fn is_met_by(&self, answer: &Value, first_answer: &Value) -> bool {
        let is_player = |value: &Value| matches!(value, Value::Player(_));
        // As in Python, where 0 == False and 1 == True.
        let is_false = *answer == Value::Bool(false) || *answer == Value::Other("0".into());
        let is_true = *answer == Value::Bool(true) || *answer == Value::Other("1".into());
        match self {
            Self::Anything => true,
            Self::Exactly(right) => answer == right,
            Self::Mark => is_player(answer),
            Self::NoMark => !is_player(answer),
            Self::Refusal => is_false,
            Self::NoRefusal => !is_false,
            Self::NoAcceptance => !is_true,
            // Also with no winner, as where three empty squares are taken for a line.
            Self::NoWin => !answer.to_string().contains("'Win_"),
            Self::NoDraw => *answer != Value::Draw,
            Self::OtherPlayer => {
                is_player(answer) && is_player(first_answer) && answer != first_answer
            }
            Self::AsAtFirst => answer == first_answer,
        }
    }

    /// To follow "should return".
    pub fn in_words(&self, first_answer: &Value) -> String {
        match self {
            Self::Anything => "anything".into(),
            Self::Exactly(right) => right.to_string(),
            Self::Mark => "'X' or 'O'".into(),
            Self::NoMark => "None".into(),
            Self::Refusal | Self::NoAcceptance => "False".into(),
            Self::NoRefusal => "True".into(),
            Self::NoWin | Self::NoDraw => Value::Playing.to_string(),
            Self::OtherPlayer => "the other player".into(),
            Self::AsAtFirst => format!("{first_answer}, as it did before"),
        }
    }
}

#[derive(Clone, Default)]
pub struct Game {
    pub calls: Vec<Call>,
    /// One for each call.
    pub expectations: Vec<Expect>,
}

impl Game {
    pub fn begin() -> Self {
        Self::default().begin_again()
    }

    pub fn begin_again(self) -> Self {
        self.then(Call::Initialize, Expect::Anything)
    }

    pub fn play(self, squares: &[Location], expect: Expect) -> Self {
        self.on_each(squares, Call::Move, expect)
    }

    pub fn look(self, squares: &[Location], expect: Expect) -> Self {
        self.on_each(squares, Call::Look, expect)
    }

    pub fn ask_player(self, expect: Expect) -> Self {
        self.then(Call::CurrentPlayer, expect)
    }

    pub fn ask_status(self, expect: Expect) -> Self {
        self.then(Call::CheckStatus, expect)
    }

    fn on_each(mut self, squares: &[Location], call: fn(Argument) -> Call, expect: Expect) -> Self {
        for &square in squares {
            self = self.then(call(Argument::Square(square)), expect.clone());
        }
        self
    }

    fn then(mut self, call: Call, expect: Expect) -> Self {
        self.calls.push(call);
        self.expectations.push(expect);
        self
    }
}
