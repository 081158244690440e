//! Names the files of which each student has one.

use std::collections::HashSet;

use crate::grade::identity::Identity;

/// The most characters that a stem takes from the name, and again from the id.
const MAX_CHARACTERS: usize = 30;

/// Returns a file name without an ending for each person. No two are alike, even in another letter case.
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

/// Joins a name and an id, with only the characters that every system allows in a file's name.
fn stem(who: &Identity) -> String {
    let safe = |text: &str| -> String {
        let is_safe = |c: char| !c.is_control() && !r#"<>:"/\|?*"#.contains(c);
        text.chars().take(MAX_CHARACTERS).map(|c| if is_safe(c) { c } else { '_' }).collect()
    };
    let joined = [safe(&who.name), safe(&who.id)].join("_");
    // An empty id leaves a `_`, a leading dot hides a file, and Windows drops a final dot or space.
    match joined.trim_matches(['_', '.', ' ']) {
        "" => "student".into(),
        stem => stem.into(),
    }
}
