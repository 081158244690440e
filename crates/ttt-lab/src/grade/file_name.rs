//! What the name of a student's file says about it.

/// The name of the engine, which is the file that the students write. The presentation, `tictactoe.py`, imports it.
pub const ENGINE: &str = "ttt_logic.py";
const NORMALISED_ENGINE: &str = "tttlogic";

pub fn is_zip(name: &str) -> bool {
    without_ending(name, &[".zip"]).is_some()
}

/// Tells whether a folder or a zip is named `late`, which is where the manual has teachers keep late work.
pub fn is_late_folder(name: &str) -> bool {
    without_ending(name, &[".zip"]).unwrap_or(name).eq_ignore_ascii_case("late")
}

/// Tells whether a name is `ttt_logic.py`, or a variant such as `TTT_logic (1).py`.
pub fn is_engine(name: &str) -> bool {
    normalised(name) == NORMALISED_ENGINE
}

/// Tells whether a name contains the engine's name, as `ann_ttt_logic.py` does.
pub fn mentions_engine(name: &str) -> bool {
    normalised(name).contains(NORMALISED_ENGINE)
}

pub fn is_test_or_presentation(name: &str) -> bool {
    let letters = normalised(name);
    let ends_in_test = letters.ends_with("test") && !letters.ends_with("latest");
    letters.starts_with("test") || ends_in_test || letters == "tictactoe"
}

/// Tells whether a file is named like one of the handout's, so that its name identifies no student.
pub fn is_from_handout(name: &str) -> bool {
    [NORMALISED_ENGINE, "testtttlogic", "tictactoe"].contains(&normalised(name).as_str())
}

/// Returns a Python file's name without its ending, which may be doubled, or have Notepad's `.txt` after it.
pub fn python_stem(name: &str) -> Option<&str> {
    without_ending(name, &[".py.py", ".py.txt", ".py"])
}

/// Returns a name without the first of the `endings` that it has in any letter case, or `None` if it has none.
pub fn without_ending<'a>(name: &'a str, endings: &[&str]) -> Option<&'a str> {
    let lower_case = name.to_ascii_lowercase();
    let ending = endings.iter().find(|&ending| lower_case.ends_with(ending))?;
    Some(&name[..name.len() - ending.len()])
}

/// Splits `ttt_logic-1` or `ttt_logic (1)` into the original name and the duplicate's number, which is 0 if absent.
pub fn split_copy_number(stem: &str) -> (&str, u32) {
    let in_brackets = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
    if let Some((name, number)) = in_brackets.or(stem.rsplit_once('-'))
        && let Ok(number) = number.parse()
    {
        return (name.trim_end(), number);
    }
    (stem, 0)
}

/// Returns only the letters of a Python file's stem, in lower case: `TTT_logic (1).py` gives `tttlogic`.
/// Any other kind of file gives an empty string.
fn normalised(name: &str) -> String {
    let stem = python_stem(name).unwrap_or_default();
    stem.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect()
}

#[test]
fn a_test_is_told_from_the_latest_engine() {
    for name in ["test_ttt_logic.py", "ttt_logic_test (1).py", "TTTLogicTest.py", "unittest.py"] {
        assert!(is_test_or_presentation(name), "{name}");
    }
    assert!(!is_test_or_presentation("ttt_logic_latest.py"));
}
