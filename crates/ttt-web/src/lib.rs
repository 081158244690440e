//! The match for `site/page.js`: events come in, and a view goes out as JSON.
//!
//! Times are milliseconds since the match began, and controls are known by [`ttt_match::Target::id`].

mod json;
mod storage;

use std::time::Duration;

use ttt_match::{Command, Focus, Key, Match};
use wasm_bindgen::prelude::wasm_bindgen;

use storage::Storage;

/// One visit to the page.
#[wasm_bindgen]
pub struct Visit {
    play: Match,
    focus: Focus,
    storage: Storage,
}

#[wasm_bindgen]
impl Visit {
    /// Takes up the saved match.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        let (play, storage) = Storage::open(seed.into());
        Self { play, focus: Focus::default(), storage }
    }

    /// A click at a pixel, on a control or on none.
    pub fn click(&mut self, control: Option<usize>, x: f32, y: f32, now: f64) {
        let view = self.play.view();
        let target = control.and_then(|id| view.target(id));
        let command = self.focus.click(target, [x, y], &view, time(now));
        self.apply(command, now);
    }

    /// A control pressed with no pointer, as a screen reader does it.
    pub fn activate(&mut self, control: usize, now: f64) {
        self.press(Key::Activate, Some(control), now);
    }

    /// A key, by the `key` and `code` of its event, while the browser's focus is on a control or on
    /// none. Tells whether the game has a use for it.
    #[expect(clippy::too_many_arguments, reason = "they mirror the browser's event")]
    pub fn key(
        &mut self,
        key: &str,
        code: &str,
        control: bool,
        shift: bool,
        repeat: bool,
        focused: Option<usize>,
        now: f64,
    ) -> bool {
        let Some(key) = read_key(key, code, control, shift) else { return false };
        if !repeat || key.repeats() {
            self.press(key, focused, now);
        }
        true
    }

    /// Lets time pass, saves any change, and describes what to show.
    pub fn view(&mut self, now: f64) -> String {
        self.play.tick(time(now));
        self.storage.keep(&mut self.play);
        let view = self.play.view();
        json::describe(&view, self.focus.target(&view), self.play.next_wake())
    }

    fn press(&mut self, key: Key, focused: Option<usize>, now: f64) {
        let view = self.play.view();
        if let Some(target) = focused.and_then(|id| view.target(id)) {
            self.focus.move_to(target, &view);
        }
        let command = self.focus.key(key, &view);
        self.apply(command, now);
    }

    fn apply(&mut self, command: Option<Command>, now: f64) {
        if let Some(command) = command {
            self.play.apply(command, time(now));
        }
    }
}

fn time(milliseconds: f64) -> Duration {
    Duration::from_millis(milliseconds as u64)
}

/// Tab is left to the browser, so that it can leave the page.
fn read_key(key: &str, code: &str, control: bool, shift: bool) -> Option<Key> {
    if let Some(Ok(digit)) = code.strip_prefix("Numpad").map(str::parse) {
        return Key::number_pad(digit).filter(|_| !control);
    }
    // Where the key types something else, such as a Cyrillic letter, its place stands in.
    let by_place = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    Some(match key {
        "ArrowUp" => Key::Arrow(-1, 0),
        "ArrowDown" => Key::Arrow(1, 0),
        "ArrowLeft" => Key::Arrow(0, -1),
        "ArrowRight" => Key::Arrow(0, 1),
        "Enter" | " " => Key::Activate,
        "Escape" => Key::Escape,
        _ => {
            let text = if matches!(key.as_bytes(), [one] if one.is_ascii_alphanumeric()) {
                key
            } else {
                by_place?
            };
            return Key::typed(text.chars().next()?, control, shift);
        }
    })
    .filter(|_| !control)
}
