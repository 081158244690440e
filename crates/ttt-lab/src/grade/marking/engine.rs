//! Which of a student's files may be the engine.

use std::cmp::Reverse;
use std::fs;

use super::unpack::Copied;
use crate::grade::{file_name, source};

/// How many files are tried after the likeliest.
const MAX_OTHERS_TRIED: usize = 3;
/// A file that defines this many of the lab's five functions is taken for an engine, whatever its name.
const MIN_FUNCTIONS_OF_AN_ENGINE: usize = 3;

/// How sure it is that a file is the engine, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// The file is the handout's, with no code added.
    Starter,
    /// The file lacks most of the functions, but has one of them or a name like `ann_ttt_logic.py`.
    LooseName,
    DefinesTheFunctions,
    /// The file is named `ttt_logic.py`, or a variant such as `TTT_logic (1).py`.
    Named,
}

pub struct Candidate<'a> {
    pub file: &'a Copied,
    pub bytes: Vec<u8>,
    pub source: String,
    pub likeness: Likeness,
}

/// The distinct files that may be the engine, the likeliest first.
pub struct EngineCandidates<'a>(Vec<Candidate<'a>>);

impl<'a> EngineCandidates<'a> {
    pub fn among(files: &'a [Copied]) -> Self {
        let mut all: Vec<_> = files.iter().filter_map(Candidate::of).collect();
        all.sort_by_key(|candidate| Reverse((candidate.likeness, recency(candidate.file))));
        let mut distinct = Vec::<Candidate>::new();
        for candidate in all {
            if !distinct.iter().any(|likelier| likelier.makes_redundant(&candidate)) {
                distinct.push(candidate);
            }
        }
        Self(distinct)
    }

    /// Lists the likeliest file, and then those under other names that may be the finished work.
    pub fn worth_trying(&self) -> impl Iterator<Item = &Candidate<'a>> {
        let others = self.0.iter().skip(1);
        let others = others.filter(|other| other.likeness == Likeness::DefinesTheFunctions);
        self.0.first().into_iter().chain(others.take(MAX_OTHERS_TRIED))
    }

    /// Names the other files that are at least as likely as the `chosen` one, or that define the functions.
    /// A starter is never among them.
    pub fn rivals(&self, chosen: &Candidate) -> Vec<&str> {
        let min_likeness =
            chosen.likeness.clamp(Likeness::LooseName, Likeness::DefinesTheFunctions);
        let is_rival = |other: &&Candidate| {
            other.likeness >= min_likeness && other.file.shown != chosen.file.shown
        };
        self.0.iter().filter(is_rival).map(|other| other.file.shown.as_str()).collect()
    }

    pub fn has_starter(&self) -> bool {
        self.0.iter().any(|candidate| candidate.likeness == Likeness::Starter)
    }
}

impl<'a> Candidate<'a> {
    fn of(file: &'a Copied) -> Option<Self> {
        file_name::python_stem(file.name())?;
        let bytes = fs::read(&file.path).ok()?;
        let source = source::text_of(&bytes);
        let likeness = likeness(file.name(), &source)?;
        Some(Self { file, bytes, source, likeness })
    }

    /// Tells whether the `other` file has the same text as this one, or is a helper that this one imports.
    fn makes_redundant(&self, other: &Self) -> bool {
        let module = file_name::python_stem(other.file.name_on_disk()).unwrap_or_default();
        let is_helper = other.likeness != Likeness::Named && source::imports(&self.source, module);
        is_helper || self.source.trim_end() == other.source.trim_end()
    }
}

fn likeness(name: &str, source: &str) -> Option<Likeness> {
    let functions = source::defined_functions(source);
    if source::is_starter(source) {
        Some(Likeness::Starter)
    } else if file_name::is_engine(name) {
        Some(Likeness::Named)
    } else if functions >= MIN_FUNCTIONS_OF_AN_ENGINE {
        Some(Likeness::DefinesTheFunctions)
    } else if file_name::is_test_or_presentation(name) {
        None
    } else if functions > 0 || file_name::mentions_engine(name) {
        Some(Likeness::LooseName)
    } else {
        None
    }
}

/// Returns a sort key that is greater for a newer file. In a tie, it is greater for the shorter path.
fn recency(file: &Copied) -> impl Ord + use<> {
    let stem = file_name::python_stem(file.name()).unwrap_or_default();
    let (_, copy_number) = file_name::split_copy_number(stem);
    (file.info.attachment, file.modified, copy_number, Reverse(file.shown.len()))
}
