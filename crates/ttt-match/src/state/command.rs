use ttt_games::{Square, Symbol};

use super::options::Setting;
use super::score::Stamp;
use super::switch::Switch;

/// Something that a player asks for. One that does not apply at the moment changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Play a square. An illegal move is refused with its reason.
    Play(Square),
    /// Type one key of a square's name, which has one key or two.
    Type(Symbol),
    /// Click a square: [`Command::Play`] during a game, and [`Command::Continue`] after it.
    Press(Square),
    /// Click outside every control. After a game, this begins the next, once the result has had time to be seen.
    Continue,
    Undo,
    Redo,
    /// Show a best square, and why. In a review, show or hide the better move.
    Hint,
    /// Play the hint's square as soon as it is known.
    FollowHint,
    /// Cancel the first key of a square that is typed with two, such as its column.
    CancelHalfTypedSquare,
    /// Close the page that is open or, on the game's own page, cancel a half-typed square.
    Back,
    /// Turn to another move of the review.
    Review(ReviewStep),
    /// In a review, play one more move of the continuation: the moves that show how the mistake in view is punished.
    StepForward,
    /// Take back the last step of that continuation.
    StepBack,
    /// If the page "Try again" began in a lost position, begin it anew at the move where the game went wrong.
    TryEarlierMistake,
    NewGame,
    Open(PageName),
    Set(Setting),
    /// Turn an option on if it is off, and off if it is on.
    Toggle(Switch),
    /// Answer the question whether the score should be reset.
    AnswerReset(ResetAnswer),
    /// Begin a match by link: one that two friends play by sending a link to and fro.
    PlayByLink,
    /// Go back to the match by link with this id, which this browser remembers.
    ResumeLink(Stamp),
    /// Ask for the game's link to be shared or copied for the friend.
    Send,
    /// Record that the game's link has been shared or copied.
    MarkSent,
    /// Where a link and the browser disagree, let the browser's game stand.
    KeepOwnGame,
    /// Where a link and the browser disagree, let the link's game stand.
    TakeLinksGame,
    /// Go back from a game by link to one's own match.
    LeaveLink,
}

impl Command {
    /// Tells whether quick repeated presses on this command's button are all deliberate, as they are on Undo.
    pub(crate) fn is_meant_to_repeat(self) -> bool {
        matches!(
            self,
            Self::Undo | Self::Redo | Self::Review(_) | Self::StepForward | Self::StepBack
        )
    }
}

/// The pages that a player can turn to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageName {
    /// The page with the score and the board.
    Game,
    /// The page that chooses the game, who plays and who begins.
    Play,
    /// The page with the switches, the theme and the language.
    Options,
    /// The page with the rules and the keys.
    Help,
    /// The question whether the score should be reset.
    ResetQuestion,
    /// A finished game, move by move.
    Review,
    /// The reviewed game, played on from just before one of its moves.
    TryAgain,
    /// The notice that a link holds no game.
    BadLink,
    /// The notice that a link comes from a later release.
    LaterLink,
}

/// The pages that are rows under a heading, and show no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPage {
    Play,
    Options,
    Help,
    ResetQuestion,
    BadLink,
    LaterLink,
}

impl FormPage {
    pub fn named(page: PageName) -> Option<Self> {
        match page {
            PageName::Play => Some(Self::Play),
            PageName::Options => Some(Self::Options),
            PageName::Help => Some(Self::Help),
            PageName::ResetQuestion => Some(Self::ResetQuestion),
            PageName::BadLink => Some(Self::BadLink),
            PageName::LaterLink => Some(Self::LaterLink),
            PageName::Game | PageName::Review | PageName::TryAgain => None,
        }
    }

    pub fn name(self) -> PageName {
        match self {
            Self::Play => PageName::Play,
            Self::Options => PageName::Options,
            Self::Help => PageName::Help,
            Self::ResetQuestion => PageName::ResetQuestion,
            Self::BadLink => PageName::BadLink,
            Self::LaterLink => PageName::LaterLink,
        }
    }
}

impl PageName {
    /// Returns the page that closing this one leads to.
    pub(crate) fn beneath(self) -> Option<Self> {
        match self {
            Self::Game => None,
            Self::ResetQuestion => Some(Self::Play),
            Self::TryAgain => Some(Self::Review),
            Self::Play
            | Self::Options
            | Self::Help
            | Self::Review
            | Self::BadLink
            | Self::LaterLink => Some(Self::Game),
        }
    }

    /// Counts how many times Back has to be pressed to reach the game.
    pub fn depth(self) -> usize {
        self.beneath().map_or(0, |page| page.depth() + 1)
    }

    /// Tells whether the page covers the board with a form.
    pub(crate) fn is_form(self) -> bool {
        FormPage::named(self).is_some()
    }

    /// Tells whether moves are made on this page.
    pub(crate) fn is_for_playing(self) -> bool {
        matches!(self, Self::Game | Self::TryAgain)
    }
}

/// Where to go in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewStep {
    Previous,
    Next,
    /// Go to the next mistake, or from the last one to the first.
    NextMistake,
    /// Go to a move, counted from 0.
    To(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResetAnswer {
    Reset,
    Keep,
}
