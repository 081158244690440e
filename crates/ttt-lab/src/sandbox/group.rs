//! A process together with all that it starts.

use std::io;
use std::process::{Child, Command};

/// A Unix process group, by its id, which is that of the process that leads it.
#[cfg(unix)]
pub struct ProcessGroup(u32);

#[cfg(unix)]
impl ProcessGroup {
    pub fn prepare(command: &mut Command) {
        std::os::unix::process::CommandExt::process_group(command, 0); // 0 asks for a new group.
    }

    pub fn of(child: &Child) -> io::Result<Self> {
        Ok(Self(child.id()))
    }

    pub fn end(&self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        if let Some(leader) = Pid::from_raw(self.0 as i32) {
            // An error only means that the group has ended already.
            let _ = kill_process_group(leader, Signal::KILL);
        }
    }
}

/// A Windows job, whose processes the system also ends if we are killed.
#[cfg(windows)]
pub struct ProcessGroup(std::os::windows::io::OwnedHandle);

#[cfg(windows)]
#[expect(unsafe_code, reason = "only the system's own calls reach a job")]
impl ProcessGroup {
    /// Shields the command from our console's Ctrl+C, which would look like a failure of the student's code.
    pub fn prepare(command: &mut Command) {
        use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }

    /// Puts a running judge into a new job. It starts no process before its first request, so none escapes the job.
    pub fn of(child: &Child) -> io::Result<Self> {
        use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
        use windows_sys::Win32::System::JobObjects::*;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (kind, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the new handle is null or ours alone, and the limits are of the kind and size given.
        unsafe {
            let made = CreateJobObjectW(std::ptr::null(), std::ptr::null());
            let job = OwnedHandle::try_from(HandleOrNull::from_raw_handle(made)).ok();
            let is_set_up = job.is_some()
                && SetInformationJobObject(made, kind, (&raw const limits).cast(), size) != 0
                && AssignProcessToJobObject(made, child.as_raw_handle()) != 0;
            job.filter(|_| is_set_up).map(Self).ok_or_else(io::Error::last_os_error)
        }
    }

    pub fn end(&self) {
        use std::os::windows::io::AsRawHandle;
        // SAFETY: the handle is open, and is a job's. The 1 is the exit code that its processes get.
        unsafe {
            windows_sys::Win32::System::JobObjects::TerminateJobObject(self.0.as_raw_handle(), 1)
        };
    }
}
