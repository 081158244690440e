use ttt_engine::Location;

use crate::Setting;

/// Something that a player asks for. One that does not apply at the moment changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Name a square, as by its digit: a move, or a refusal with its reason.
    Play(Location),
    /// Click a square: [`Command::Play`] during a game, and [`Command::Continue`] after it.
    Press(Location),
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
    /// Show the Options page.
    OpenOptions,
    /// Leave the Options page.
    CloseOptions,
    /// Change an option.
    Set(Setting),
    /// Ask whether to reset the score.
    AskReset,
    /// Answer that question.
    AnswerReset(bool),
}
