//! Connects the match's dialogue to standard input and output.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ttt_match::{Controller, Dialogue, Host, Unreadable};

use crate::failure::{self, Failure};
use crate::lines::{BadLine, Lines};
use crate::match_flags::MatchFlags;
use crate::signals;

pub fn run(flags: &MatchFlags) -> Result<(), Failure> {
    let dialogue =
        Arc::new(Mutex::new(Dialogue::new(Controller::new(flags.setup(Host::Terminal, || {})))));
    // Reading a line cannot be interrupted, so the signal's thread has to save and leave.
    let stopping = dialogue.clone();
    signals::on_stop(move || {
        save(&mut hold(&stopping));
        std::process::exit(0);
    });
    let result = talk(&dialogue);
    save(&mut hold(&dialogue));
    Ok(result?)
}

fn talk(dialogue: &Mutex<Dialogue>) -> io::Result<()> {
    let mut lines = Lines::new(io::stdin());
    let mut reply = Some(hold(dialogue).greet());
    while let Some(text) = reply {
        save(&mut hold(dialogue));
        io::stdout().write_all(text.as_bytes())?;
        reply = lines.next(|| io::stdout().flush())?.and_then(|line| match line.text {
            Ok(text) => hold(dialogue).answer(&text),
            Err(BadLine::TooLong) => Some(hold(dialogue).refuse(line.number, Unreadable::TooLong)),
            Err(BadLine::NotText) => Some(hold(dialogue).refuse(line.number, Unreadable::NotText)),
        });
    }
    Ok(())
}

fn hold(dialogue: &Mutex<Dialogue>) -> MutexGuard<'_, Dialogue> {
    dialogue.lock().unwrap_or_else(PoisonError::into_inner)
}

fn save(dialogue: &mut Dialogue) {
    dialogue.flush().iter().for_each(|warning| failure::warn(warning));
}
