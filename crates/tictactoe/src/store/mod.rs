//! The state file, written on a thread so that no click waits for the disk.

mod file;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use ttt_match::save::{SaveJob, SaveReport, SaveRunner, Storage, Writes};

pub use file::StateFile;

pub struct SaveThread {
    file: StateFile,
    on_save_finished: Arc<dyn Fn() + Send + Sync>,
    /// Where the report of the save under way will arrive, if a save is under way.
    running: Option<Receiver<SaveReport>>,
}

impl SaveThread {
    /// Sets up saving to a file. `on_save_finished` is called from another thread whenever there is a report.
    pub fn new(file: StateFile, on_save_finished: impl Fn() + Send + Sync + 'static) -> Self {
        file.remove_leftover();
        Self { file, on_save_finished: Arc::new(on_save_finished), running: None }
    }
}

impl SaveRunner for SaveThread {
    fn storage(&self) -> &dyn Storage {
        &self.file
    }

    fn writes(&self) -> Writes {
        Writes::Locked
    }

    fn begin(&mut self, job: SaveJob) {
        let (sender, receiver) = mpsc::channel();
        let (file, on_save_finished) = (self.file.clone(), self.on_save_finished.clone());
        self.running = Some(receiver);
        thread::spawn(move || {
            let report = file.locked(|| job.run(&file)).unwrap_or_else(SaveReport::failed);
            if sender.send(report).is_ok() {
                on_save_finished();
            }
        });
    }

    fn report(&mut self) -> Option<SaveReport> {
        let report = self.running.as_ref()?.try_recv().ok()?;
        self.running = None;
        Some(report)
    }

    fn wait_for_report(&mut self) -> Option<SaveReport> {
        self.running.take()?.recv().ok()
    }
}
