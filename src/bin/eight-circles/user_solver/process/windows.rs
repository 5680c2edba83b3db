//! A program and all that it starts, as a job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};

use super::{Error, Exit};

/// Kills its processes when it is dropped, or when this program ends in any way.
pub struct Family {
    _job: Job,
}

impl Family {
    pub fn spawn(command: &mut Command) -> Result<(Child, Self), Error> {
        turn_off_crash_reports();
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        let job = job.map_err(io::Error::from)?;
        let mut child = command.spawn().map_err(Error::Start)?;
        // A program that has already ended cannot join, and need not.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            if child.try_wait()?.is_none() {
                child.kill()?;
                return Err(Error::Monitor(error.into()));
            }
        }
        Ok((child, Self { _job: job }))
    }
}

pub fn wait(mut child: Child) -> io::Result<Exit> {
    child.wait().map(Exit::now)
}

/// A job can limit only the memory that is committed, of which a runtime may never touch most.
pub fn peak_kib(_id: u32) -> Option<u64> {
    None
}

/// The system's reporter holds a crashed program alive, which would look like a hang. A child
/// inherits this setting.
#[allow(unsafe_code)]
fn turn_off_crash_reports() {
    // SAFETY: the call takes no pointer, and only sets flags of this process.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Windows has no Ctrl-Z that suspends a program.
pub fn was_suspended() -> bool {
    false
}
