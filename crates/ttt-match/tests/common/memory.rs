//! A storage in memory, and savers whose timing and faults a test controls.

use std::sync::{Arc, Mutex, MutexGuard};

use ttt_match::save::{SaveJob, SaveReport, SaveRunner, Storage, StorageError, Writes};

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Option<String>>>);

impl Memory {
    pub fn holding(text: &str) -> Self {
        Self(Arc::new(Mutex::new(Some(text.into()))))
    }

    pub fn text(&self) -> Option<String> {
        self.0.lock().unwrap().clone()
    }

    pub fn set(&self, text: Option<String>) {
        *self.0.lock().unwrap() = text;
    }

    pub fn saver(&self) -> TestSaver {
        TestSaver { memory: self.clone(), switches: Arc::default() }
    }
}

#[derive(Default)]
pub struct Switches {
    pub writes_fail: bool,
    /// Saves wait for [`TestSaver::finish`].
    pub slow: bool,
    /// Writes wait for [`TestSaver::finish`], though only their own tab can tell: there is no lock.
    pub cached: bool,
    /// The saver says that there is no lock, but its writes land at once.
    pub unlocked: bool,
    /// The test sets this count. A save carries what it was when the save began.
    pub games_finished: usize,
    pub games_stored: usize,
    /// How many changes the latest save was given.
    pub changes_carried: usize,
    games_being_saved: usize,
    cache: Option<String>,
    waiting: Option<SaveJob>,
    report: Option<SaveReport>,
}

#[derive(Clone)]
pub struct TestSaver {
    memory: Memory,
    switches: Arc<Mutex<Switches>>,
}

impl TestSaver {
    pub fn switches(&self) -> MutexGuard<'_, Switches> {
        self.switches.lock().unwrap()
    }

    pub fn finish(&self) {
        let waiting = self.switches().waiting.take();
        if let Some(report) = waiting.map(|save| save.run(self)) {
            self.switches().report = Some(report);
        }
        if let Some(text) = self.switches().cache.take() {
            self.memory.set(Some(text));
        }
    }
}

impl Storage for TestSaver {
    fn read(&self) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.switches().cache.clone().or(self.memory.text()).map(String::into_bytes))
    }

    fn replace(&self, text: &str) -> Result<(), StorageError> {
        match &mut *self.switches() {
            Switches { writes_fail: true, .. } => return Err("the disk is full".into()),
            Switches { cached: true, cache, .. } => *cache = Some(text.into()),
            switches => {
                switches.games_stored = switches.games_being_saved;
                self.memory.set(Some(text.into()));
            }
        }
        Ok(())
    }

    fn set_aside(&self) -> Result<String, StorageError> {
        self.memory.set(None);
        Ok("aside".into())
    }
}

impl SaveRunner for TestSaver {
    fn storage(&self) -> &dyn Storage {
        self
    }

    fn writes(&self) -> Writes {
        let switches = self.switches();
        if switches.cached || switches.unlocked { Writes::Racing } else { Writes::Locked }
    }

    fn begin(&mut self, save: SaveJob) {
        let games = self.switches().games_finished;
        self.switches().games_being_saved = games;
        self.switches().changes_carried = format!("{save:?}").matches("Numbered").count();
        if self.switches().slow {
            self.switches().waiting = Some(save);
        } else {
            let report = save.run(self);
            self.switches().report = Some(report);
        }
    }

    fn wait_for_report(&mut self) -> Option<SaveReport> {
        self.finish();
        self.report()
    }

    fn report(&mut self) -> Option<SaveReport> {
        self.switches().report.take()
    }
}
