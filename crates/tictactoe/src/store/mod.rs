//! The state file, written on a thread so that no click waits for the disk.

mod file;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use ttt_match::save::{Save, SaveReport, Saver, Storage};

pub use file::StateFile;

pub struct FileSaver {
    file: StateFile,
    on_saved: Arc<dyn Fn() + Send + Sync>,
    running: Option<Receiver<SaveReport>>,
}

impl FileSaver {
    /// `on_saved` is called from another thread whenever there is a report.
    pub fn new(file: StateFile, on_saved: impl Fn() + Send + Sync + 'static) -> Self {
        file.remove_leftovers();
        Self { file, on_saved: Arc::new(on_saved), running: None }
    }
}

impl Saver for FileSaver {
    fn storage(&self) -> &dyn Storage {
        &self.file
    }

    fn begin(&mut self, save: Save) {
        let (sender, receiver) = mpsc::channel();
        let (file, on_saved) = (self.file.clone(), self.on_saved.clone());
        self.running = Some(receiver);
        thread::spawn(move || {
            let report = file.locked(|| save.run(&file)).unwrap_or_else(SaveReport::failed);
            if sender.send(report).is_ok() {
                on_saved();
            }
        });
    }

    fn report(&mut self, wait: bool) -> Option<SaveReport> {
        let running = self.running.as_ref()?;
        let report = if wait { running.recv().ok() } else { running.try_recv().ok() };
        report.inspect(|_| self.running = None)
    }
}
