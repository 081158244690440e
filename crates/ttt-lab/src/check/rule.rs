//! What a student's file can get wrong.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A rule that a file can break, as [`Rule::statement`] describes. The names in JSON must stay stable: docs/checker.md
/// lists them, and the judge uses the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Unreadable,
    Syntax,
    Functions,
    NameClash,
    PrintOrInput,
    Exception,
    Exit,
    EndlessLoop,
    Flood,
    TooSlow,
    Unrepeatable,
    Values,
    LegalMove,
    Look,
    Turn,
    Win,
    Draw,
    Taken,
    GameOver,
    RefusedMove,
    Asking,
    Reset,
    /// An argument that names no square is mishandled.
    NonSquare,
}

impl Rule {
    /// Every rule, in the manual's order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// Lists the rules that can fail a file. `NonSquare` is optional, so breaking it is only ever a note.
    pub fn mandatory() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&rule| rule != Self::NonSquare)
    }

    /// Tells whether `--allow` takes the rule. It does if the other rules can still be tried on code that breaks it.
    pub fn can_be_allowed(self) -> bool {
        use Rule::*;
        matches!(
            self,
            PrintOrInput
                | Values
                | Look
                | Turn
                | Win
                | Draw
                | Taken
                | GameOver
                | RefusedMove
                | Reset
                | NonSquare
        )
    }

    /// Returns the rule's name in JSON and for `--allow`.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }

    /// Returns the sentence that explains the rule to a first-year student.
    pub fn statement(self) -> &'static str {
        match self {
            Self::Unreadable => "The file must be readable.",
            Self::Syntax => "Python must be able to read the file.",
            Self::Functions => "All five functions must be written.",
            Self::NameClash => "A variable must not have the name of one of the five functions.",
            Self::PrintOrInput => {
                "The file must have no print or input, and must not clear the screen. Talking is the presentation's job."
            }
            Self::Exception => "The code must not crash.",
            Self::Exit => "The code must not end the program.",
            Self::EndlessLoop => "The code must finish. Look for a loop that never ends.",
            Self::Flood => "The code must not print without end.",
            Self::TooSlow => {
                "The functions must answer at once. Look for a sleep or a very long loop."
            }
            Self::Unrepeatable => "The same calls must always give the same answers.",
            Self::Values => "Each function must return exactly the values that the lab lists.",
            Self::LegalMove => "A move on an empty square must be accepted while the game goes on.",
            Self::Look => {
                "look must give the mark that was played on a square, or None if there is none."
            }
            Self::Turn => "X begins, and the turn passes after each move.",
            Self::Win => "Three in a row wins, also on the last move, and nothing else does.",
            Self::Draw => "It is a draw when, and only when, the board is full and nobody has won.",
            Self::Taken => "A move on a taken square must be refused.",
            Self::GameOver => "A move after the game has ended must be refused.",
            Self::RefusedMove => {
                "A refused move must change nothing: not the board, the turn or any count."
            }
            Self::Asking => {
                "look, current_player and check_status must change nothing, however often they are called."
            }
            Self::Reset => {
                "initialize_board must reset everything, so that nothing is left of an earlier game."
            }
            Self::NonSquare => {
                "Optional: given anything but the nine names, look could return None and move False."
            }
        }
    }
}
