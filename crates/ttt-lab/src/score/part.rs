//! The parts of the lab, and what each is worth.

use strum::VariantArray;

use crate::check::Rule;

/// One part of the lab, as [`Part::earned_when`] describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Part {
    Marks,
    Turns,
    Taken,
    NewGame,
    Wins,
    Draws,
    GameOver,
    Quiet,
}

impl Part {
    /// Every part, in the order of the columns of `scores.csv`.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// Returns the part's name in `scores.csv` and for `--weight`. These names must stay stable.
    pub fn name(self) -> &'static str {
        match self {
            Self::Marks => "marks",
            Self::Turns => "turns",
            Self::Taken => "taken",
            Self::NewGame => "new-game",
            Self::Wins => "wins",
            Self::Draws => "draws",
            Self::GameOver => "game-over",
            Self::Quiet => "quiet",
        }
    }

    /// Says in a student's words what earns the part.
    pub fn earned_when(self) -> &'static str {
        match self {
            Self::Marks => "A legal move is accepted, and look shows it there and nowhere else.",
            Self::Turns => "X begins, and the turn passes.",
            Self::Taken => "A taken square is refused, and nothing changes.",
            Self::NewGame => "initialize_board leaves nothing of an earlier game.",
            Self::Wins => {
                "Each line is named for each player, also on the ninth move, and not before it is made."
            }
            Self::Draws => "A full board with no line is a draw, and not sooner.",
            Self::GameOver => "A move after the end is refused.",
            Self::Quiet => {
                "The file has no print or input, even where it never runs, and does not clear the screen."
            }
        }
    }

    pub(super) fn usual_weight(self) -> f64 {
        match self {
            Self::Wins => 30.0,
            Self::Marks => 20.0,
            Self::Turns | Self::Taken | Self::NewGame | Self::Draws => 10.0,
            Self::GameOver | Self::Quiet => 5.0,
        }
    }

    /// Returns the rule that the part rests on. If `--allow` names it, any file that earns something gets the part.
    pub(crate) fn main_rule(self) -> Rule {
        match self {
            Self::Marks => Rule::Look,
            Self::Turns => Rule::Turn,
            Self::Taken => Rule::Taken,
            Self::NewGame => Rule::Reset,
            Self::Wins => Rule::Win,
            Self::Draws => Rule::Draw,
            Self::GameOver => Rule::GameOver,
            Self::Quiet => Rule::PrintOrInput,
        }
    }
}

#[test]
fn the_manual_has_every_part_with_its_weight() {
    let manual = include_str!("../../../../docs/lab.md").replace('`', "");
    for part in Part::ALL {
        let row = format!("| {} | {} | {} |", part.name(), part.usual_weight(), part.earned_when());
        assert!(manual.contains(&row), "{row}");
    }
}
