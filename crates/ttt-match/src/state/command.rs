use ttt_games::{Square, Symbol};

use super::options::Setting;
use super::switch::Switch;

/// Something that a player asks for. One that does not apply at the moment changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Name a square: a move, or a refusal with its reason.
    Play(Square),
    /// Type a square, or half of one.
    Type(Symbol),
    /// Click a square: [`Command::Play`] during a game, and [`Command::Continue`] after it.
    Press(Square),
    /// Click on no control: begins the next game once the result has had time to be seen.
    Continue,
    /// Take back a turn.
    Undo,
    /// Play an undone turn again.
    Redo,
    /// Show a best square, and why.
    Hint,
    /// Begin the next game now.
    NewGame,
    /// Turn to a page.
    Open(PageName),
    /// Change an option.
    Set(Setting),
    /// Turn an option on if it is off, and off if it is on.
    Toggle(Switch),
    /// Answer the question whether to reset the score.
    AnswerReset(ResetAnswer),
    /// Hand the game so far to somebody, as a link.
    Share,
    /// Go back from a game by link to one's own match.
    LeaveLink,
}

/// The pages that a player can turn to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageName {
    /// The score and the board.
    Game,
    /// Who plays, and who begins.
    Play,
    /// The other options.
    Options,
    /// The rules and the keys.
    Help,
    /// The question whether to reset the score.
    ResetQuestion,
}

/// What to do with the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResetAnswer {
    /// Set it back to nothing.
    Reset,
    /// Leave it.
    Keep,
}
