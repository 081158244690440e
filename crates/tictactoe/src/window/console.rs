//! The program is a console one, so that its commands print and are waited for. A double click
//! therefore gives it a console, which the window has no use for.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if it was made for this process alone.
#[expect(unsafe_code, reason = "only the system's own calls reach the console")]
pub fn close_if_ours() {
    let mut processes = [0; 2];
    // SAFETY: the list is as long as is said, and writing to a console that has gone merely fails.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}
