//! Who has worked with whom, and whose code is the same as whose.

use std::collections::HashSet;

use super::download::Label;
use super::identity::{spellings, words};
use super::results::Standing;

const MOST_WORDS_IN_A_NAME: usize = 6;

/// One student, with what the comparisons need.
pub struct Classmate<'a> {
    pub standing: &'a Standing<'a>,
    /// None for a name such as `Lab 1`, which a comment may have for other reasons.
    spellings: Vec<String>,
    /// Each run of words in the opening comment, but for those of the student's own name.
    mentions: HashSet<String>,
}

impl<'a> Classmate<'a> {
    pub fn new(standing: &'a Standing) -> Self {
        let name = &standing.student.who.name;
        let spellings = match Label::of(name) {
            Label::Person(personal) => [spellings(name), spellings(&personal.join(" "))].concat(),
            _ => Vec::new(),
        };
        let mut mentions = HashSet::new();
        for line in standing.checked().map_or(&[][..], |checked| &checked.header.own_lines) {
            mentions.extend(runs_of_words(line));
        }
        for own in runs_of_words(name).iter().chain(&spellings) {
            mentions.remove(own);
        }
        Self { standing, spellings, mentions }
    }

    pub fn names(&self, other: &Self) -> bool {
        !std::ptr::eq(self, other) && other.spellings.iter().any(|it| self.mentions.contains(it))
    }

    /// Whether the two have the same code, and nothing says that they worked together.
    pub fn is_similar_to(&self, other: &Self) -> bool {
        let code = |it: &Self| it.standing.checked().and_then(|checked| checked.code);
        code(self).is_some() && code(self) == code(other) && !self.has_worked_with(other)
    }

    fn has_worked_with(&self, other: &Self) -> bool {
        let Some((own, others)) = self.standing.work.zip(other.standing.work) else { return false };
        let team = &own.submission.team;
        let is_same_team = team.is_some() && *team == others.submission.team;
        std::ptr::eq(own, others) || is_same_team || self.names(other) || other.names(self)
    }
}

fn runs_of_words(text: &str) -> Vec<String> {
    let words = words(text);
    let runs = (1..=MOST_WORDS_IN_A_NAME).flat_map(|length| words.windows(length));
    runs.map(|run| run.concat()).collect()
}
