//! A program and all that it starts, as a process group.

mod signals;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{self, Pid, Signal, WaitOptions};
pub use signals::was_suspended;
use system::Lifeline;
pub use system::{peak_kib, wait};

use super::Error;

static STATE: Mutex<State> = Mutex::new(State { watching: false, adopting: false, group: None });

struct State {
    /// Whether the thread that waits for signals has started.
    watching: bool,
    /// Whether a process that leaves the group becomes our child when its parent ends.
    adopting: bool,
    group: Option<Pid>,
}

/// Kills its processes when it is dropped, or when a signal ends or suspends this program. There is at
/// most one at a time.
pub struct Family {
    _lifeline: Option<Lifeline>,
}

impl Family {
    pub fn spawn(command: &mut Command) -> Result<(Child, Self), Error> {
        let mut state = state();
        if !state.watching {
            signals::watch(kill_and_hold)?;
            state.watching = true;
            state.adopting = system::adopt_orphans();
        }
        let child = command.process_group(0).spawn().map_err(Error::Start)?;
        let group = Pid::from_child(&child);
        state.group = Some(group);
        Ok((child, Self { _lifeline: Lifeline::tie(group) }))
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
        while let Some(child) = system::any_child() {
            if process::kill_process(child, Signal::KILL) == Err(rustix::io::Errno::PERM) {
                break;
            }
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }
}

/// No new group starts until the result is dropped.
fn kill_and_hold() -> MutexGuard<'static, State> {
    let mut state = state();
    state.kill();
    state
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}
