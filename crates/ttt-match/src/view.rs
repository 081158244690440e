//! What a presentation is told to show.

use ttt_engine::{Line, Location, Player};

use crate::{Advice, Command, Theme};

/// Everything that there is to show or say at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// For the title bar.
    pub title: String,
    /// The game, or the options.
    pub page: Page,
    /// The row of buttons at the foot of the page.
    pub buttons: Vec<Button>,
    /// For screen readers.
    pub announcement: Announcement,
    /// Which colours to use.
    pub theme: Theme,
    /// Whether marks and lines draw themselves.
    pub animation: bool,
}

/// What fills the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    /// The score, status and board.
    Game(Box<GamePage>),
    /// The options.
    Options(OptionsPage),
}

/// The score, status and board.
#[derive(Clone, Debug, PartialEq)]
pub struct GamePage {
    /// X's wins, draws and O's wins.
    pub tiles: [Tile; 3],
    /// The same in words.
    pub score: String,
    /// Whose turn it is, or the result.
    pub status: String,
    /// A line under the status. It may be empty.
    pub message: String,
    /// A longer remark under the board. It may be empty.
    pub footnote: String,
    /// The squares, in reading order.
    pub squares: [Square; 9],
    /// The lines to strike through.
    pub lines: Vec<Line>,
    /// Whether to draw the big C of a draw.
    pub drawn: bool,
    /// The mark that a click would place, if any.
    pub placing: Option<Player>,
}

/// One number of the score.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// Whose wins it counts, or `None` for draws.
    pub player: Option<Player>,
    /// `Draws`, the computer's level, or nothing.
    pub caption: &'static str,
    /// How many games.
    pub count: u32,
    /// Whether it is this player's turn.
    pub active: bool,
}

/// One square of the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Square {
    /// Which one.
    pub location: Location,
    /// The square as something to press.
    pub button: Button,
    /// Whose mark is on it.
    pub mark: Option<Player>,
    /// It was just refused for being taken.
    pub flashing: bool,
    /// It is part of a finished line.
    pub winning: bool,
    /// The game is over, and there is nothing to point out about it.
    pub faded: bool,
    /// The hint points at it.
    pub hinted: bool,
    /// The coach says that it lost the game.
    pub blamed: bool,
    /// What the coach says that it leads to.
    pub advice: Option<Advice>,
}

/// The options.
#[derive(Clone, Debug, PartialEq)]
pub struct OptionsPage {
    /// The page's heading.
    pub heading: &'static str,
    /// One for each option.
    pub groups: Vec<Group>,
    /// What the buttons answer. It may be empty.
    pub question: String,
}

/// One option and its values.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// The option's name.
    pub label: &'static str,
    /// Its values, of which one is selected.
    pub choices: Vec<Button>,
}

/// The only kind of control.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Its place on the page.
    pub target: Target,
    /// Its text, or for a square its spoken name.
    pub label: String,
    /// What pressing it asks for.
    pub command: Command,
    /// Whether it can be pressed.
    pub enabled: bool,
    /// It is an option's value in force, or the obvious thing to press next.
    pub selected: bool,
}

/// A control's place on the page, which stays the same while its label and state change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A square of the board.
    Square(Location),
    /// One of [`View::buttons`].
    Button(usize),
    /// A value of an option: the index of the group, then of the choice.
    Choice(usize, usize),
}

impl Target {
    /// A number below 100 that no other target has.
    pub fn id(self) -> usize {
        match self {
            Self::Square(square) => square.index(),
            Self::Button(index) => 10 + index,
            Self::Choice(group, choice) => 20 + 10 * group + choice,
        }
    }
}

/// The latest thing to say aloud.
#[derive(Clone, Debug, PartialEq)]
pub struct Announcement {
    /// Changes each time, so that the same words can be said twice. It is 0 before the first.
    pub serial: u32,
    /// What happened and where that leaves the game.
    pub text: String,
}

impl View {
    /// The game, unless the options cover it.
    pub fn game(&self) -> Option<&GamePage> {
        match &self.page {
            Page::Game(game) => Some(game),
            Page::Options(_) => None,
        }
    }

    /// The options, if they are showing.
    pub fn groups(&self) -> &[Group] {
        match &self.page {
            Page::Game(_) => &[],
            Page::Options(options) => &options.groups,
        }
    }

    /// Every control on the page, in reading order.
    pub fn controls(&self) -> impl Iterator<Item = &Button> {
        let squares = self.game().into_iter().flat_map(|game| &game.squares);
        let choices = self.groups().iter().flat_map(|group| &group.choices);
        squares.map(|square| &square.button).chain(choices).chain(&self.buttons)
    }

    /// The control at a place.
    pub fn control(&self, target: Target) -> Option<&Button> {
        self.controls().find(|button| button.target == target)
    }

    /// The place with a [`Target::id`].
    pub fn target(&self, id: usize) -> Option<Target> {
        self.controls().map(|button| button.target).find(|target| target.id() == id)
    }

    /// What a click asks for, on a control or (`None`) anywhere else.
    pub fn click(&self, target: Option<Target>) -> Option<Command> {
        let Some(target) = target else { return Some(Command::Continue) };
        self.control(target).filter(|button| button.enabled).map(|button| button.command)
    }
}
