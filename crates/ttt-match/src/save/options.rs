//! The state file's `options`. A value that is missing or unknown acts as the default.

use super::object::Object;
use crate::language::Language;
use crate::promised::Spelt;
use crate::state::{Options, Setting};

enum StoredValue {
    Word(&'static str),
    OnOrOff(bool),
}

fn field(setting: Setting) -> (&'static str, StoredValue) {
    match setting {
        Setting::Game(game) => ("game", StoredValue::Word(game.spelling())),
        Setting::Opponent(opponent) => ("opponent", StoredValue::Word(opponent.spelling())),
        Setting::PlayAs(player) => ("play_as", StoredValue::Word(player.name())),
        Setting::First(first) => ("first", StoredValue::Word(first.spelling())),
        Setting::Theme(theme) => ("theme", StoredValue::Word(theme.spelling())),
        Setting::Language(language) => {
            ("language", StoredValue::Word(language.map_or("system", Language::code)))
        }
        Setting::Switch(switch, on) => (switch.name_in_state_file(), StoredValue::OnOrOff(on)),
    }
}

/// Starts from the defaults, and applies every possible setting whose stored form is found in `options`.
pub fn read(options: &Object) -> Options {
    let is_stored = |&setting: &Setting| match field(setting) {
        (name, StoredValue::Word(word)) => options.get::<String>(name) == Ok(Some(word.into())),
        (name, StoredValue::OnOrOff(on)) => options.get(name) == Ok(Some(on)),
    };
    Setting::all().filter(is_stored).fold(Options::default(), Options::with)
}

pub fn write(options: &mut Object, setting: Setting) {
    match field(setting) {
        (name, StoredValue::Word(word)) => options.set(name, &word),
        (name, StoredValue::OnOrOff(on)) => options.set(name, &on),
    }
}

/// Adds the default of each option that is missing, so that the file shows what can be set.
pub fn completed(mut options: Object) -> Object {
    for default in Setting::all().filter(|&setting| Options::default().has(setting)) {
        let (name, _) = field(default);
        if !options.has(name) {
            write(&mut options, default);
        }
    }
    options
}
