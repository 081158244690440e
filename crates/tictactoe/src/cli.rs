//! The command line.

use clap::builder::StyledStr;
use clap::error::{ContextValue, ErrorKind};
use clap::{Parser, Subcommand};
use ttt_match::words::printable;

use crate::analyze::Analyze;
use crate::lab::check::Check;
use crate::lab::grade::Grade;
use crate::lab::handout::Handout;
use crate::match_flags::MatchFlags;
use crate::review::ReviewFlags;

/// Tic-tac-toe for two people, or for one against the computer.
///
/// With no command it opens the window, or plays in the terminal where there is no display.
#[derive(Debug, Parser)]
#[command(
    name = "tictactoe",
    version,
    propagate_version = true,
    args_conflicts_with_subcommands = true,
    max_term_width = 100
)]
pub struct Cli {
    #[command(subcommand)]
    pub(crate) mode: Option<Mode>,
    #[command(flatten)]
    pub(crate) flags: MatchFlags,
}

#[derive(Debug, Subcommand)]
pub enum Mode {
    /// Play in a window
    Window(MatchFlags),
    /// Play in the terminal
    Terminal {
        /// Use a dialogue of lines, which suits screen readers and scripts
        #[arg(long)]
        plain: bool,
        #[command(flatten)]
        flags: MatchFlags,
    },
    /// Show what each empty square of a board leads to
    ///
    /// With neither a board nor --moves, it reads one board a line from standard input, or for 5x5
    /// and ultimate one list of moves a line.
    Analyze(Analyze),
    /// Judge each move of a game, and find the one that lost it
    Review(ReviewFlags),
    /// Check students' ttt_logic.py files, by running their code (with your own rights, except on Linux)
    ///
    /// Each file is compared with the exact engine in all 5,478 positions. It may write only in a
    /// temporary folder, and may open no socket and start no program. On Linux the system enforces that.
    /// Elsewhere it runs with your rights, and Python stops accidents but not attacks.
    Check(Check),
    /// Score a class's download, and write sheets, feedback and a gradebook
    ///
    /// It runs a copy of each student's code, confined as in `check`.
    Grade(Grade),
    /// Write the assignment sheet and the three files that students start from
    ///
    /// Give it the --out-of, --weight and --allow that you will give to `grade`, so that the sheet and
    /// the students' tests show the same score.
    Handout(Handout),
    /// Run a command confined, as the judge does with students' code
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    Confine(crate::lab::confine::Confine),
}

impl Cli {
    /// Refuses the flags of `analyze` that its game has no use for.
    pub(crate) fn checked(self) -> Result<Self, clap::Error> {
        let Some(Mode::Analyze(request)) = &self.mode else { return Ok(self) };
        let has_search_flags = request.playouts.is_some() || request.seed.is_some();
        let problem = if has_search_flags && request.start().is_in_solved_game() {
            "--playouts and --seed are for the games that are searched; this game is solved exactly\n"
        } else if request.board.is_some() && !request.takes_boards() {
            "give this game's position with --moves, not as a board\n"
        } else {
            return Ok(self);
        };
        Err(clap::Error::raw(ErrorKind::ArgumentConflict, problem))
    }
}

/// Escapes control characters in the arguments that a usage error repeats.
pub fn with_arguments_escaped(mut error: clap::Error) -> clap::Error {
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        let escape_tip = |tip: &StyledStr| printable(&tip.to_string()).into();
        let safe = match value {
            ContextValue::String(text) => ContextValue::String(printable(&text)),
            ContextValue::StyledStrs(tips) => {
                ContextValue::StyledStrs(tips.iter().map(escape_tip).collect())
            }
            other => other,
        };
        error.insert(kind, safe);
    }
    error
}
