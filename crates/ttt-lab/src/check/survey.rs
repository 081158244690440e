//! What `survey.py` has seen in the source, and the likely causes of a fault that it points to.

use std::collections::HashMap;

use serde::Deserialize;

use super::rule::Rule;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Survey {
    pub unwritten: Vec<String>,
    /// For each of the five functions, those that it needs, itself included.
    uses: HashMap<String, Vec<String>>,
    /// Each call of `print` or `input`: its line and its name.
    pub talk: Vec<(u32, String)>,
    /// A function's name, and a sentence on where it is.
    whereabouts: Vec<(String, String)>,
    lacking_global: Vec<LackingGlobal>,
    misspellings: Vec<Misspelling>,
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
    pub fn unready(&self, missing: &[String]) -> Vec<String> {
        let is_absent = |name: &String| missing.contains(name) || self.unwritten.contains(name);
        let waiting = self.uses.iter().filter(|(_, needs)| needs.iter().any(is_absent));
        waiting.map(|(name, _)| name.clone()).collect()
    }

    /// Sentences to follow a fault's `detail`.
    pub fn pointers(&self, rule: Rule, detail: &str) -> Vec<String> {
        use Rule::*;
        if rule == Functions {
            let named = self.whereabouts.iter().filter(|(name, _)| detail.contains(name.as_str()));
            return named.map(|(_, sentence)| sentence.clone()).collect();
        }
        let is_named = |it: &LackingGlobal| detail.contains(&format!("'{}'", it.variable));
        let forgets =
            matches!(rule, Look | Turn | Win | Draw | Taken | GameOver | Reset | LegalMove);
        let lacking =
            self.lacking_global.iter().find(|it| forgets || rule == Exception && is_named(it));
        let lacking = lacking.map(|LackingGlobal { variable, line, function }| {
            format!("Line {line} sets {variable} inside {function} only. Does {function} need `global {variable}`?")
        });
        let plays = forgets || matches!(rule, Values | Exception);
        let misspelt = self
            .misspellings
            .iter()
            .find(|it| plays && (!it.has_right || detail.contains(&it.found)));
        let misspelt = misspelt.map(|Misspelling { found, line, right, .. }| {
            let letter =
                if found.contains('0') { ", with the letter O and not a zero" } else { "" };
            format!("Line {line} has {found}. The lab's string is exactly {right}{letter}.")
        });
        misspelt.into_iter().chain(lacking).collect()
    }
}
