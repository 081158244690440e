//! Makes Orca, the screen reader on Linux, say the news: the text of the view's latest announcement.
//!
//! Orca up to version 44 ignores announcements, but every version speaks a change of the window's accessible name.
//! So on Linux the news is sent only as that name, which the title bar does not show. Orca skips a new name that
//! comes with a move of the focus, so such news is put in the focused control's description.

use ttt_match::{Target, View};

#[derive(Default)]
pub struct Voice {
    pub window_name: String,
    serial: Option<u32>,
    /// The focused control, and the news that it came with.
    focus: Option<(Target, String)>,
    /// The control that the focus has just left, with its news. Orca would read it again if it changed at once.
    left: Option<(Target, String)>,
    /// News that `put_news_in_window_name` has yet to make the window's name.
    unsaid: Option<String>,
}

impl Voice {
    pub fn follow(&mut self, view: &View) {
        let (news, target) = (&view.announcement, view.attention.focus);
        let is_new = self.serial.replace(news.serial) != Some(news.serial);
        let news = if is_new { news.rest.clone() } else { String::new() };
        if self.window_name.is_empty() {
            self.reset_name_to_title(view);
        }
        self.left = self.focus.take_if(|(focus, _)| *focus != target);
        if self.focus.is_none() {
            self.focus = Some((target, news));
        } else if !news.is_empty() {
            (self.focus, self.unsaid) = (Some((target, String::new())), Some(news));
        }
    }

    /// Makes any unsaid news the window's name, and tells whether it did. A new name needs a tree update of its own,
    /// so that it is said after the focused control's change, and not cut off by it.
    pub fn put_news_in_window_name(&mut self) -> bool {
        let Some(news) = self.unsaid.take() else { return false };
        // Repeated news gets a trailing space, since Orca speaks only a name that has changed.
        self.window_name = if news == self.window_name { news + " " } else { news };
        true
    }

    /// Names the window after its title. That is done when the window is left, so that on coming back it
    /// says what it is.
    pub fn reset_name_to_title(&mut self, view: &View) {
        self.window_name.clone_from(&view.title);
    }

    pub fn news_with(&self, target: Target) -> &str {
        let found = self.focus.iter().chain(&self.left).find(|(it, _)| *it == target);
        found.map_or("", |(_, news)| news)
    }
}
