//! Runs another program under limits of time and output.
//!
//! Its input is a file and a thread drains each of its outputs, so nothing that it reads or writes
//! can block either side.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod group;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use group::Group;
pub use group::was_suspended;

/// How much is kept of each end of standard error.
const ERROR_BYTES: usize = 4096;

/// How long to wait for a pipe to close once the program has ended. Only a process that escaped
/// its group can hold one open for longer.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: usize,
}

pub struct Run {
    pub end: End,
    pub elapsed: Duration,
    pub output: Vec<u8>,
    /// The start and the end of what it wrote to standard error.
    pub errors: Vec<u8>,
}

pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

/// Runs a command to its end or to a limit, and then kills what is left of its [`Group`].
pub fn run(command: &[OsString], input: File, limits: Limits) -> io::Result<Run> {
    let (program, args) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    command.args(args).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());

    let start = Instant::now();
    let (mut child, group) = Group::spawn(&mut command)?;
    let (stdout, stderr) =
        child.stdout.take().zip(child.stderr.take()).ok_or(io::ErrorKind::BrokenPipe)?;

    // Whichever comes first ends the run: the exit, too much output or the time limit.
    let (on_exit, ended) = mpsc::channel();
    let on_excess = on_exit.clone();
    in_background(move || {
        on_exit.send(child.wait().map(|status| (End::Exited(status), start.elapsed())))
    })?;
    let output = in_background(move || {
        let output = head(stdout, limits.output_bytes + 1);
        if output.len() > limits.output_bytes {
            let _ = on_excess.send(Ok((End::TooMuchOutput, start.elapsed())));
        }
        output
    })?;
    let errors = in_background(|| both_ends(stderr))?;
    let (end, elapsed) =
        ended.recv_timeout(limits.time).unwrap_or(Ok((End::OutOfTime, limits.time)))?;
    drop(group);

    let (end, output) = match output.recv_timeout(GRACE) {
        Ok(output) if output.len() > limits.output_bytes => (End::TooMuchOutput, output),
        Ok(output) => (end, output),
        Err(_) => (End::OutOfTime, Vec::new()),
    };
    let errors = errors.recv_timeout(GRACE).unwrap_or_default();
    Ok(Run { end, elapsed, output, errors })
}

/// Starts a thread whose result, unlike that of `join`, can be awaited with a time limit.
fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, result) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()))?;
    Ok(result)
}

/// The first `len` bytes of a pipe. A failed read counts as its end.
fn head(pipe: impl Read, len: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(len);
    let _ = pipe.take(len as u64).read_to_end(&mut bytes);
    bytes
}

/// The first and the last [`ERROR_BYTES`] of a pipe, with an ellipsis for whatever lay between.
fn both_ends(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Ok(1..) = pipe.by_ref().take(64 * 1024).read_to_end(&mut bytes) {
        if bytes.len() > 3 * ERROR_BYTES {
            bytes.splice(ERROR_BYTES..bytes.len() - ERROR_BYTES, "…".bytes());
        }
    }
    bytes
}
