//! Filters of system calls, for what Landlock does not cover.

use std::collections::BTreeMap;
use std::io;
use std::sync::LazyLock;

use libc::c_long;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// A system call to refuse: its number, and the tests of its arguments. With no test, it is always refused.
type Caught = (c_long, Vec<SeccompRule>);

/// The numbers of `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, which `libc` lacks on some
/// processors. Their numbers are the same on all.
const NEWER_FILE_METADATA: [c_long; 4] = [452, 463, 466, 469];

/// Older forms of the calls that start a process or change a file's metadata, which newer processors do not have.
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[c_long] = {
    use libc::*;
    &[SYS_fork, SYS_vfork, SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat]
};
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[c_long] = &[];

/// The filters that refuse harmful calls, or `None` where the kernel or the processor has no such filters.
static FILTERS: LazyLock<Option<Vec<BpfProgram>>> = LazyLock::new(|| {
    // A filter can tell a thread from a process in `clone` but not `clone3`. `ENOSYS` makes a program use `clone`.
    let without_clone3 = filter(always(&[libc::SYS_clone3]), libc::ENOSYS)?;
    if_supported(vec![filter(harmful_calls()?, libc::EPERM)?, without_clone3])
});

pub fn can_be_filtered() -> bool {
    FILTERS.is_some()
}

/// Stops this thread from opening sockets, starting processes, and changing other processes or any file's metadata.
pub fn refuse_the_harmful() -> io::Result<()> {
    FILTERS.as_deref().map_or(Ok(()), apply)
}

fn harmful_calls() -> Option<Vec<Caught>> {
    use libc::*;
    let sockets = [SYS_socket, SYS_socketpair, SYS_io_uring_setup]; // A ring can open sockets too.
    let file_metadata = [SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat];
    let attributes = [SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr];
    let their_removal = [SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr];
    let reserving_disk = [SYS_fallocate];
    let leaving_the_group = [SYS_setsid, SYS_setpgid];
    let scheduling = [SYS_setpriority, SYS_sched_setaffinity, SYS_sched_setscheduler];
    let more_scheduling = [SYS_sched_setparam, SYS_sched_setattr, SYS_ioprio_set];
    let mut caught = Vec::new();
    for calls in [
        &sockets[..],
        &file_metadata,
        &NEWER_FILE_METADATA,
        &attributes,
        &their_removal,
        &reserving_disk,
        &leaving_the_group,
        &scheduling,
        &more_scheduling,
        OLDER_FORMS,
    ] {
        caught.extend(always(calls));
    }
    // `clone` takes its flags first. `prlimit64` takes a process's id, where 0 means the caller.
    let is_no_thread = first_argument(SeccompCmpOp::MaskedEq(CLONE_THREAD as u64), 0)?;
    let is_another_process = first_argument(SeccompCmpOp::Ne, 0)?;
    caught.push((SYS_clone, vec![is_no_thread]));
    caught.push((SYS_prlimit64, vec![is_another_process]));
    Some(caught)
}

fn always(calls: &[c_long]) -> Vec<Caught> {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn first_argument(comparison: SeccompCmpOp, value: u64) -> Option<SeccompRule> {
    let condition = SeccompCondition::new(0, SeccompCmpArgLen::Dword, comparison, value).ok()?;
    SeccompRule::new(vec![condition]).ok()
}

/// Makes a filter under which the caught calls fail with `error`.
fn filter(caught: Vec<Caught>, error: i32) -> Option<BpfProgram> {
    #[allow(clippy::useless_conversion, reason = "a long has 32 bits on some processors")]
    let rules = BTreeMap::from_iter(caught.into_iter().map(|(call, tests)| (call.into(), tests)));
    let processor = std::env::consts::ARCH.try_into().ok()?;
    let when_caught = SeccompAction::Errno(error.unsigned_abs());
    SeccompFilter::new(rules, SeccompAction::Allow, when_caught, processor).ok()?.try_into().ok()
}

/// Returns the filters if the kernel accepts them. A filter cannot be removed, so they are tried on a spare thread.
fn if_supported(filters: Vec<BpfProgram>) -> Option<Vec<BpfProgram>> {
    std::thread::spawn(|| apply(&filters).is_ok().then_some(filters)).join().ok()?
}

fn apply(filters: &[BpfProgram]) -> io::Result<()> {
    for filter in filters {
        seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
    }
    Ok(())
}
