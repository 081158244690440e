//! When to save: after each change, again after a failure, and on quitting.

use std::time::Duration;

use super::format::{self, Unusable};
use super::journal::Journal;
use super::ledger::{CopyId, Stored};
use super::storage::{Save, Saver, Trouble};
use crate::state::{Change, Record};

/// A window that is being dragged has a new size every frame.
const RESIZING: Duration = Duration::from_secs(1);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(60);

pub struct Keeper {
    saver: Box<dyn Saver>,
    journal: Journal,
    last_seen: Stored,
    /// When to begin the next save, if the storage lacks something.
    due: Option<Duration>,
    saving: bool,
    retry_after: Duration,
    /// What stands in the way. The player has been told, and is not told again.
    obstacle: Option<Trouble>,
    untold: Vec<Trouble>,
}

impl Keeper {
    pub fn new(saver: Box<dyn Saver>, copy: u32) -> Self {
        Self {
            saver,
            journal: Journal::new(CopyId(copy)),
            last_seen: Stored::default(),
            due: None,
            saving: false,
            retry_after: FIRST_RETRY,
            obstacle: None,
            untold: Vec::new(),
        }
    }

    /// The record as it is stored now, with this copy's changes in it.
    pub fn look(&mut self, now: Duration) -> Record {
        self.take_report(false, now);
        let mut needs_saving = false;
        match self.saver.storage().read().map(|bytes| format::read(bytes.as_deref())) {
            Ok(Ok(stored)) => {
                needs_saving = self.journal.is_ahead_of(&stored);
                self.last_seen = stored;
            }
            Ok(Err(Unusable::Damaged)) => needs_saving = true,
            Ok(Err(Unusable::Newer)) => self.meet(Trouble::Newer),
            Err(cause) => self.meet(Trouble::CannotSave(cause)),
        }
        if needs_saving && !self.saving {
            self.due.get_or_insert(now);
        }
        self.journal.merge(self.last_seen.clone()).0.record
    }

    /// Takes note of new changes, and begins a save if one is due.
    pub fn keep(&mut self, changes: Vec<Change>, now: Duration) {
        self.take_report(false, now);
        for change in changes {
            let due = if let Change::Window(_) = change { now + RESIZING } else { now };
            self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
            self.journal.add(change);
        }
        if !self.saving && self.due.is_some_and(|due| due <= now) {
            self.begin_save();
            self.take_report(false, now);
        }
    }

    /// Makes one more attempt at whatever is not stored yet, and waits for it.
    pub fn flush(&mut self, now: Duration) {
        self.take_report(true, now);
        if self.due.is_some() {
            self.begin_save();
            self.take_report(true, now);
        }
    }

    /// The saver has its own way to say that a save has ended.
    pub fn next_wake(&self) -> Option<Duration> {
        self.due.filter(|_| !self.saving)
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.untold)
    }

    fn begin_save(&mut self) {
        (self.saving, self.due) = (true, None);
        self.saver.begin(Save { journal: self.journal.clone(), last_seen: self.last_seen.clone() });
    }

    fn take_report(&mut self, wait: bool, now: Duration) {
        let Some(report) = self.saver.report(wait) else { return };
        self.saving = false;
        self.untold.extend(report.set_aside);
        match report.written {
            Ok((stored, receipt)) => {
                (self.last_seen, self.journal.receipt) = (stored, receipt);
                (self.obstacle, self.retry_after) = (None, FIRST_RETRY);
            }
            Err(trouble) => {
                if trouble != Trouble::Newer {
                    self.due.get_or_insert(now + self.retry_after);
                    self.retry_after = SLOWEST_RETRY.min(self.retry_after * 2);
                }
                self.meet(trouble);
            }
        }
    }

    fn meet(&mut self, trouble: Trouble) {
        let kind = std::mem::discriminant;
        if self.obstacle.as_ref().map(kind) != Some(kind(&trouble)) {
            self.untold.push(trouble.clone());
            self.obstacle = Some(trouble);
        }
    }
}
