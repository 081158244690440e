//! Lets the program save and tidy up when a signal or a closed terminal ends it.

/// Calls `stop` on SIGINT, SIGTERM, SIGHUP or SIGQUIT, so that the program can save and tidy up.
/// A signal that was ignored when the program started, as under `nohup`, stays ignored.
#[cfg(unix)]
pub fn on_stop(stop: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let heeded = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&it| !is_ignored(it));
    // Without the handler a signal still ends the program, only less tidily.
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) else { return };
    std::thread::spawn(move || {
        let mut signals = signals.forever();
        // This waits for the first signal.
        signals.next();
        stop();
        // A further signal means that tidying up is stuck, so it ends the program at once. SIGHUP does not,
        // since a closing terminal may send it twice.
        if let Some(signal) = signals.find(|&signal| signal != SIGHUP) {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "only sigaction tells how a signal is handled")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Calls `stop` when the terminal on standard input goes away. That can happen without any signal.
#[cfg(unix)]
pub fn on_hang_up(stop: impl FnOnce() + Send + 'static) {
    use rustix::event::{PollFd, PollFlags, poll};
    std::thread::spawn(move || {
        let input = std::io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::HUP)];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            stop();
        }
    });
}

/// Calls `stop` on Ctrl+C or Ctrl+Break, or when the console is closed.
#[cfg(windows)]
#[expect(unsafe_code, reason = "only the system's own call sets a console's handler")]
pub fn on_stop(stop: impl Fn() + Send + 'static) {
    type Stop = Option<Box<dyn Fn() + Send>>;
    static STOP: std::sync::Mutex<Stop> = std::sync::Mutex::new(None);
    extern "system" fn handle(_event: u32) -> i32 {
        if let Ok(kept) = STOP.lock()
            && let Some(stop) = kept.as_ref()
        {
            stop();
        }
        // Returning 0, for "not handled", lets the system end the process, so the program first gets time to tidy up.
        std::thread::sleep(std::time::Duration::from_secs(4));
        0
    }
    if let Ok(mut kept) = STOP.lock() {
        *kept = Some(Box::new(stop));
    }
    let add_handler = 1;
    // SAFETY: the handler has the signature that is asked for, and lives as long as the process.
    unsafe {
        windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(handle), add_handler)
    };
}

#[cfg(not(unix))]
pub fn on_hang_up(_stop: impl FnOnce() + Send + 'static) {}

/// Makes a write past the limit on a file's size fail, as on a full disk. Otherwise it would kill the program.
pub fn make_oversized_writes_fail() {
    // Any handler stops the signal from killing, so its flag is never read. If none can be set, the program runs on.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
