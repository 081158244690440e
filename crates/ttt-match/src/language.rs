//! The languages, and each one's catalogue of sentences.
//!
//! `build.rs` writes a catalogue as records separated by U+001E. The first record has 200 digits: digit `n` says
//! which plural form the number `n` takes. Each other record is an English sentence and then its translated
//! forms, separated by U+001F.

use std::sync::OnceLock;

struct Source {
    code: &'static str,
    /// The language's name for itself.
    name: &'static str,
    catalogue: &'static str,
}

const SOURCES: &[Source] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const COUNT: usize = SOURCES.len();

/// `SOURCES` without the catalogues. A browser fetches those, and any use of `SOURCES` would link them all in.
const NAMES: [Source; COUNT] = {
    let mut names = [const { Source { code: "", name: "", catalogue: "" } }; COUNT];
    let mut index = 0;
    while index < COUNT {
        names[index] = Source { catalogue: "", ..SOURCES[index] };
        index += 1;
    }
    names
};

static CATALOGUES: [OnceLock<Catalogue>; COUNT] = [const { OnceLock::new() }; COUNT];

/// A language that the game speaks, as an index into `SOURCES`. The default is English, which has no catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    /// Lists every language: English first, and then by code.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT as u8).map(Self)
    }

    /// Returns the language that a tag such as `de`, `pt-BR` or `fr_CA.UTF-8` asks for, if the game speaks it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).next()?;
        Self::all().find(|language| language.code().as_bytes().eq_ignore_ascii_case(code))
    }

    /// Returns the first language that the game speaks in a list of tags separated by colons, or else English.
    pub fn best_of(tags: &str) -> Self {
        tags.split(':').find_map(Self::of_tag).unwrap_or_default()
    }

    /// Returns the language's code, such as `de`.
    pub fn code(self) -> &'static str {
        NAMES[usize::from(self.0)].code
    }

    /// Returns the language's name for itself, such as `Deutsch`.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)].name
    }

    /// Returns the text of the language's catalogue, which the web site serves as a file.
    pub fn source(self) -> &'static str {
        SOURCES[usize::from(self.0)].catalogue
    }

    /// Tells whether the language can be spoken now. A browser has to fetch its catalogue first.
    pub fn is_loaded(self) -> bool {
        self == Self::default() || self.catalogue().is_some()
    }

    /// Installs a fetched [`Language::source`] as this language's catalogue. Text that is no catalogue is ignored.
    pub(crate) fn install_catalogue(self, source: String) {
        if let Some(catalogue) = Catalogue::read(source.leak()) {
            CATALOGUES[usize::from(self.0)].get_or_init(|| catalogue);
        }
    }

    /// Translates a message. Where English uses one word for two things, `english` begins with a context and a `|`.
    pub(crate) fn text(self, english: &'static str) -> &'static str {
        let translated = self.catalogue().and_then(|catalogue| catalogue.forms(english));
        let without_context = english.split_once('|').map_or(english, |(_context, text)| text);
        translated.unwrap_or(without_context)
    }

    pub(crate) fn plural(self, one: &'static str, many: &'static str, count: u8) -> &'static str {
        let translated = self.catalogue().and_then(|catalogue| catalogue.plural(one, count));
        translated.unwrap_or(if count == 1 { one } else { many })
    }

    fn catalogue(self) -> Option<&'static Catalogue> {
        let kept = &CATALOGUES[usize::from(self.0)];
        let is_built_in = cfg!(not(target_family = "wasm"));
        if is_built_in && kept.get().is_none() {
            let read = Catalogue::read(self.source())?;
            return Some(kept.get_or_init(|| read));
        }
        kept.get()
    }
}

struct Catalogue {
    plural_digits: &'static [u8],
    /// Each English sentence with its translation. Only a sentence with a count has several forms.
    sentences: Vec<(&'static str, &'static str)>,
}

impl Catalogue {
    fn read(source: &'static str) -> Option<Self> {
        let mut records = source.split('\u{1e}');
        let plural_digits = records.next().filter(|digits| digits.len() == 200)?.as_bytes();
        Some(Self {
            plural_digits,
            sentences: records.filter_map(|it| it.split_once('\u{1f}')).collect(),
        })
    }

    fn plural(&self, english: &str, count: u8) -> Option<&'static str> {
        // The table ends at 199. Plural rules repeat every hundred, so 201 takes the form of 101.
        let count = if count < 200 { count } else { count - 100 };
        let form = self.plural_digits.get(usize::from(count))?.wrapping_sub(b'0');
        self.forms(english)?.split('\u{1f}').nth(form.into())
    }

    fn forms(&self, english: &str) -> Option<&'static str> {
        self.sentences.iter().find(|(known, _)| *known == english).map(|(_, forms)| *forms)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_the_game_speaks_is_taken() {
        for (tags, code) in [
            ("de_AT.UTF-8", "de"),
            ("ja:PT-br:fr", "pt"),
            ("en-GB:es", "en"),
            ("fr@euro", "fr"),
            ("est:frr:C:", "en"),
        ] {
            assert_eq!(Language::best_of(tags).code(), code, "{tags}");
        }
    }

    #[test]
    fn each_language_counts_by_its_own_rule() {
        let is_singular = |code, count| {
            let seconds =
                |count| Language::best_of(code).plural("Next game in {seconds} second", "", count);
            seconds(count) == seconds(1)
        };
        assert_eq!([0, 2, 201].map(|count| is_singular("fr", count)), [true, false, false]);
        assert_eq!([0, 2, 201].map(|count| is_singular("de", count)), [false; 3]);
    }
}
