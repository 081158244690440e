//! The controller for `site/page.js`: events come in, and a view goes out as JSON.
//!
//! The scripts name a control by its [`Target::name`].

mod frame;
mod storage;
#[cfg(test)]
mod typescript;

use std::time::Duration;

use ttt_match::{
    Banner, Command, Contact, Controller, Device, Host, Input, Key, Keystroke, Language, Notice,
    PageName, PointerPosition, Setup, Target,
};
use wasm_bindgen::prelude::wasm_bindgen;

use frame::Frame;
use storage::LocalStorage;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// One visit to the page.
#[wasm_bindgen]
pub struct Visit {
    controller: Controller,
    began_ms: f64,
}

#[wasm_bindgen]
impl Visit {
    /// Resumes the saved match. `languages` is the browser's language tags, separated by colons.
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: f64, languages: &str) -> Self {
        let setup = Setup {
            entropy: entropy.to_bits(),
            save_runner: Some(Box::new(LocalStorage::default())),
            host: Host::Browser,
            system_language: Language::best_of(languages),
            ..Setup::default()
        };
        Self { controller: Controller::new(setup), began_ms: milliseconds() }
    }

    /// Passes on a press or a release. `finger` is `None` for the mouse. Lengths are in lines of text.
    pub fn pointer(
        &mut self,
        is_press: bool,
        finger: Option<u32>,
        control: Option<String>,
        across: f32,
        down: f32,
        square_side: f32,
    ) {
        let target = self.target(control);
        let contact = Contact {
            device: device(finger),
            target,
            place: PointerPosition { across, down },
            square_side,
        };
        self.send(Some(if is_press { Input::Press(contact) } else { Input::Release(contact) }));
    }

    /// Reports that a press has become a scroll, or has been taken over by the browser.
    pub fn cancel(&mut self, finger: Option<u32>) {
        self.send(Some(Input::Cancel(device(finger))));
    }

    /// Reports that the mouse or the focus ring is on a control, or on none. Tells whether to draw again.
    pub fn hover(&mut self, control: Option<String>) -> bool {
        let before = self.next_boards();
        self.send(Some(Input::Hover(self.target(control))));
        self.next_boards() != before
    }

    /// Closes the open page, because the browser's Back has been pressed.
    pub fn back(&mut self) {
        // With a square half typed, `Back` alone would only cancel that square.
        self.send(Some(Input::Command(Command::CancelHalfTypedSquare)));
        self.send(Some(Input::Command(Command::Back)));
    }

    /// Presses a control with no pointer, as a screen reader does.
    pub fn activate(&mut self, control: String) {
        self.send(self.target(Some(control)).map(Input::Activate));
    }

    /// Reports that the browser has moved the focus to a control.
    pub fn focus(&mut self, control: String) {
        self.send(self.target(Some(control)).map(Input::Focus));
    }

    /// Passes on a key, by the fields of its event. Tells whether the game takes it, even as a repeat that it ignores.
    pub fn key(&mut self, key: &str, code: &str, control: bool, shift: bool, repeat: bool) -> bool {
        // Tab and the keys that scroll are left to the browser, so that the player can scroll the page and leave it.
        let is_ours = |&key: &Key| {
            !matches!(key, Key::Tab | Key::ShiftTab | Key::Page(_) | Key::Quit)
                && key.scrolls(self.controller.view()).is_none()
        };
        let key = Keystroke { key, code, control, shift }.meaning().filter(is_ours);
        self.send(key.filter(|key| !repeat || key.repeats()).map(Input::Key));
        key.is_some()
    }

    /// Opens the link that the address's fragment now holds.
    pub fn open_link(&mut self, fragment: &str) {
        self.controller.open_link(fragment, self.now());
    }

    /// Opens one of our pages again, because Back or Forward has come to an entry that had it open.
    pub fn reopen(&mut self, page: u32) {
        let mut pages =
            [PageName::Play, PageName::Options, PageName::Help, PageName::Review].into_iter();
        self.send(pages.find(|&it| it as u32 == page).map(|it| Input::Command(Command::Open(it))));
    }

    /// Reports that a link has been handed on. It is ignored if the player has moved again while the share
    /// sheet was open.
    pub fn sent(&mut self, link: &str) {
        if self.controller.link().as_deref() == Some(link) {
            self.send(Some(Input::Command(Command::MarkSent)));
        }
    }

    /// Reports that a link has been copied to the clipboard.
    pub fn copied(&mut self, link: &str) {
        self.sent(link);
        self.controller.notify(Notice::LinkCopied, self.now());
    }

    /// Shows a link's address for the player to copy, unless the game has moved on.
    pub fn show_to_copy(&mut self, link: &str, address: String) {
        if self.controller.link().as_deref() == Some(link) {
            self.controller.notify(Notice::LinkToCopy(address), self.now());
        }
    }

    /// Returns the code of a language to fetch now. It is empty if there is none.
    pub fn language_to_fetch(&mut self) -> String {
        self.controller.take_language_to_fetch().map_or("", Language::code).into()
    }

    /// Asks again for a language that could not be fetched. Call it when the network is back.
    pub fn retry_language(&mut self) {
        self.controller.retry_language();
    }

    /// Hands over the catalogue that was fetched for a language. It is empty if nothing came.
    pub fn install_catalogue(&mut self, code: &str, source: String) {
        self.controller.install_catalogue(Language::best_of(code), source, self.now());
    }

    /// Loads what another tab has saved.
    pub fn catch_up(&mut self) {
        self.send(Some(Input::StorageChanged));
    }

    /// Reports that the player has come back to this tab.
    pub fn come_back(&mut self) {
        self.send(Some(Input::PlayerReturned));
    }

    /// Saves at once. Call it when the page is hidden, since it may never run again.
    pub fn leave(&mut self) {
        self.send(Some(Input::PlayerLeft));
        self.controller.flush(self.now());
    }

    /// Gives the computer a few milliseconds. Tells whether to call this again at once, without redrawing.
    pub fn think(&mut self) -> bool {
        let (began_ms, before) = (self.began_ms, self.progress());
        self.controller.think(|| since(began_ms));
        self.controller.next_wake() == Some(Duration::ZERO) && self.progress() == before
    }

    /// Lets time pass, and returns a `Frame` as JSON.
    pub fn frame(&mut self) -> String {
        let now = self.now();
        self.controller.tick(now);
        serde_json::to_string(&Frame::of(&mut self.controller, now)).expect("the names are strings")
    }

    /// Tells of each small board whether the square under the pointer would send the other player there.
    fn next_boards(&self) -> Vec<bool> {
        let blocks = self.controller.view().game().map_or(&[][..], |game| &game.board.blocks);
        blocks.iter().map(|block| block.next.is_some()).collect()
    }

    /// Returns a value that changes when there is something new to say, or another bar of a graph to show.
    fn progress(&self) -> (u32, usize) {
        let view = self.controller.view();
        let bars = match view.game().map(|game| &game.banner) {
            Some(Banner::Graph(graph)) => graph.bars.iter().flatten().count(),
            _ => 0,
        };
        (view.announcement.serial, bars)
    }

    fn target(&self, name: Option<String>) -> Option<Target> {
        self.controller.view().target_named(&name?)
    }

    fn send(&mut self, input: Option<Input>) {
        if let Some(input) = input {
            self.controller.input(input, self.now());
        }
    }

    fn now(&self) -> Duration {
        since(self.began_ms)
    }
}

fn device(finger: Option<u32>) -> Device {
    finger.map_or(Device::Mouse, |id| Device::Finger(id.into()))
}

fn since(began_ms: f64) -> Duration {
    Duration::from_millis((milliseconds() - began_ms) as u64)
}
