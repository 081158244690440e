//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, StyledStr, TypedValueParser};
use clap::error::ContextValue;
use clap::{Args, Parser, Subcommand};
use ttt_engine::Player;
use ttt_match::words::printable;
use ttt_match::{FirstMove, NextGame, Opponent, Setting, Theme};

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
    /// With neither a board nor --moves, it reads one board a line from standard input.
    Analyze(Analyze),
    /// Check students' ttt_logic.py files (runs their code with your rights)
    ///
    /// Each file is compared with the exact engine in all 5,478 positions. The check runs the file
    /// with your own rights and no sandbox, so check only code that you would be willing to run.
    Check(Check),
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Match flags, for this run only")]
pub struct MatchFlags {
    /// Who plays O: a friend, or the computer at one of four levels
    #[arg(long, ignore_case = true, value_parser = one_of(&Opponent::ALL, Opponent::label))]
    opponent: Option<Opponent>,
    /// Who begins each game
    #[arg(long, ignore_case = true, value_parser = one_of(&FirstMove::ALL, FirstMove::label))]
    first: Option<FirstMove>,
    /// Which colours to use
    #[arg(long, ignore_case = true, value_parser = one_of(&Theme::ALL, Theme::label))]
    theme: Option<Theme>,
    /// Begin the next game by itself, three seconds after a result
    #[arg(long)]
    auto_restart: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Neither read nor write the saved options, scores and games
    #[arg(long)]
    pub no_save: bool,
}

impl MatchFlags {
    pub fn settings(&self) -> Vec<Setting> {
        let given = [
            self.opponent.map(Setting::Opponent),
            self.first.map(Setting::First),
            self.theme.map(Setting::Theme),
            self.auto_restart.then_some(Setting::NextGame(NextGame::Automatic)),
        ];
        given.into_iter().flatten().collect()
    }
}

#[derive(Debug, Args)]
pub struct Analyze {
    /// Nine cells in reading order, such as XO./.X./...
    #[arg(allow_hyphen_values = true, value_parser = board_but_no_flag)]
    pub board: Option<String>,
    /// The squares played so far, such as "C NW 9"
    #[arg(long, conflicts_with = "board", value_name = "SQUARES")]
    pub moves: Option<String>,
    /// Who began the game
    #[arg(long, default_value = "x", ignore_case = true, value_parser = one_of(&[Player::X, Player::O], Player::name))]
    pub first: Player,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Check {
    /// A file of any name, or a folder to search for ttt_logic.py files
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print one JSON object a file
    #[arg(long)]
    pub json: bool,
    /// The Python to run them with [default: python3, or python on Windows]
    #[arg(long, value_name = "EXE")]
    pub python: Option<PathBuf>,
}

/// Accepts the labels that people see, in lower case.
fn one_of<T>(all: &'static [T], label: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    let names = all.iter().map(|&value| label(value).to_ascii_lowercase());
    PossibleValuesParser::new(names).try_map(move |name| {
        all.iter()
            .copied()
            .find(|&value| label(value).eq_ignore_ascii_case(&name))
            .ok_or("not a choice")
    })
}

/// A board may begin with `-`, an empty cell, but a mistyped flag is wrong usage and not a bad board.
fn board_but_no_flag(text: &str) -> Result<String, &'static str> {
    let has_other_letters = text.contains(|c: char| c.is_alphabetic() && !"XxOoBb".contains(c));
    if text.starts_with('-') && has_other_letters {
        Err("there is no such flag")
    } else {
        Ok(text.into())
    }
}

/// Escapes control characters in the arguments that a usage error repeats.
pub fn escaped(mut error: clap::Error) -> clap::Error {
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        let plain = |tip: &StyledStr| printable(&tip.to_string()).into();
        let safe = match value {
            ContextValue::String(text) => ContextValue::String(printable(&text)),
            ContextValue::StyledStrs(tips) => {
                ContextValue::StyledStrs(tips.iter().map(plain).collect())
            }
            other => other,
        };
        error.insert(kind, safe);
    }
    error
}
