//! Names for the files that are one to a student.

use std::collections::HashSet;

use crate::grade::identity::Identity;

const MOST_CHARACTERS: usize = 30;

/// One for each, and no two alike, even where letter case makes no difference.
pub fn file_stems<'a>(people: impl Iterator<Item = &'a Identity>) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut stems = Vec::new();
    for who in people {
        let wanted = stem(who);
        let (mut free, mut number) = (wanted.clone(), 1);
        while !taken.insert(free.to_lowercase()) {
            number += 1;
            free = format!("{wanted}-{number}");
        }
        stems.push(free);
    }
    stems
}

/// Only what every system allows in a name.
fn stem(who: &Identity) -> String {
    let safe = |text: &str| -> String {
        let is_safe = |c: char| !c.is_control() && !r#"<>:"/\|?*"#.contains(c);
        text.chars().take(MOST_CHARACTERS).map(|c| if is_safe(c) { c } else { '_' }).collect()
    };
    let joined = [safe(&who.name), safe(&who.id)].join("_");
    match joined.trim_matches(['_', '.', ' ']) {
        "" => "student".into(),
        stem => stem.into(),
    }
}
