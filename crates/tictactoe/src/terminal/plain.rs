//! Connects the dialogue, the game played in typed lines, to standard input and output.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use ttt_match::{Controller, Dialogue, Host, Unreadable};

use crate::failure::{self, Failure};
use crate::lines::{BadLine, Lines};
use crate::match_flags::MatchFlags;
use crate::signals;

pub fn run(flags: &MatchFlags) -> Result<(), Failure> {
    let (save_ended, ended_saves) = mpsc::channel();
    let setup = flags.setup(Host::Terminal, move || _ = save_ended.send(()));
    let dialogue = Arc::new(Mutex::new(Dialogue::new(Controller::new(setup))));
    // This thread is blocked while it waits for a line, so one other follows up each save, and one answers a signal.
    let saving = dialogue.clone();
    thread::spawn(move || {
        for () in ended_saves {
            let mut dialogue = lock(&saving);
            dialogue.keep_saving();
            warn_of_save_problems(&mut dialogue);
        }
    });
    let stopping = dialogue.clone();
    signals::on_stop(move || {
        finish_saving(&mut lock(&stopping));
        std::process::exit(0);
    });
    let result = talk(&dialogue);
    finish_saving(&mut lock(&dialogue));
    Ok(result?)
}

/// Prints a reply and reads a line in turn, until the input ends or the player quits.
fn talk(dialogue: &Mutex<Dialogue>) -> io::Result<()> {
    let mut lines = Lines::new(io::stdin());
    let mut reply = Some(lock(dialogue).greet());
    while let Some(text) = reply {
        warn_of_save_problems(&mut lock(dialogue));
        io::stdout().write_all(text.as_bytes())?;
        reply = lines.next(|| io::stdout().flush())?.and_then(|line| match line.text {
            Ok(text) => lock(dialogue).answer(&text),
            Err(BadLine::TooLong) => Some(lock(dialogue).refuse(line.number, Unreadable::TooLong)),
            Err(BadLine::NotText) => Some(lock(dialogue).refuse(line.number, Unreadable::NotText)),
        });
    }
    Ok(())
}

fn lock(dialogue: &Mutex<Dialogue>) -> MutexGuard<'_, Dialogue> {
    dialogue.lock().unwrap_or_else(PoisonError::into_inner)
}

fn finish_saving(dialogue: &mut Dialogue) {
    dialogue.flush();
    warn_of_save_problems(dialogue);
}

fn warn_of_save_problems(dialogue: &mut Dialogue) {
    for warning in dialogue.take_warnings() {
        failure::warn(&warning);
    }
}
