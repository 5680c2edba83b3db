//! A program and all that it starts, as a process group.
//!
//! Ctrl-C and Ctrl-Z reach only the terminal's own group, so a thread waits for them and kills this
//! one.

use std::ffi::c_int;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io, mem, ptr, thread};

use rustix::process::{self, Pid, Signal, WaitOptions};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::Error;

static STATE: Mutex<State> = Mutex::new(State { watching: false, adopting: false, group: None });

static SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

struct State {
    /// Whether the thread that waits for signals has started.
    watching: bool,
    /// Whether a process that leaves the group becomes our child when its parent ends.
    adopting: bool,
    group: Option<Pid>,
}

/// Kills its processes when it is dropped, or when a signal ends or suspends this program. There is at
/// most one at a time.
pub struct Family(());

impl Family {
    pub fn spawn(command: &mut Command) -> Result<(Child, Self), Error> {
        let mut state = state();
        if !state.watching {
            watch_signals()?;
            state.watching = true;
            state.adopting = adopt_orphans();
        }
        let child = command.process_group(0).spawn().map_err(Error::Start)?;
        state.group = Some(Pid::from_child(&child));
        Ok((child, Self(())))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        state().kill();
    }
}

impl State {
    /// Errors are ignored: they mean that the process has already ended.
    fn kill(&mut self) {
        if let Some(group) = self.group.take() {
            let _ = process::kill_process_group(group, Signal::KILL);
        }
        if !self.adopting {
            return;
        }
        // Each child that dies leaves us its own children.
        while let Some(child) = any_child() {
            if process::kill_process(child, Signal::KILL) == Err(rustix::io::Errno::PERM) {
                break;
            }
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }
}

/// Whether this program has been suspended since the last call.
pub fn was_suspended() -> bool {
    SUSPENDED.swap(false, Ordering::SeqCst)
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch_signals() -> io::Result<()> {
    // SIGSTOP cannot be caught, but its end can.
    signal_hook::flag::register(SIGCONT, SUSPENDED.clone())?;
    let signals = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];
    let mut signals = Signals::new(signals.into_iter().filter(|&signal| !is_ignored(signal)))?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // The lock is held to the end, so that no new group starts.
            let mut state = state();
            SUSPENDED.store(true, Ordering::SeqCst);
            state.kill();
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// A signal that whoever started this program set to be ignored, as `nohup` does, stays so.
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Asks to become the parent of each orphan of our children, and says whether we now do.
#[cfg(target_os = "linux")]
fn adopt_orphans() -> bool {
    // A shell may have left us children of its own. They must live, and would pass for orphans.
    if any_child().is_some() {
        return false;
    }
    process::set_child_subreaper(Some(process::getpid())).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn adopt_orphans() -> bool {
    false
}

fn any_child() -> Option<Pid> {
    let path = format!("/proc/self/task/{}/children", std::process::id());
    let children = fs::read_to_string(path).ok()?;
    let first = children.split(' ').next()?;
    Pid::from_raw(first.parse().ok()?)
}
