//! The saved match, in the browser's local storage.

use ttt_match::{LoadError, Match, Saved, words};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

const KEY: &str = "tictactoe/state.json";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set(key: &str, value: &str) -> Result<(), JsValue>;
}

pub struct Storage {
    /// What was saved last, or `None` if the storage must be left alone.
    last: Option<Saved>,
    notified: bool,
}

impl Storage {
    pub fn open(seed: u64) -> (Match, Self) {
        let (saved, notice, usable) = match load() {
            Ok((saved, notice)) => (saved, notice, true),
            Err(notice) => (Saved::default(), Some(notice), false),
        };
        let mut play = Match::new(saved, &[], seed);
        notice.into_iter().for_each(|notice| play.notify(notice));
        let storage = Self { last: usable.then(|| play.saved()), notified: false };
        (play, storage)
    }

    pub fn keep(&mut self, play: &mut Match) {
        let saved = play.saved();
        let Some(last) = self.last.as_mut().filter(|last| **last != saved) else { return };
        if let Err(notice) = write(&saved)
            && !std::mem::replace(&mut self.notified, true)
        {
            play.notify(notice);
        }
        *last = saved;
    }
}

fn write(saved: &Saved) -> Result<(), String> {
    // A newer build may have been opened in another tab.
    match get(KEY).map_err(unusable)?.map(|text| Saved::from_json(text.as_bytes())) {
        Some(Err(LoadError::Newer)) => Err(words::newer_save()),
        _ => set(KEY, &saved.to_json()).map_err(unusable),
    }
}

fn load() -> Result<(Saved, Option<String>), String> {
    let Some(text) = get(KEY).map_err(unusable)? else { return Ok((Saved::default(), None)) };
    Saved::take_up(text.as_bytes(), || set_aside(&text))
}

/// Keeps damaged text under a key that no earlier damage has, and says where that is.
fn set_aside(text: &str) -> Result<String, String> {
    let mut names = (1..).map(|number| format!("tictactoe/{}", Saved::damaged_name(number)));
    let free = names.find(|name| !matches!(get(name), Ok(Some(_)))).unwrap_or_default();
    set(&free, text).and_then(|()| set(KEY, &Saved::default().to_json())).map_err(unusable)?;
    Ok(format!("{free} in local storage."))
}

fn unusable(_: JsValue) -> String {
    words::cannot_save("this browser's local storage is blocked or full.")
}
