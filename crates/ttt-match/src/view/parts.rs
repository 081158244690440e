//! What a presentation (the window, the terminal or the web page) is told to show.

use serde::Serialize;
use ttt_engine::Player;
use ttt_games::Square;

use super::banner::Banner;
use super::board::BoardView;
use super::control::{Control, Target};
use super::json;

use crate::language::Language;
use crate::state::{Command, PageName, ReviewStep, Theme};

/// Everything that there is to show or say at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct View {
    #[serde(skip)]
    pub page: PageName,
    /// Where the focus is when the page opens, unless that is on the board.
    pub start: Option<Target>,
    /// Whether the footnote holds a notice, such as a problem with saving. If so, pointing at a square leaves it alone.
    pub has_notice: bool,
    /// The part of the footnote that the player is to copy by hand.
    pub link_to_copy: Option<String>,
    #[serde(skip)]
    pub language: Language,
    /// The text of the title bar.
    pub title: String,
    pub content: Content,
    /// A line of text above the footer, such as a notice. It may be empty.
    pub footnote: String,
    pub footer: Vec<Control>,
    pub attention: Attention,
    /// What a screen reader is to say.
    pub announcement: Announcement,
    #[serde(skip)]
    pub theme: Theme,
    /// Whether marks and lines draw themselves.
    pub animation: bool,
}

/// What fills the page.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Content {
    Game(Box<GameView>),
    Form(Form),
}

/// The score, status and board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct GameView {
    /// The page's name. It is empty on the game's own page.
    pub heading: String,
    pub header: Vec<Control>,
    pub banner: Banner,
    /// Whose turn it is, or the result.
    pub status: String,
    /// The player whose colour the status has: the person who is to move, or who has won.
    #[serde(serialize_with = "json::mark")]
    #[cfg_attr(feature = "ts", ts(type = "Mark"))]
    pub status_colour: Option<Player>,
    /// The winner, if that is a person at this screen. A review celebrates nobody.
    #[serde(serialize_with = "json::mark")]
    #[cfg_attr(feature = "ts", ts(type = "Mark"))]
    pub celebrated: Option<Player>,
    /// A line or two under the status. It may be empty.
    pub message: String,
    /// The button that the message speaks of, which a click on the message presses too.
    pub message_target: Option<Target>,
    pub board: BoardView,
    /// A second row of buttons, above the footer. Only a review has one.
    pub tools: Vec<Control>,
    /// A hint has been asked for, and is not there yet.
    pub is_hint_coming: bool,
}

/// A heading, and rows under it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Form {
    pub heading: String,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "value", rename_all = "snake_case")]
pub enum Row {
    /// An option and its values, of which one is selected.
    Choices {
        label: String,
        choices: Vec<Control>,
        /// What the selected value does. It may be empty.
        note: String,
    },
    /// A switch, or buttons side by side.
    Controls(Vec<Control>),
    /// A paragraph.
    Text(String),
    /// Small print, which explains the switch above it or heads the buttons below.
    Note(String),
    /// Ultimate's rule as a picture: an X in a top right square, and the top right board that it
    /// sends O to. This is its caption.
    SendingRulePicture(String),
    /// A line of a table of keys.
    Keys { keys: String, effect: String },
}

impl Row {
    /// Returns how many of an option's `count` values stand side by side: more than five wrap into rows of three.
    /// The arrow keys use this too, so that the focus follows the layout.
    pub fn choices_in_a_line(count: usize) -> usize {
        if count > 5 { 3 } else { count }
    }
}

/// Where the keyboard and the pointer are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Attention {
    /// The control that has the keyboard.
    pub focus: Target,
    /// The control that has the keyboard, if a ring is to be drawn around it.
    pub focus_ring: Option<Target>,
    pub hovered: Option<Target>,
    /// The control that a release would click.
    pub pressed: Option<Target>,
}

impl Default for Attention {
    fn default() -> Self {
        Self {
            focus: Target::Square(Square::at(0, 0)),
            focus_ring: None,
            hovered: None,
            pressed: None,
        }
    }
}

/// The latest thing to say aloud.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Announcement {
    /// A number that changes each time, so that the same words can be said twice. It is 0 for the welcome.
    pub serial: u32,
    /// News that the focused control shows too. Some screen readers say it by themselves, so it is kept apart.
    pub about_focus: String,
    /// What else happened, and where that leaves the game.
    pub rest: String,
}

impl Announcement {
    pub fn text(&self) -> String {
        format!("{} {}", self.about_focus, self.rest).trim().into()
    }
}

impl View {
    /// Returns the game, unless a form covers it.
    pub fn game(&self) -> Option<&GameView> {
        match &self.content {
            Content::Game(game) => Some(game),
            Content::Form(_) => None,
        }
    }

    pub fn form(&self) -> Option<&Form> {
        match &self.content {
            Content::Game(_) => None,
            Content::Form(form) => Some(form),
        }
    }

    /// Lists every control on the page, a row at a time.
    pub(crate) fn rows(&self) -> Vec<Vec<&Control>> {
        let mut rows: Vec<Vec<&Control>> = Vec::new();
        match &self.content {
            Content::Game(game) => {
                rows.push(game.header.iter().collect());
                for cells in game.board.cells.chunks(game.board.side) {
                    rows.push(cells.iter().map(|cell| &cell.control).collect());
                }
                if !game.tools.is_empty() {
                    rows.push(game.tools.iter().collect());
                }
            }
            Content::Form(form) => {
                for row in &form.rows {
                    match row {
                        Row::Choices { choices, .. } => rows.push(choices.iter().collect()),
                        Row::Controls(controls) => rows.push(controls.iter().collect()),
                        Row::Text(_)
                        | Row::Note(_)
                        | Row::SendingRulePicture(_)
                        | Row::Keys { .. } => {}
                    }
                }
            }
        }
        if !self.footer.is_empty() {
            rows.push(self.footer.iter().collect());
        }
        rows
    }

    /// Lists every control on the page, in reading order.
    pub fn controls(&self) -> impl DoubleEndedIterator<Item = &Control> {
        self.rows().into_iter().flatten()
    }

    /// Returns the control that a target names, if it is on the page.
    pub fn control(&self, target: Target) -> Option<&Control> {
        self.controls().find(|control| control.target == target)
    }

    /// Returns the target on this page whose [`Target::name`] is `name`.
    pub fn target_named(&self, name: &str) -> Option<Target> {
        let mut targets = Vec::from_iter(self.controls().map(|control| control.target));
        if let Some(game) = self.game() {
            targets.extend(game.message_target);
            if let Banner::Graph(graph) = &game.banner {
                targets.extend(&graph.targets);
            }
        }
        targets.into_iter().find(|target| target.name() == name)
    }

    /// Returns what pressing a control asks for, if it can be pressed.
    pub(crate) fn command(&self, target: Target) -> Option<Command> {
        match target {
            // The graph's bars are not among the page's controls: only a pointer presses them.
            Target::Button(command @ Command::Review(ReviewStep::To(_))) => Some(command),
            _ if !self.control(target)?.enabled => None,
            Target::Square(square) => Some(Command::Press(square)),
            Target::Button(command) => Some(command),
        }
    }
}
