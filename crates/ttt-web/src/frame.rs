//! A frame is all that the page's scripts are given for one redraw. `site/view.d.ts` is made from these types.

use std::time::Duration;

use serde::Serialize;
use ttt_match::{Controller, Note, PageName, Sound, Spelt, View};

/// The view, and what only a browser needs beside it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame<'a> {
    view: &'a View,
    /// Which page is shown, as a number that the browser's history can keep.
    page: u32,
    /// How many pages lie over the game.
    depth: usize,
    language: &'static str,
    theme: &'static str,
    /// The fragment of the game by link that is in view, or an empty text.
    link: String,
    /// The fragment of a link to share now.
    share: Option<String>,
    /// The link that was opened needs a later build.
    needs_newer_build: bool,
    /// The notes to play now, with [`Note::ATTACK`] and [`Note::LOUDNESS`].
    sound: (Vec<Note>, u16, u16),
    /// How many milliseconds may pass before the next frame is asked for. With none, it waits for an event.
    sleep: Option<u32>,
}

impl<'a> Frame<'a> {
    pub fn of(controller: &'a mut Controller, now: Duration) -> Self {
        let (sound, share) = (controller.take_sound(), controller.take_shared());
        let view = controller.view();
        let notes = sound.into_iter().flat_map(Sound::notes).collect();
        Self {
            view,
            page: view.page as u32,
            depth: view.page.depth(),
            language: view.language.code(),
            theme: view.theme.spelling(),
            link: controller.link().unwrap_or_default(),
            share,
            needs_newer_build: view.page == PageName::LaterLink,
            sound: (notes, Note::ATTACK, Note::LOUDNESS),
            sleep: controller.next_wake().map(|wake| wake.saturating_sub(now).as_millis() as u32),
        }
    }
}
