//! On Windows this is a console program, so that its commands can print and the shell waits for them. A double click
//! therefore gives it a console, which the window has no use for.

use std::thread::sleep;
use std::time::{Duration, Instant};

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList, GetConsoleWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::IsWindow;

const LONGEST_WAIT: Duration = Duration::from_millis(200);

/// Closes the console if it was made for this process alone, and waits until it has gone. Its window belongs to
/// another process, and could otherwise open after the game's and take the keyboard.
#[expect(unsafe_code, reason = "only the system's own calls reach the console")]
pub fn close_if_ours() {
    // The call below fills this list, but only its result is wanted: how many processes share the console.
    let mut processes = [0; 2];
    // SAFETY: the list has room for the 2 ids that are asked for, `IsWindow` takes any handle, and writing to a
    // console that has gone merely fails.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            let console = GetConsoleWindow();
            FreeConsole();
            let freed = Instant::now();
            while IsWindow(console) != 0 && freed.elapsed() < LONGEST_WAIT {
                sleep(Duration::from_millis(1));
            }
        }
    }
}
