//! Keeps a match between runs, without making the player wait for the disk.

mod file;

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use ttt_match::{Match, Saved};

use crate::cli::MatchFlags;
use file::StateFile;

pub struct Store {
    last: Saved,
    writer: Option<(Sender<Saved>, JoinHandle<()>)>,
}

impl Store {
    /// Takes up the saved match. `notify` gets one message for each kind of trouble, from any thread.
    pub fn open(flags: &MatchFlags, notify: impl Fn(String) + Send + 'static) -> (Match, Self) {
        let opened = (!flags.no_save).then(|| {
            let file = StateFile::locate()?;
            let (saved, notice) = file.load()?;
            notice.into_iter().for_each(&notify);
            Ok((saved, file))
        });
        let (saved, file) = opened.and_then(|result| result.map_err(&notify).ok()).unzip();
        let seed = flags.seed.unwrap_or_else(|| fastrand::u64(..));
        let play = Match::new(saved.unwrap_or_default(), &flags.settings(), seed);
        let store =
            Self { last: play.saved(), writer: file.map(|file| start_writer(file, notify)) };
        (play, store)
    }

    /// Has the match written soon, if it has changed.
    pub fn keep(&mut self, play: &Match) {
        let Some((changes, _)) = &self.writer else { return };
        let saved = play.saved();
        if saved != self.last && changes.send(saved.clone()).is_ok() {
            self.last = saved;
        }
    }

    /// Waits until the last change is on the disk.
    pub fn close(&mut self) {
        if let Some((changes, writer)) = self.writer.take() {
            drop(changes);
            let _already_reported = writer.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

fn start_writer(
    file: StateFile,
    notify: impl Fn(String) + Send + 'static,
) -> (Sender<Saved>, JoinHandle<()>) {
    let (sender, changes) = mpsc::channel::<Saved>();
    let writer = thread::spawn(move || {
        let mut notified = false;
        while let Ok(change) = changes.recv() {
            let latest = changes.try_iter().last().unwrap_or(change);
            // Later changes are still tried, since a full disk may be cleared.
            if let Err(notice) = file.write(&latest)
                && !std::mem::replace(&mut notified, true)
            {
                notify(notice);
            }
        }
    });
    (sender, writer)
}
