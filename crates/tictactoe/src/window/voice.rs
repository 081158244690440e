//! Makes Orca say the news.
//!
//! Orca speaks each new name of the window, but up to version 44 no announcement. Later versions
//! speak both, so on Linux the name is the one voice; the title bar is not affected. A name that
//! comes with a move of the focus goes unsaid, so such news is put in the control's description.

use ttt_match::{Target, View};

#[derive(Default)]
pub struct Voice {
    pub window_name: String,
    serial: Option<u32>,
    /// The focused control, and the news that it came with.
    focus: Option<(Target, String)>,
    /// The control that the focus has just left, with its news. Orca would read it again if it changed at once.
    left: Option<(Target, String)>,
    unsaid: Option<String>,
}

impl Voice {
    pub fn follow(&mut self, view: &View) {
        let (news, target) = (&view.announcement, view.attention.focus);
        let is_new = self.serial.replace(news.serial) != Some(news.serial);
        let news = if is_new { news.rest.clone() } else { String::new() };
        if self.window_name.is_empty() {
            self.name_after_title(view);
        }
        self.left = self.focus.take_if(|(focus, _)| *focus != target);
        if self.focus.is_none() {
            self.focus = Some((target, news));
        } else if !news.is_empty() {
            (self.focus, self.unsaid) = (Some((target, String::new())), Some(news));
        }
    }

    /// Tells whether the window has a new name. That wants an update of its own, so that it is said
    /// after the focused control's change, and not cut off by it.
    pub fn rename(&mut self) -> bool {
        let Some(news) = self.unsaid.take() else { return false };
        // The same words again must still be a new name.
        self.window_name = if news == self.window_name { news + " " } else { news };
        true
    }

    /// Names the window after its title. That is done when the window is left, so that on coming back it
    /// says what it is.
    pub fn name_after_title(&mut self, view: &View) {
        self.window_name.clone_from(&view.title);
    }

    pub fn news_with(&self, target: Target) -> &str {
        let found = self.focus.iter().chain(&self.left).find(|(it, _)| *it == target);
        found.map_or("", |(_, news)| news)
    }
}
