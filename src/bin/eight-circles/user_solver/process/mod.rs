//! Runs another program under limits of time, output and memory.
//!
//! Its input and its output are files, and a thread drains its standard error. So it never waits
//! for us to write or to read. Its time runs from just before we start it until we see it end.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use family::Family;
pub use family::was_suspended;

/// How often the length of the output is compared with its limit.
const POLL: Duration = Duration::from_millis(10);

/// How often its memory is. That takes longer, and no program fills much more than 100 MiB meanwhile.
const MEMORY_POLL: Duration = Duration::from_millis(50);

/// How much is kept of each end of standard error.
const ERROR_BYTES: usize = 4096;

/// How much of standard error is read before its middle is dropped.
const ERROR_CHUNK: u64 = 64 * 1024;

/// How long to wait for standard error to close once the program has ended. Only a process that
/// escaped its family can hold it open for longer.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: u64,
    /// For the resident memory of each process, where the system can tell.
    pub memory_kib: u64,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub elapsed: Duration,
    /// The most memory that it held at once, where the system can tell.
    pub peak_kib: Option<u64>,
    pub output: Vec<u8>,
    /// The start and the end of what it wrote to standard error.
    pub errors: Vec<u8>,
}

#[derive(Clone)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    /// It printed more than so many bytes.
    TooMuchOutput(u64),
    /// It held more than so many KiB.
    TooMuchMemory(u64),
}

/// How and when a program ended.
pub struct Exit {
    status: ExitStatus,
    time: Instant,
    peak_kib: Option<u64>,
}

impl Exit {
    fn now(status: ExitStatus) -> Self {
        Self { status, time: Instant::now(), peak_kib: None }
    }
}

pub enum Error {
    /// The system did not start the program.
    Start(io::Error),
    /// Something else failed, before or after the start.
    Monitor(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Monitor(error)
    }
}

/// Runs a command to its end or to a limit, and then kills what is left of its [`Family`].
pub fn run(
    command: &[OsString],
    input: File,
    mut output_file: &File,
    limits: Limits,
) -> Result<Run, Error> {
    let (program, args) = command.split_first().ok_or(io::Error::from(ErrorKind::InvalidInput))?;
    let mut command = Command::new(program);
    command.args(args).stdin(input).stdout(output_file.try_clone()?).stderr(Stdio::piped());

    let start = Instant::now();
    let (mut child, family) = Family::spawn(&mut command)?;
    let stderr = child.stderr.take().ok_or(io::Error::from(ErrorKind::BrokenPipe))?;
    let id = child.id();
    let exit = in_background(|| family::wait(child))?;
    let errors = in_background(|| both_ends(stderr))?;

    let mut peak_kib = None;
    let mut last_look = start;
    let (mut end, elapsed) = loop {
        let time_left = limits.time.saturating_sub(start.elapsed());
        if let Ok(exit) = exit.recv_timeout(time_left.min(POLL)) {
            let exit = exit?;
            peak_kib = peak_kib.max(exit.peak_kib);
            break (End::Exited(exit.status), exit.time - start);
        }
        if output_file.metadata()?.len() > limits.output_bytes {
            break (End::TooMuchOutput(limits.output_bytes), start.elapsed());
        }
        if last_look.elapsed() >= MEMORY_POLL {
            last_look = Instant::now();
            peak_kib = peak_kib.max(family::peak_kib(id));
            if peak_kib > Some(limits.memory_kib) {
                break (End::TooMuchMemory(limits.memory_kib), start.elapsed());
            }
        }
        if time_left <= POLL {
            break (End::OutOfTime, limits.time);
        }
    };
    drop(family);

    // It may have passed a limit and ended since the last look.
    if output_file.metadata()?.len() > limits.output_bytes {
        end = End::TooMuchOutput(limits.output_bytes);
    } else if peak_kib > Some(limits.memory_kib) {
        end = End::TooMuchMemory(limits.memory_kib);
    }
    let mut output = Vec::new();
    output_file.rewind()?;
    output_file.take(limits.output_bytes).read_to_end(&mut output)?;
    let errors = errors.recv_timeout(GRACE).unwrap_or_default();
    Ok(Run { end, elapsed, peak_kib, output, errors })
}

/// Starts a thread whose result, unlike that of `join`, can be awaited with a time limit.
fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, result) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()))?;
    Ok(result)
}

/// The first and the last [`ERROR_BYTES`] of a pipe, with an ellipsis for whatever lay between.
fn both_ends(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Ok(1..) = pipe.by_ref().take(ERROR_CHUNK).read_to_end(&mut bytes) {
        if bytes.len() > 2 * ERROR_BYTES {
            bytes.splice(ERROR_BYTES..bytes.len() - ERROR_BYTES, "…".bytes());
        }
    }
    bytes
}
