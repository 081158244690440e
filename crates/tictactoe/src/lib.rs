//! The inside of the `tictactoe` program. This is a library only so that packaging can reach the
//! command's definition and the icon; programs should use `ttt-engine` or the command line.

mod analyze;
mod cli;
mod failure;
mod lab;
mod lines;
mod locale;
mod match_flags;
mod review;
mod signals;
mod sound;
mod store;
mod terminal;
mod window;

use std::process::ExitCode;

use clap::Parser;
use ttt_match::Notice;

pub use cli::Cli;
use cli::Mode;
use failure::Failure;
pub use window::icon;

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse().and_then(Cli::checked) {
        Ok(cli) => cli,
        Err(error) => cli::with_arguments_escaped(error).exit(),
    };
    signals::make_oversized_writes_fail();
    run(cli).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(cli: Cli) -> Result<(), Failure> {
    match cli.mode {
        None => match window::connect() {
            Ok(desktop) => window::run(desktop, &cli.flags),
            Err(cause) => {
                failure::warn(&format!("{cause}. Playing in the terminal instead."));
                let plain = false;
                terminal::run(&cli.flags, plain, Some(Notice::NoWindow(cause.to_string())))
            }
        },
        Some(Mode::Window(flags)) => {
            let or_terminal = |cause| {
                Failure::of(format!("{cause}. To play without a window, run `tictactoe terminal`."))
            };
            window::run(window::connect().map_err(or_terminal)?, &flags)
        }
        Some(Mode::Terminal { plain, flags }) => terminal::run(&flags, plain, None),
        Some(Mode::Analyze(request)) => analyze::run(&request),
        Some(Mode::Review(flags)) => review::run(&flags),
        Some(Mode::Check(request)) => lab::check::run(&request),
        Some(Mode::Grade(request)) => lab::grade::run(&request),
        Some(Mode::Handout(request)) => lab::handout::run(&request),
        #[cfg(target_os = "linux")]
        Some(Mode::Confine(request)) => lab::confine::run(&request),
    }
}
