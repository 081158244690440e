//! Everything that waits. A new position restarts every pause, so that none is left over from the one before.

use std::time::Duration;

use ttt_games::Square;

use super::event::Refusal;

const COMPUTER_PAUSE: Duration = Duration::from_millis(400);
/// The extra wait when a player returns to this copy of the program. If a move was made in another copy, that
/// one gets to answer it first.
const WAIT_FOR_OTHER_COPY: Duration = Duration::from_secs(1);
/// How long a finished game ignores clicks, since one that comes so soon was meant as a move.
const RESULT_PAUSE: Duration = Duration::from_millis(500);
const SECONDS_TO_NEXT_GAME: u64 = 3;
/// How long the square of an illegal move flashes.
const FLASH: Duration = Duration::from_millis(400);
const REFUSAL_SHOWN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default)]
pub struct Pauses {
    now: Duration,
    /// When the pauses begin: as the position comes into view, or later if another copy is given time to move.
    since: Duration,
    /// The latest refusal, and when it happened.
    refusal: Option<(Refusal, Duration)>,
}

impl Pauses {
    pub fn advance_to(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    pub fn restart(&mut self) {
        self.since = self.now;
        self.refusal = None;
    }

    pub fn restart_after_other_copy(&mut self) {
        self.restart();
        self.since += WAIT_FOR_OTHER_COPY;
    }

    pub fn set_refusal(&mut self, refusal: Option<Refusal>) {
        self.refusal = refusal.map(|refusal| (refusal, self.now));
    }

    pub fn computer_moves_at(self) -> Duration {
        self.since + COMPUTER_PAUSE
    }

    pub fn result_was_seen(self) -> bool {
        self.now >= self.since + RESULT_PAUSE
    }

    /// Returns what the countdown to the next game shows.
    pub fn seconds_to_next_game(self) -> u64 {
        SECONDS_TO_NEXT_GAME.saturating_sub(self.now.saturating_sub(self.since).as_secs())
    }

    /// Returns when the countdown next drops by one.
    pub fn next_second(self) -> Duration {
        let seconds_gone = SECONDS_TO_NEXT_GAME - self.seconds_to_next_game();
        self.since + Duration::from_secs(seconds_gone + 1)
    }

    pub fn refusal(self) -> Option<Refusal> {
        self.refusal.filter(|&(_, at)| self.now < at + REFUSAL_SHOWN).map(|(refusal, _)| refusal)
    }

    pub fn flashing(self) -> Option<Square> {
        match self.refusal {
            Some((Refusal::Illegal(square, _), at)) if self.now < at + FLASH => Some(square),
            _ => None,
        }
    }

    /// Returns when a refusal's flash or its message next disappears.
    pub fn refusal_changes_at(self) -> Option<Duration> {
        let (_, at) = self.refusal?;
        [at + FLASH, at + REFUSAL_SHOWN].into_iter().find(|&end| end > self.now)
    }
}
