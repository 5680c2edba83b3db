//! Ctrl-C and Ctrl-Z reach only the terminal's own process group, and `kill` only this program. So a
//! thread waits for such signals, and cleans up before it lets each take effect.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::{io, mem, ptr, thread};

use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

const WATCHED: [c_int; 9] =
    [SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGXCPU];

static SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether this program has been suspended since the last call.
pub fn was_suspended() -> bool {
    SUSPENDED.swap(false, Ordering::SeqCst)
}

/// Starts the thread. It holds the result of `clean_up` while a signal takes effect.
#[allow(unsafe_code)]
pub fn watch<Guard: 'static>(clean_up: fn() -> Guard) -> io::Result<()> {
    // While SIGCHLD is ignored, the system keeps no status to wait for.
    // SAFETY: the default action is no handler, so none can be unsound.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    // SIGSTOP cannot be caught, but its end can.
    signal_hook::flag::register(SIGCONT, SUSPENDED.clone())?;
    let mut signals = Signals::new(WATCHED.into_iter().filter(|&signal| !is_ignored(signal)))?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _guard = clean_up();
            SUSPENDED.store(true, Ordering::SeqCst);
            if signal == SIGTSTP {
                suspend();
            } else {
                let _ = emulate_default_handler(signal);
            }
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

/// Takes the system's own action on Ctrl-Z, which does nothing where no shell could resume us.
/// signal-hook would use SIGSTOP, and stop there for good.
#[allow(unsafe_code)]
fn suspend() {
    // SAFETY: all zeros are a valid `sigaction`, and the handler is put back just as it was.
    unsafe {
        let mut handler: libc::sigaction = mem::zeroed();
        let mut default: libc::sigaction = mem::zeroed();
        default.sa_sigaction = libc::SIG_DFL;
        libc::sigaction(SIGTSTP, &default, &mut handler);
        libc::raise(SIGTSTP);
        libc::sigaction(SIGTSTP, &handler, ptr::null_mut());
    }
}
