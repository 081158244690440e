//! What the name of a folder or a file says about it.

use crate::grade::identity::words;

/// What students call their own folders and files.
const WORK_WORDS: &str = "app archive assignment attempt backup bin board build code copy done \
    draft engine env ex exercise file files final first fixed game handin handout homework hw last \
    latest lib logic main master my new of old original part project py python rules scripts \
    second solution source src starter submission tac test tests tic tictactoe toe try ttt \
    tttlogic txt v venv version week work working zip lab";
/// What teachers and platforms call a folder of students.
const CLASS_WORDS: &str = "abgaben afternoon class classe course download downloads evening export \
    friday group groupe grupo gruppe kurs late monday morning sec section sections students \
    submissions team thursday tuesday tutorial wednesday";
const LEAST_DIGITS_OF_A_STUDENT_NUMBER: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    /// With the words that are of no other kind, as in `Ann Lee` or `lab1-alee`.
    Person(Vec<String>),
    /// `Section A`
    Class,
    /// `Lab 1` or `old`
    Work,
    /// `7` or `b`
    Bare,
}

impl Label {
    pub fn of(name: &str) -> Self {
        let words: Vec<_> = words(name).iter().flat_map(|word| letters_and_numbers(word)).collect();
        let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
        let is_personal = |word: &&String| {
            !is_in(WORK_WORDS, word) && !is_in(CLASS_WORDS, word) && !is_bare(word)
        };
        let personal: Vec<_> = words.iter().filter(is_personal).cloned().collect();
        if !personal.is_empty() {
            Self::Person(personal)
        } else if words.iter().any(|word| is_in(CLASS_WORDS, word)) {
            Self::Class
        } else if words.iter().any(|word| is_in(WORK_WORDS, word)) {
            Self::Work
        } else {
            Self::Bare
        }
    }

    pub fn is_full_name(&self) -> bool {
        matches!(self, Self::Person(words) if words.len() > 1)
    }

    /// As `Ann Lee` and `ann_lab.py` are.
    pub fn is_same_person(&self, other: &Self) -> bool {
        let (Self::Person(own), Self::Person(others)) = (self, other) else { return false };
        let (own, others) = (own.concat(), others.concat());
        own.contains(&others) || others.contains(&own)
    }
}

/// `lab1` is `lab` and `1`.
fn letters_and_numbers(word: &str) -> Vec<String> {
    let characters: Vec<_> = word.chars().collect();
    let runs = characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.map(|run| run.iter().collect()).collect()
}

fn is_bare(word: &str) -> bool {
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    word.len() == 1 || (is_number && word.len() < LEAST_DIGITS_OF_A_STUDENT_NUMBER)
}
