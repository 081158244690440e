//! What `survey.py` has seen in the source, and the likely causes of a fault that it points to.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::call::Function;
use super::rule::Rule;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Survey {
    pub unwritten: Vec<Function>,
    /// For each of the five functions, those that it needs, itself included.
    uses: HashMap<Function, Vec<Function>>,
    /// Each call of `print` or `input`: its line and its name.
    pub talk: Vec<(u32, String)>,
    /// A function, and a sentence on where it is.
    whereabouts: Vec<(Function, String)>,
    lacking_global: Vec<LackingGlobal>,
    misspellings: Vec<Misspelling>,
    /// The lines where the starter's `raise` was left in a function that is written.
    leftovers: Vec<u32>,
    /// From `shape.py`, for a file that is read as written.
    pub shape: Option<String>,
    /// From `mend.py`, for a file that is read forgivingly.
    pub slips: Vec<Slip>,
}

/// What may be a slip of the pen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Slip {
    Word {
        line: u32,
        found: String,
        meant: String,
    },
    Global {
        function: String,
        variables: Vec<String>,
    },
    /// A variable has a function's name.
    Clash {
        name: String,
    },
    /// The starter's `raise`.
    Leftover {
        line: u32,
    },
    /// One list stands for all three rows.
    Rows {
        line: u32,
    },
    /// The row and the column have changed places.
    Indices {
        line: u32,
    },
    Unset {
        variable: String,
        value: String,
    },
}

#[derive(Debug, Deserialize)]
struct LackingGlobal {
    variable: String,
    line: u32,
    function: String,
}

#[derive(Debug, Deserialize)]
struct Misspelling {
    found: String,
    line: u32,
    right: String,
    /// The file has the right string too, so the other may serve some purpose of its own.
    has_right: bool,
}

impl Survey {
    /// The functions that cannot be judged until the missing and unwritten ones are there.
    pub fn unready(&self, missing: &[Function]) -> Vec<Function> {
        let is_absent = |it: &Function| missing.contains(it) || self.unwritten.contains(it);
        let waiting = self.uses.iter().filter(|(_, needs)| needs.iter().any(is_absent));
        waiting.map(|(&function, _)| function).collect()
    }

    /// Sentences to follow a fault's `detail`.
    pub fn pointers(&self, rule: Rule, detail: &str) -> Vec<String> {
        let mut pointers = Vec::new();
        if rule == Rule::Functions {
            for (function, sentence) in &self.whereabouts {
                if detail.contains(function.name()) {
                    pointers.push(sentence.clone());
                }
            }
        }
        if let Some(line) = self.leftovers.first().filter(|_| detail.contains("NotImplemented")) {
            pointers
                .push(format!("The function is written, so delete the `raise` on line {line}."));
        }
        pointers.extend(self.misspelling_behind(rule, detail));
        pointers.extend(self.lacking_global_behind(rule, detail));
        pointers
    }

    fn misspelling_behind(&self, rule: Rule, detail: &str) -> Option<String> {
        if !is_about_the_game(rule) && !matches!(rule, Rule::Values | Rule::Exception) {
            return None;
        }
        let is_likely = |it: &&Misspelling| !it.has_right || detail.contains(&it.found);
        let Misspelling { found, line, right, .. } = self.misspellings.iter().find(is_likely)?;
        let letter = if found.contains('0') { ", with the letter O and not a zero" } else { "" };
        Some(format!("Line {line} has {found}. The lab's string is exactly {right}{letter}."))
    }

    fn lacking_global_behind(&self, rule: Rule, detail: &str) -> Option<String> {
        let is_likely = |it: &&LackingGlobal| match rule {
            Rule::Exception => detail.contains(&format!("'{}'", it.variable)),
            _ => is_about_the_game(rule),
        };
        let LackingGlobal { variable, line, function } =
            self.lacking_global.iter().find(is_likely)?;
        Some(format!(
            "Line {line} sets {variable} inside {function} only. Does {function} need `global {variable}`?"
        ))
    }
}

fn is_about_the_game(rule: Rule) -> bool {
    use Rule::*;
    matches!(rule, Look | Turn | Win | Draw | Taken | GameOver | Reset | LegalMove)
}
