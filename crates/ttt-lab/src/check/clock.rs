//! The time for which the program has been running, which stands still while it is suspended.

use std::sync::Once;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(100);

pub fn awake() -> Duration {
    static TICKS: AtomicU32 = AtomicU32::new(0);
    static WOUND: Once = Once::new();
    WOUND.call_once(|| {
        thread::spawn(|| {
            loop {
                thread::sleep(TICK);
                TICKS.fetch_add(1, Relaxed);
            }
        });
    });
    TICK * TICKS.load(Relaxed)
}
