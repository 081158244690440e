//! What the name of a student's file says about it.

pub const ENGINE: &str = "ttt_logic.py";
const ENGINE_LETTERS: &str = "tttlogic";

pub fn is_zip(name: &str) -> bool {
    without_ending(name, &[".zip"]).is_some()
}

/// Tells whether a folder or a zip is named `late`, which is where the manual has teachers keep late work.
pub fn is_late_folder(name: &str) -> bool {
    without_ending(name, &[".zip"]).unwrap_or(name).eq_ignore_ascii_case("late")
}

/// Tells whether a name is `ttt_logic.py`, or a variant such as `TTT_logic (1).py`.
pub fn is_engine(name: &str) -> bool {
    letters(name) == ENGINE_LETTERS
}

/// Tells whether a name has the engine's in it, as `ann_ttt_logic.py` has.
pub fn mentions_engine(name: &str) -> bool {
    letters(name).contains(ENGINE_LETTERS)
}

pub fn is_test_or_presentation(name: &str) -> bool {
    let letters = letters(name);
    letters.starts_with("test") || letters.ends_with("test") || letters == "tictactoe"
}

/// Tells whether a file is named like one of the handout's, and so for no student.
pub fn is_from_handout(name: &str) -> bool {
    [ENGINE_LETTERS, "testtttlogic", "tictactoe"].contains(&letters(name).as_str())
}

/// Returns a Python file's name without its ending, to which Notepad may have added `.txt`.
pub fn python_stem(name: &str) -> Option<&str> {
    without_ending(name, &[".py.py", ".py.txt", ".py"])
}

/// Returns a name without the first of the `endings` that it has in any letter case, or `None` if it has none.
pub fn without_ending<'a>(name: &'a str, endings: &[&str]) -> Option<&'a str> {
    let lower_case = name.to_ascii_lowercase();
    let ending = endings.iter().find(|&ending| lower_case.ends_with(ending))?;
    Some(&name[..name.len() - ending.len()])
}

/// Splits `ttt_logic-1` or `ttt_logic (1)` into the first upload's name and the copy's number.
pub fn split_copy_number(stem: &str) -> (&str, u32) {
    let in_brackets = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
    if let Some((name, number)) = in_brackets.or(stem.rsplit_once('-'))
        && let Ok(number) = number.parse()
    {
        return (name.trim_end(), number);
    }
    (stem, 0)
}

/// Returns a Python file's name without what people and platforms vary: case, signs and a copy's number.
fn letters(name: &str) -> String {
    let stem = python_stem(name).unwrap_or_default();
    stem.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect()
}
