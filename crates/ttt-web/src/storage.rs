//! The saved match, in the browser's local storage.

use ttt_match::save::{
    SaveJob, SaveReport, SaveRunner, Storage, StorageError, Writes, damaged_name,
};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

const KEY: &str = "tictactoe/state.json";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set(key: &str, value: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove(key: &str) -> Result<(), JsValue>;
}

#[derive(Default)]
pub struct LocalStorage {
    /// A save ends within `begin`, and its report waits here to be taken.
    report: Option<SaveReport>,
}

impl Storage for LocalStorage {
    fn read(&self) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(get(KEY).map_err(cause)?.map(String::into_bytes))
    }

    fn replace(&self, text: &str) -> Result<(), StorageError> {
        set(KEY, text).map_err(cause)
    }

    fn set_aside(&self) -> Result<String, StorageError> {
        let mut keys = (1..).map(|number| format!("tictactoe/{}", damaged_name(number)));
        let free_key = keys.find(|key| !matches!(get(key), Ok(Some(_)))).unwrap_or_default();
        let text = get(KEY).map_err(cause)?.unwrap_or_default();
        set(&free_key, &text).and_then(|()| remove(KEY)).map_err(cause)?;
        Ok(free_key)
    }
}

impl SaveRunner for LocalStorage {
    fn storage(&self) -> &dyn Storage {
        self
    }

    fn writes(&self) -> Writes {
        Writes::Racing
    }

    fn begin(&mut self, job: SaveJob) {
        self.report = Some(job.run(self));
    }

    fn report(&mut self) -> Option<SaveReport> {
        self.report.take()
    }

    fn wait_for_report(&mut self) -> Option<SaveReport> {
        self.report()
    }
}

/// Returns an empty cause, since a browser gives none that a player could use.
fn cause(_: JsValue) -> StorageError {
    "".into()
}
