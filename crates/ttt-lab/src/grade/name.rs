//! The ways in which one name is written, and what a name's shape says about it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What the lab and its files are called, which is never a part of a person's name.
const LAB_WORDS: [&str; 14] = [
    "assignment",
    "homework",
    "hw",
    "lab",
    "late",
    "logic",
    "project",
    "src",
    "tac",
    "tic",
    "tictactoe",
    "toe",
    "ttt",
    "tttlogic",
];
const MIN_DIGITS_OF_A_STUDENT_NUMBER: usize = 5;

/// Returns a form that names share if they differ only in letter case, Unicode normalisation, spaces and `Last, First`.
pub fn exact_form(name: &str) -> String {
    let name = name.nfkc().collect::<String>().to_lowercase();
    let given_name_first = match name.split_once(',') {
        Some((last, first)) => format!("{first} {last}"),
        None => name,
    };
    given_name_first.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns the name with its words sorted, and without Latin accents or punctuation. A hyphen or an apostrophe may
/// be left out or become a space, so there can be two forms.
pub fn loose_forms(name: &str) -> Vec<String> {
    if has_digit(name) {
        // With digits, order and gaps matter: `1 2` is not `2 1`, and `Lab 1-1` is not `Lab 11`.
        return vec![words(name).join(" ")];
    }
    let mut forms = Vec::new();
    for mut words in [words(name), words(&name.replace(['-', '\'', '’'], ""))] {
        words.sort();
        forms.push(words.join(" "));
    }
    forms.dedup();
    forms.retain(|form| !form.is_empty());
    forms
}

/// Returns every rotation of the name's words run together, as Canvas writes them: `annlee` and `leeann`.
/// A name with a digit has none, since `1 1` is not `11`.
pub fn joined_forms(name: &str) -> Vec<String> {
    let words = if has_digit(name) { Vec::new() } else { words(name) };
    (0..words.len()).map(|start| words[start..].concat() + &words[..start].concat()).collect()
}

/// Tells whether two texts may be one name, written in two ways.
pub fn are_alike(one: &str, other: &str) -> bool {
    let overlap = |these: &[String], those: &[String]| these.iter().any(|it| those.contains(it));
    let (forms, other_forms) = (loose_forms(one), loose_forms(other));
    exact_form(one) == exact_form(other)
        || overlap(&forms, &other_forms)
        || overlap(&forms, &joined_forms(other))
        || overlap(&other_forms, &joined_forms(one))
}

/// Takes the lab and its number out of a name such as `Ann_Lee_lab_1` or `hw2-alee`.
/// A name that does not mention the lab, such as `Group 2`, keeps its number.
pub fn without_lab_words(text: &str) -> String {
    let is_about_lab = |part: &&str| {
        let words = words(part);
        words.iter().all(|word| LAB_WORDS.contains(&word.as_str()) || is_short_number(word))
    };
    if !words(text).iter().any(|word| LAB_WORDS.contains(&word.as_str())) {
        return text.into();
    }
    text.split([' ', '_', '-']).filter(|part| !is_about_lab(part)).collect::<Vec<_>>().join(" ")
}

/// Lists the words that can tell one person from another. `7`, `b` and `Lab 1` have none.
pub fn personal_words(name: &str) -> Vec<String> {
    // The length is in bytes, so a Latin initial is too short, but one Chinese character is not.
    let is_personal = |word: &String| {
        word.len() > 1 && !is_short_number(word) && !LAB_WORDS.contains(&word.as_str())
    };
    words(name).into_iter().filter(is_personal).collect()
}

/// Tells whether a name is only about the lab, as `Lab 1` and `ttt_logic_2` are.
pub fn is_only_about_lab(name: &str) -> bool {
    !name.is_empty() && without_lab_words(name).is_empty()
}

/// Tells whether a name is a person's full one, as `Ann Lee` is and `alee`, `Section A` and `Monday 9am` are not.
pub fn is_full_name(name: &str) -> bool {
    let name = without_lab_words(name);
    !has_digit(&name) && personal_words(&name).len() > 1
}

/// Splits a text into words in lower case and without Latin accents. `lab1` is the two words `lab` and `1`.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in text.to_lowercase().nfkd() {
        let previous = spaced.chars().next_back().unwrap_or(' ');
        if is_combining_mark(c) {
            // An accent on a Latin letter is dropped. In other scripts a combining mark can make a different name.
            if !previous.is_ascii() {
                spaced.push(c);
            }
            continue;
        }
        if previous.is_ascii_digit() != c.is_ascii_digit() {
            spaced.push(' ');
        }
        match c {
            // Unicode does not split these into a plain letter and an accent.
            'ł' => spaced.push('l'),
            'ø' => spaced.push('o'),
            'đ' => spaced.push('d'),
            'ı' => spaced.push('i'),
            'ß' => spaced.push_str("ss"),
            'æ' => spaced.push_str("ae"),
            'œ' => spaced.push_str("oe"),
            letter if letter.is_alphanumeric() => spaced.push(letter),
            _ => spaced.push(' '),
        }
    }
    spaced.split_whitespace().map(String::from).collect()
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Tells whether one of the [`words`] is a number that is too short to be a student's id.
fn is_short_number(word: &str) -> bool {
    has_digit(word) && word.len() < MIN_DIGITS_OF_A_STUDENT_NUMBER
}

#[test]
fn a_name_is_known_as_platforms_and_people_write_it() {
    for (one, other) in [
        ("Seán O'Brien", "sean obrien"),
        ("Zoë Müller-Ibáñez", "Muller_Ibanez_Zoe"),
        ("Lee, Ann Marie", "ann marie lee"),
        ("núñezzoë", "Zoe\u{308} Nunez"),
        ("Łukasz Groß", "Lukasz Gross"),
        ("Lab 1", "lab1"),
    ] {
        assert!(are_alike(one, other), "{one}");
    }
    for (one, other) in [
        ("Ann Lee", "Ann Leed"),
        ("Ann Alee", "Anna Lee"),
        ("Tom Lee", "Tom B Lee"),
        ("राम शर्मा", "रीमा शर्मा"),
        ("Lab 1.1", "Lab 11"),
        ("1 2", "2 1"),
        ("-", "?"),
    ] {
        assert!(!are_alike(one, other), "{one}");
    }
}
