//! Connects the match's dialogue to standard input and output.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use ttt_match::Dialogue;

use crate::cli::MatchFlags;
use crate::failure::{self, Failure};
use crate::lines::Lines;
use crate::signals;
use crate::store::Store;

pub fn run(flags: &MatchFlags) -> Result<(), Failure> {
    let (play, store) = Store::open(flags, |notice| failure::warn(&notice));
    let store = Arc::new(Mutex::new(store));
    // Reading a line cannot be interrupted, so the signal's thread has to finish saving and leave.
    let closing = Arc::downgrade(&store);
    signals::on_stop(move || {
        if let Some(store) = closing.upgrade() {
            store.lock().unwrap_or_else(PoisonError::into_inner).close();
            std::process::exit(0);
        }
    });

    let (mut dialogue, mut lines) = (Dialogue::new(play), Lines::new(io::stdin()));
    let mut reply = Some(dialogue.greet());
    while let Some(text) = reply {
        store.lock().unwrap_or_else(PoisonError::into_inner).keep(&dialogue.play);
        io::stdout().write_all(text.as_bytes())?;
        reply = lines.next(|| io::stdout().flush())?.and_then(|line| match line.text {
            Ok(text) => dialogue.answer(&text),
            Err(bad) => Some(dialogue.refuse(&format!("line {}: {bad}", line.number))),
        });
    }
    Ok(())
}
