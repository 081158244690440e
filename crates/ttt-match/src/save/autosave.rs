//! When to save: after each change, again after a failure, and on quitting.

use std::time::Duration;

use super::change_counts::CopyId;
use super::contents::{FileContents, Unusable};
use super::own_changes::OwnChanges;
use super::storage::{SaveJob, SaveProblem, SaveReport, SaveRunner};
use crate::state::{Change, SavedMatch};

/// How long a new window size waits to be saved, since dragging the window's edge changes the size every frame.
const RESIZE_DELAY: Duration = Duration::from_secs(1);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(60);

pub struct Autosave {
    runner: Box<dyn SaveRunner>,
    own_changes: OwnChanges,
    last_seen: FileContents,
    /// A save has set the damaged file aside, and none has written a new one. A missing file is then not a deleted one.
    owes_a_file: bool,
    /// When to begin the next save, if the storage lacks something.
    due: Option<Duration>,
    is_saving: bool,
    retry_after: Duration,
    /// The problem that prevents saving. The player has been told, and is not told again.
    obstacle: Option<SaveProblem>,
    problems_to_tell: Vec<SaveProblem>,
}

impl Autosave {
    pub fn new(runner: Box<dyn SaveRunner>, copy: u32) -> Self {
        Self {
            runner,
            own_changes: OwnChanges::new(CopyId(copy)),
            last_seen: FileContents::default(),
            owes_a_file: false,
            due: None,
            is_saving: false,
            retry_after: FIRST_RETRY,
            obstacle: None,
            problems_to_tell: Vec::new(),
        }
    }

    /// Returns the match as it is stored now, with this instance's unsaved changes applied.
    pub fn load(&mut self, now: Duration) -> SavedMatch {
        self.check_on_save(now);
        let mut needs_saving = false;
        match self.runner.storage().read() {
            Ok(None) if self.owes_a_file => needs_saving = true,
            Ok(bytes) => match FileContents::read(bytes.as_deref()) {
                Ok(file) => {
                    self.own_changes.record_read(&file.counts);
                    needs_saving = !self.own_changes.are_all_saved_in(&file);
                    self.last_seen = file;
                }
                // A save sets the damaged file aside, and writes a sound one.
                Err(Unusable::Damaged) => needs_saving = true,
                Err(Unusable::Newer) => self.note_obstacle(SaveProblem::Newer),
            },
            Err(cause) => self.note_obstacle(SaveProblem::CannotSave(cause.to_string())),
        }
        if needs_saving && !self.is_saving {
            self.due.get_or_insert(now);
        }
        self.own_changes.merge_into(self.last_seen.clone()).saved
    }

    /// Takes note of new changes, and begins a save if one is due.
    pub fn record_and_save_when_due(&mut self, changes: Vec<Change>, now: Duration) {
        self.check_on_save(now);
        for change in changes {
            let due = if let Change::Window(_) = change { now + RESIZE_DELAY } else { now };
            self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
            self.own_changes.add(change);
        }
        if self.next_wake().is_some_and(|due| due <= now) {
            self.begin_save();
            // A runner that saves on this thread has finished already.
            self.check_on_save(now);
        }
    }

    /// Makes one more attempt at whatever is not stored yet, and waits for it.
    pub fn flush(&mut self, now: Duration) {
        self.wait_for_save(now);
        if self.due.is_some() {
            self.begin_save();
            self.wait_for_save(now);
        }
    }

    /// Returns when the next save is due, or `None` while one is still running.
    pub fn next_wake(&self) -> Option<Duration> {
        if self.is_saving { None } else { self.due }
    }

    pub fn take_problems(&mut self) -> Vec<SaveProblem> {
        std::mem::take(&mut self.problems_to_tell)
    }

    fn begin_save(&mut self) {
        self.is_saving = true;
        self.due = None;
        let (own_changes, last_seen) = (self.own_changes.clone(), self.last_seen.clone());
        self.runner.begin(SaveJob { own_changes, last_seen, owes_a_file: self.owes_a_file });
    }

    fn check_on_save(&mut self, now: Duration) {
        if let Some(report) = self.runner.report() {
            self.handle_report(report, now);
        }
    }

    fn wait_for_save(&mut self, now: Duration) {
        if let Some(report) = self.runner.wait_for_report() {
            self.handle_report(report, now);
        }
    }

    fn handle_report(&mut self, report: SaveReport, now: Duration) {
        self.is_saving = false;
        self.owes_a_file =
            (self.owes_a_file || report.set_aside.is_some()) && report.result.is_err();
        self.problems_to_tell.extend(report.set_aside);
        match report.result {
            Ok(written) => {
                self.own_changes.record_read(&written.counts_before);
                self.own_changes.record_write(&written.file.counts, self.runner.writes());
                self.last_seen = written.file;
                self.obstacle = None;
                self.retry_after = FIRST_RETRY;
            }
            // A later release's file is never overwritten, so no retry is planned.
            Err(SaveProblem::Newer) => self.note_obstacle(SaveProblem::Newer),
            Err(problem) => {
                self.due.get_or_insert(now + self.retry_after);
                self.retry_after = SLOWEST_RETRY.min(self.retry_after * 2);
                self.note_obstacle(problem);
            }
        }
    }

    /// Queues a problem to tell the player, unless the current obstacle is of the same kind.
    fn note_obstacle(&mut self, problem: SaveProblem) {
        let kind = std::mem::discriminant;
        let is_known = self.obstacle.as_ref().is_some_and(|known| kind(known) == kind(&problem));
        if !is_known {
            self.problems_to_tell.push(problem.clone());
            self.obstacle = Some(problem);
        }
    }
}
