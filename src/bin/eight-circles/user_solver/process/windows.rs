//! A program and all that it starts, as a job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// Kills its processes when it is dropped, or when this program ends in any way.
pub struct Group {
    _job: Job,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        // A program that has already ended cannot join, and need not.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            if child.try_wait()?.is_none() {
                child.kill()?;
                return Err(error.into());
            }
        }
        Ok((child, Self { _job: job }))
    }
}

/// Windows has no Ctrl-Z that suspends a program.
pub fn was_suspended() -> bool {
    false
}
