//! Makes Orca, the screen reader on Linux, say the news: the text of the view's latest announcement.
//!
//! Orca up to version 44 ignores announcements, but every version speaks a change of the window's accessible name.
//! So on Linux the news is sent only as that name, which the title bar does not show. Orca skips a new name that
//! comes with a move of the focus, so such news is put in the focused control's description.

use ttt_match::{Target, View};

#[derive(Default)]
pub struct Voice {
    pub window_name: String,
    /// The number of the last announcement that `follow` saw.
    serial: Option<u32>,
    /// The focused control, and the news that it came with.
    focus: Option<(Target, String)>,
    /// The control that the focus has just left, with its news. The news stays in its description for one more
    /// update, since Orca would read the control again if the description changed at once.
    previous_focus: Option<(Target, String)>,
    /// News that `put_news_in_window_name` has yet to make the window's name.
    unsaid: Option<String>,
}

impl Voice {
    /// Takes any news from a view. If the focus has moved, the news goes with the newly focused control. Otherwise it
    /// waits to become the window's name, and the control's earlier news is cleared.
    pub fn follow(&mut self, view: &View) {
        let (announcement, target) = (&view.announcement, view.attention.focus);
        let is_new = self.serial != Some(announcement.serial);
        self.serial = Some(announcement.serial);
        // Only `rest` is news, since Orca says the announcement's part about the focused control by itself.
        let news = if is_new { announcement.rest.clone() } else { String::new() };
        if self.window_name.is_empty() {
            self.reset_name_to_title(view);
        }
        let has_focus_moved = self.focus.as_ref().is_none_or(|(focus, _)| *focus != target);
        self.previous_focus = if has_focus_moved { self.focus.take() } else { None };
        if has_focus_moved {
            self.focus = Some((target, news));
        } else if !news.is_empty() {
            self.focus = Some((target, String::new()));
            self.unsaid = Some(news);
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

    /// Names the window after its title. That is done when the window loses the focus, so that on the player's return
    /// Orca says the title and not old news.
    pub fn reset_name_to_title(&mut self, view: &View) {
        self.window_name.clone_from(&view.title);
    }

    /// Returns the news to put in a control's description. It may be empty.
    pub fn news_with(&self, target: Target) -> &str {
        let found = self.focus.iter().chain(&self.previous_focus).find(|(it, _)| *it == target);
        found.map_or("", |(_, news)| news)
    }
}
