//! How each learning platform names what it hands a teacher.

/// Whose names a download has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Moodle,
    Canvas,
    Blackboard,
    ByHand,
}

impl Layout {
    /// By the names at the top of a download. Only Canvas's could be there by chance.
    pub fn of(names: &[&str]) -> Self {
        let canvas_names = names.iter().filter(|name| canvas(name).is_some()).count();
        if names.iter().any(|name| moodle(name).is_some()) {
            Self::Moodle
        } else if names.iter().any(|name| blackboard(name).is_some()) {
            Self::Blackboard
        } else if canvas_names > 0 && 2 * canvas_names >= names.len() {
            Self::Canvas
        } else {
            Self::ByHand
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Moodle => "Moodle",
            Self::Canvas => "Canvas",
            Self::Blackboard => "Blackboard",
            Self::ByHand => "by hand",
        }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Full Name_123_assignsubmission_file`, and then nothing, `_` or `_FILE`.
#[derive(Debug, PartialEq)]
pub struct MoodleName<'a> {
    pub student: &'a str,
    pub id: &'a str,
    /// `None` where the name has no last `_`.
    pub file: Option<&'a str>,
}

pub fn moodle(name: &str) -> Option<MoodleName<'_>> {
    let (who, what) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    Some(MoodleName { student, id, file: what.split_once('_').map(|(_plugin, file)| file) })
}

/// `lastfirst_456_789_FILE`, perhaps with `_LATE` after the student.
#[derive(Debug, PartialEq)]
pub struct CanvasName<'a> {
    pub student: &'a str,
    pub id: &'a str,
    pub late: bool,
    /// Grows with each upload.
    pub attachment: u64,
    pub file: &'a str,
}

pub fn canvas(name: &str) -> Option<CanvasName<'_>> {
    name.match_indices('_').find_map(|(end, _)| {
        let (id, rest) = name[end + 1..].split_once('_').filter(|(id, _)| is_number(id))?;
        let (attachment, file) = match rest {
            // What was typed in, and not uploaded.
            "text.html" | "link.html" => (0, rest),
            _ => rest
                .split_once('_')
                .and_then(|(number, file)| Some((number.parse().ok()?, file)))?,
        };
        let on_time = name[..end].strip_suffix("_LATE").or(name[..end].strip_suffix("_late"));
        let student = on_time.unwrap_or(&name[..end]);
        Some(CanvasName { student, id, late: on_time.is_some(), attachment, file })
    })
}

/// Gives `Assignment_username`, and then `DATE_FILE` or `DATE.txt`.
pub fn blackboard(name: &str) -> Option<(&str, &str)> {
    name.split_once("_attempt_").filter(|(who, rest)| {
        who.contains('_') && rest.contains(|c: char| c.is_ascii_digit()) && rest.len() > 8
    })
}

/// Splits `ttt_logic-1` or `ttt_logic (1)` into the first upload's name and the copy's number.
pub fn copy_number(stem: &str) -> (&str, u32) {
    let in_brackets = || stem.strip_suffix(')')?.rsplit_once('(');
    let split = in_brackets().or(stem.rsplit_once('-'));
    split
        .and_then(|(name, number)| Some((name.trim_end(), number.parse().ok()?)))
        .unwrap_or((stem, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn underscores_and_digits_may_be_in_any_name() {
        let found = moodle("de_la Cruz 2_12_assignsubmission_file_my_1_2_file.py").unwrap();
        assert_eq!(
            found,
            MoodleName { student: "de_la Cruz 2", id: "12", file: Some("my_1_2_file.py") }
        );
        let found = canvas("o_neil2_LATE_456_789_lab_3_4_x.py").unwrap();
        let file = "lab_3_4_x.py";
        assert_eq!(
            found,
            CanvasName { student: "o_neil2", id: "456", late: true, attachment: 789, file }
        );
    }

    #[test]
    fn one_odd_name_does_not_make_a_platform() {
        let names = ["ann", "bob_2026_01_lab.py", "cy_second_attempt_2.py"];
        assert_eq!(Layout::of(&names), Layout::ByHand);
    }
}
