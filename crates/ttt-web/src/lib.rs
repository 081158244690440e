//! The controller for `site/page.js`: events come in, and a view goes out as JSON.
//!
//! Controls are known by their `Handles`.

mod handles;
mod shown;
mod shown_banner;
mod shown_board;
mod storage;
#[cfg(test)]
mod typescript;

use std::time::Duration;

use ttt_match::{
    Banner, Command, Contact, Controller, Device, Host, Input, Key, Keystroke, Language, Notice,
    PageName, PointerPosition, Setup,
};
use wasm_bindgen::prelude::wasm_bindgen;

use handles::Handles;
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
    handles: Handles,
    began: f64,
}

#[wasm_bindgen]
impl Visit {
    /// Takes up the saved match. The browser's languages are parted by colons.
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: f64, languages: &str) -> Self {
        let setup = Setup {
            entropy: entropy.to_bits(),
            save_runner: Some(Box::new(LocalStorage::default())),
            host: Host::Browser,
            system_language: Language::best_of(languages),
            ..Setup::default()
        };
        Self {
            controller: Controller::new(setup),
            handles: Handles::default(),
            began: milliseconds(),
        }
    }

    /// Passes on one end of a click by a finger or else the mouse. Lengths are in lines of text.
    pub fn pointer(
        &mut self,
        is_press: bool,
        finger: Option<u32>,
        control: Option<usize>,
        across: f32,
        down: f32,
        square_side: f32,
    ) {
        let target = control.and_then(|handle| self.handles.target(handle));
        let contact = Contact {
            device: device(finger),
            target,
            place: PointerPosition { across, down },
            square_side,
        };
        self.send(Some(if is_press { Input::Press(contact) } else { Input::Release(contact) }));
    }

    /// Tells that a press has become a scroll, or has been taken over by the browser.
    pub fn cancel(&mut self, finger: Option<u32>) {
        self.send(Some(Input::Cancel(device(finger))));
    }

    /// The mouse or the keyboard's ring is on a control, or on none. Tells whether that shows.
    pub fn hover(&mut self, control: Option<usize>) -> bool {
        let before = self.next_boards();
        self.send(Some(Input::Hover(control.and_then(|handle| self.handles.target(handle)))));
        self.next_boards() != before
    }

    /// The browser's Back has been pressed while a page of ours is open.
    pub fn back(&mut self) {
        self.send(Some(Input::Command(Command::DropPick)));
        self.send(Some(Input::Command(Command::Back)));
    }

    /// A control pressed with no pointer, as a screen reader does it.
    pub fn activate(&mut self, control: usize) {
        self.send(self.handles.target(control).map(Input::Activate));
    }

    /// The browser has moved the focus.
    pub fn focus(&mut self, control: usize) {
        self.send(self.handles.target(control).map(Input::Focus));
    }

    /// A key, by the fields of its event. Tells whether the game has a use for it.
    pub fn key(&mut self, key: &str, code: &str, control: bool, shift: bool, repeat: bool) -> bool {
        // These are the browser's, so that the player can scroll the page and leave it.
        let is_ours = |&key: &Key| {
            !matches!(key, Key::Next | Key::Previous | Key::Turn(_) | Key::Quit)
                && key.scrolls(self.controller.view()).is_none()
        };
        let key = Keystroke { key, code, control, shift }.meaning().filter(is_ours);
        self.send(key.filter(|key| !repeat || key.repeats()).map(Input::Key));
        key.is_some()
    }

    /// The address has this fragment now.
    pub fn open_link(&mut self, fragment: &str) {
        self.controller.open_link(fragment, self.now());
    }

    /// The browser's Back or Forward has come to an entry that had one of our pages open.
    pub fn reopen(&mut self, page: u32) {
        let mut pages =
            [PageName::Play, PageName::Options, PageName::Help, PageName::Review].into_iter();
        self.send(pages.find(|&it| it as u32 == page).map(|it| Input::Command(Command::Open(it))));
    }

    /// A link has been handed on. The player may have made another move while the share sheet was open.
    pub fn sent(&mut self, link: &str) {
        if self.controller.link().as_deref() == Some(link) {
            self.send(Some(Input::Command(Command::MarkSent)));
        }
    }

    /// A link has been copied to the clipboard.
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

    /// The code of a language to fetch now, or nothing.
    pub fn language_to_fetch(&mut self) -> String {
        self.controller.take_language_to_fetch().map_or("", Language::code).into()
    }

    /// The network is back.
    pub fn retry_language(&mut self) {
        self.controller.retry_language();
    }

    /// What was fetched for a language, which is empty if nothing came.
    pub fn learn(&mut self, code: &str, source: String) {
        self.controller.learn(Language::best_of(code), source, self.now());
    }

    /// Another tab has played.
    pub fn catch_up(&mut self) {
        self.send(Some(Input::StorageChanged));
    }

    /// The player has come back to this tab.
    pub fn come_back(&mut self) {
        self.send(Some(Input::Return));
    }

    /// The page is hidden and may never run again, so this is the last chance to save.
    pub fn leave(&mut self) {
        self.send(Some(Input::Leave));
        self.controller.flush(self.now());
    }

    /// Gives the computer a few milliseconds. Tells whether it wants more at once, with nothing new to show.
    pub fn think(&mut self) -> bool {
        let (began, before) = (self.began, self.progress());
        self.controller.think(|| since(began));
        self.controller.next_wake() == Some(Duration::ZERO) && self.progress() == before
    }

    /// Lets time pass, and describes what to show.
    pub fn view(&mut self) -> String {
        let now = self.now();
        self.controller.tick(now);
        let sleep = self.controller.next_wake().map(|wake| wake.saturating_sub(now));
        let view = shown::View::of(&mut self.controller, sleep, &mut self.handles);
        serde_json::to_string(&view).expect("the names are strings")
    }

    /// The small boards to which the square under the pointer would send the other player.
    fn next_boards(&self) -> Vec<bool> {
        let blocks = self.controller.view().game().map_or(&[][..], |game| &game.board.blocks);
        blocks.iter().map(|block| block.next.is_some()).collect()
    }

    /// It changes when there is something new to say, or another bar of a graph to show.
    fn progress(&self) -> (u32, usize) {
        let view = self.controller.view();
        let bars = match view.game().map(|game| &game.banner) {
            Some(Banner::Graph(graph)) => graph.bars.iter().flatten().count(),
            _ => 0,
        };
        (view.announcement.serial, bars)
    }

    fn send(&mut self, input: Option<Input>) {
        if let Some(input) = input {
            self.controller.input(input, self.now());
        }
    }

    fn now(&self) -> Duration {
        since(self.began)
    }
}

fn device(finger: Option<u32>) -> Device {
    finger.map_or(Device::Mouse, |id| Device::Finger(id.into()))
}

fn since(began: f64) -> Duration {
    Duration::from_millis((milliseconds() - began) as u64)
}
