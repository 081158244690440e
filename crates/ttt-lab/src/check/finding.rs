//! One broken rule, worded for the student.

use serde::Serialize;
use ttt_engine::Board;

use super::call::{Call, Function};
use super::mismatch::Mismatch;
use super::rule::Rule;
use super::trouble::{Place, Trouble};

#[derive(Debug, Serialize)]
pub struct Finding {
    pub rule: Rule,
    /// The rule in words.
    pub message: &'static str,
    /// What happened instead.
    pub detail: String,
    /// In the file that was checked.
    line: Option<u32>,
    /// Python that shows the fault, if it takes any calls.
    pub calls: Vec<String>,
    expected: Vec<String>,
    got: Option<String>,
    #[serde(skip)]
    pub board: Option<Board>,
}

impl Finding {
    fn new(rule: Rule, detail: String) -> Self {
        Self {
            rule,
            message: rule.statement(),
            detail,
            line: None,
            calls: Vec::new(),
            expected: Vec::new(),
            got: None,
            board: None,
        }
    }

    /// `what` is a phrase, or Python's own message.
    pub fn at(rule: Rule, place: &Place, what: &str) -> Self {
        let detail = match (place.line, &place.helper) {
            (Some(line), Some(helper)) => format!("Line {line} of {helper}: {what}"),
            (Some(line), None) => format!("Line {line}: {what}"),
            (None, _) => format!("What happened: {what}"),
        };
        Self { line: place.line.filter(|_| place.helper.is_none()), ..Self::new(rule, detail) }
    }

    pub fn from_trouble(trouble: &Trouble) -> Self {
        let what = match trouble.rule {
            Rule::EndlessLoop => "it kept running here, and was stopped",
            Rule::Flood => "it kept printing here, and was stopped",
            Rule::PrintOrInput => "it waited for something to be typed",
            Rule::Exit if trouble.place.line.is_some() => "it ended the program, as exit() does",
            _ => &trouble.text,
        };
        Self::at(trouble.rule, &trouble.place, what)
    }

    pub fn from_talk(talk: &[(u32, String)]) -> Option<Self> {
        let &(first, _) = talk.first()?;
        let mut places: Vec<_> =
            talk.iter().take(8).map(|(line, name)| format!("{name} on line {line}")).collect();
        if talk.len() > places.len() {
            places.push(format!("{} more", talk.len() - places.len()));
        }
        Some(Self {
            line: Some(first),
            ..Self::new(Rule::PrintOrInput, format!("Found {}.", places.join(", ")))
        })
    }

    pub fn from_functions(missing: &[Function], unwritten: &[Function]) -> Option<Self> {
        let mut sentences = Vec::new();
        for (state, functions) in [("Missing or misspelt", missing), ("Still unwritten", unwritten)]
        {
            let names: Vec<_> = functions.iter().map(|function| function.name()).collect();
            if !names.is_empty() {
                sentences.push(format!("{state}: {}.", names.join(", ")));
            }
        }
        if sentences.is_empty() {
            return None;
        }
        Some(Self::new(Rule::Functions, sentences.join(" ")))
    }

    pub fn from_example(example: &Mismatch) -> Self {
        let rule = example.cause();
        let expected: Vec<_> = example.expected.iter().map(ToString::to_string).collect();
        let finding = match &example.got {
            Ok(got) => {
                let detail = format!(
                    "The last call should return {}, but it returned {got}.",
                    expected.join(" or ")
                );
                Self { got: Some(got.to_string()), ..Self::new(rule, detail) }
            }
            Err(trouble) => Self { rule, message: rule.statement(), ..Self::from_trouble(trouble) },
        };
        let calls = match rule {
            // `from ttt_logic import *` keeps the functions as they were, and would hide this one.
            Rule::NameClash => {
                let qualified = example.calls.iter().map(|call| format!("ttt_logic.{call}"));
                ["import ttt_logic".into()].into_iter().chain(qualified).collect()
            }
            _ => example.calls.iter().map(Call::to_string).collect(),
        };
        Self { calls, expected, board: Some(example.board), ..finding }
    }

    /// As `causes.py` takes it.
    pub fn symptom(&self) -> serde_json::Value {
        let Self { calls, expected, got, detail, line, .. } = self;
        serde_json::json!({ "calls": calls, "expected": expected, "got": got, "trouble": detail, "line": line })
    }

    /// Adds a sentence on the likely cause.
    pub fn point_at(&mut self, cause: &str) {
        if !self.detail.ends_with(['.', '?']) {
            self.detail.push('.');
        }
        self.detail.push(' ');
        self.detail.push_str(cause);
    }

    /// Puts the blame on another rule.
    pub fn under(self, rule: Rule) -> Self {
        Self { rule, message: rule.statement(), ..self }
    }

    pub fn unrepeatable(seen: &Mismatch) -> Self {
        let call = seen.last_call();
        let got = match &seen.got {
            Ok(value) => value.to_string(),
            Err(trouble) => Self::from_trouble(trouble).detail,
        };
        let detail = format!(
            "{call} went wrong once ({got}), but not when the same calls were made again. \
             Is something random, or read from a clock or file?"
        );
        Self::new(Rule::Unrepeatable, detail)
    }
}
