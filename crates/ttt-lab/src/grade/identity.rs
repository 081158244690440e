//! Who someone is, and whether a name that is written elsewhere is theirs.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone)]
pub struct Identity {
    pub name: String,
    /// Empty where the download has none.
    pub id: String,
    /// Such as an address or a login.
    pub aliases: Vec<String>,
}

/// From least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    SpeltOtherwise,
    Exact,
}

impl Identity {
    pub fn new(name: &str, id: &str) -> Self {
        Self { name: name.into(), id: id.into(), aliases: Vec::new() }
    }

    /// Two students may have one name, and in blind marking all do.
    pub fn name_and_id(&self) -> String {
        if self.id.is_empty() { self.name.clone() } else { format!("{} ({})", self.name, self.id) }
    }

    /// Those of the `candidates` who go by `text`. An exact match leaves no room for a loose one.
    pub fn called<T>(
        text: &str,
        candidates: impl IntoIterator<Item = T>,
        identity: impl Fn(&T) -> &Self,
    ) -> Vec<T> {
        let rated: Vec<_> =
            candidates.into_iter().map(|it| (identity(&it).likeness(text), it)).collect();
        let Some(best) = rated.iter().filter_map(|(likeness, _)| *likeness).max() else {
            return Vec::new();
        };
        let best_rated = rated.into_iter().filter(|(likeness, _)| *likeness == Some(best));
        best_rated.map(|(_, candidate)| candidate).collect()
    }

    /// Those of the `candidates` who go by this one's name, or else by its id or an alias.
    pub fn namesakes<T: Clone>(&self, candidates: &[T], identity: impl Fn(&T) -> &Self) -> Vec<T> {
        for text in [&self.name].into_iter().chain(&self.aliases) {
            let found = Self::called(text, candidates.iter().cloned(), &identity);
            if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }

    fn likeness(&self, text: &str) -> Option<Likeness> {
        let with_id = self.name_and_id();
        let mut names = [&self.name, &self.id, &with_id].into_iter().chain(&self.aliases);
        if !text.is_empty() && names.clone().any(|name| name == text) {
            Some(Likeness::Exact)
        } else if names.any(|name| are_one_name(name, text)) {
            Some(Likeness::SpeltOtherwise)
        } else {
            None
        }
    }
}

/// Apart from case, accents, signs, and whether the family name comes first.
pub fn are_one_name(one: &str, other: &str) -> bool {
    spellings(one).contains(&words(other).concat())
        || spellings(other).contains(&words(one).concat())
}

/// The name's words run together, beginning with each in turn. Numbers stay where they are.
pub fn spellings(name: &str) -> Vec<String> {
    let words = words(name);
    let is_numbered = words.iter().any(|word| word.contains(|c: char| c.is_ascii_digit()));
    let starts = if is_numbered { 0..1 } else { 0..words.len() };
    starts.map(|start| words[start..].concat() + &words[..start].concat()).collect()
}

/// In lower case, and without accents.
pub fn words(text: &str) -> Vec<String> {
    // Moodle writes `&` as `amp;` in a folder's name.
    let text = text.replace("amp;", " ").to_lowercase();
    let plain: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    let words = plain.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

#[test]
fn a_name_is_known_as_platforms_and_people_write_it() {
    for (one, other) in [
        ("Zoë & Seán O'Brien", "Zoë amp; Seán OBrien"),
        ("Lab 1/2: Alex+Alex", "Lab 12 Alex+Alex"),
        ("Lee, Ann Marie", "ann marie lee"),
        ("núñezzoë", "Zoe\u{308} Nunez"),
    ] {
        assert!(are_one_name(one, other), "{one}");
    }
    for (one, other) in [("Ann Lee", "Ann Leed"), ("1 2", "2 1"), ("", ""), ("-", "?")] {
        assert!(!are_one_name(one, other), "{one}");
    }
}
