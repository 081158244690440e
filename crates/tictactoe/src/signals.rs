//! Being told to stop.

/// Calls `stop` on SIGINT, SIGTERM, SIGHUP or SIGQUIT, so that the program can save and tidy up.
#[cfg(unix)]
pub fn on_stop(stop: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    // Without the handler a signal still ends the program, only less tidily.
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])
    else {
        return;
    };
    std::thread::spawn(move || {
        let mut signals = signals.forever();
        signals.next();
        stop();
        // A second signal means that the tidy way is stuck.
        if let Some(signal) = signals.next().filter(|&signal| signal != SIGHUP) {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(not(unix))]
pub fn on_stop(_stop: impl Fn() + Send + 'static) {}
