//! What the driver has seen in the source, before running any of it.

use std::collections::HashMap;

use serde::Deserialize;

use super::call::Function;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Survey {
    pub unwritten: Vec<Function>,
    /// For each of the five functions, those that it needs, itself included.
    uses: HashMap<Function, Vec<Function>>,
    /// Each call of `print` or `input`: its line and its name.
    pub talk: Vec<(u32, String)>,
    /// From `shape.py`.
    pub shape: Option<String>,
    /// From `prying.py`.
    pub prying: Option<String>,
}

impl Survey {
    /// The functions that cannot be judged until the missing and unwritten ones are there.
    pub fn unready(&self, missing: &[Function]) -> Vec<Function> {
        let is_absent = |it: &Function| missing.contains(it) || self.unwritten.contains(it);
        let waiting = self.uses.iter().filter(|(_, needs)| needs.iter().any(is_absent));
        waiting.map(|(&function, _)| function).collect()
    }
}
