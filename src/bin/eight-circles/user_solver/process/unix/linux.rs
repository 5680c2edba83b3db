//! What only Linux offers: a kill that follows our own end, orphans, and a program's peak memory.

use std::ffi::c_int;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::{fs, io, mem};

use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::{self, Pid};

use super::super::Exit;

/// The `fcntl` that chooses the signal of `O_ASYNC`. The `libc` crate lacks it.
const F_SETSIG: c_int = 10;

/// A pipe whose closing kills a process group. The kernel closes it however this program ends.
///
/// `PR_SET_PDEATHSIG` would kill only one process, and need a `fork`, whose time grows with our
/// memory and would count as the solver's.
pub struct Lifeline {
    _ends: [OwnedFd; 2],
}

impl Lifeline {
    #[allow(unsafe_code)]
    pub fn tie(group: Pid) -> Option<Self> {
        let ends: [OwnedFd; 2] = pipe_with(PipeFlags::CLOEXEC).ok()?.into();
        // Whichever end is closed first, the other one sends its signal to its owner.
        for end in &ends {
            // SAFETY: the descriptor is open, and each of these requests takes an integer.
            unsafe {
                libc::fcntl(end.as_raw_fd(), libc::F_SETOWN, -group.as_raw_nonzero().get());
                libc::fcntl(end.as_raw_fd(), F_SETSIG, libc::SIGKILL);
                libc::fcntl(end.as_raw_fd(), libc::F_SETFL, libc::O_ASYNC);
            }
        }
        Some(Self { _ends: ends })
    }
}

/// Asks to become the parent of each orphan of our children, and says whether we now do.
pub fn adopt_orphans() -> bool {
    // A shell may have left us children of its own. They must live, and would pass for orphans.
    if any_child().is_some() {
        return false;
    }
    process::set_child_subreaper(Some(process::getpid())).is_ok()
}

pub fn any_child() -> Option<Pid> {
    let path = format!("/proc/self/task/{}/children", std::process::id());
    let children = fs::read_to_string(path).ok()?;
    let first = children.split(' ').next()?;
    Pid::from_raw(first.parse().ok()?)
}

#[allow(unsafe_code)]
pub fn wait(child: Child) -> io::Result<Exit> {
    let mut status = 0;
    // SAFETY: all zeros are a valid `rusage`.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: the call only fills in the two variables. Our signal handlers let it restart.
    if unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let mut exit = Exit::now(ExitStatus::from_raw(status));

    // A child has our memory until it loads its program. So only a higher peak is surely its own.
    let peak = usage.ru_maxrss as u64;
    if own_peak_kib(Path::new("/proc/self")).is_some_and(|ours| peak > ours) {
        exit.peak_kib = Some(peak);
    }
    Ok(exit)
}

/// The most resident memory that a running process has held, or any one of its descendants.
pub fn peak_kib(id: u32) -> Option<u64> {
    let mut peak = None;
    let mut family = vec![id];
    while let Some(id) = family.pop() {
        // The main thread has no figure once it has ended, though others may run on.
        let mut own = None;
        for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
            own = own.or_else(|| own_peak_kib(&thread.path()));
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            family.extend(children.split_whitespace().flat_map(str::parse::<u32>));
        }
        peak = peak.max(own);
    }
    peak
}

fn own_peak_kib(thread: &Path) -> Option<u64> {
    // The program's name is in there, and need not be UTF-8.
    let status = fs::read(thread.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let (_, rest) = status.split_once("VmHWM:")?;
    rest.split_whitespace().next()?.parse().ok()
}
