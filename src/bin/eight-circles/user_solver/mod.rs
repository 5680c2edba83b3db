//! The user's solver, tried as a judge would try it.

pub mod batch;
pub mod excuse;
pub mod process;
pub mod shrink;
#[cfg(test)]
pub mod tests;
pub mod verdict;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use batch::Batch;
use eight_circles::Puzzle;
use process::{Limits, Run};
use verdict::Verdict;

use crate::escape;
use crate::failure::Failure;

/// The most cases that a judge sends in one run.
pub const LARGEST_JUDGE_RUN: usize = 10;

/// A fault counts as a sure one if it shows again in this many repeats. One might be chance.
pub const REPEATS: usize = 3;

/// How much a run may print beyond twice the right output.
const SPARE_OUTPUT: u64 = 1 << 20;

/// Far more than a judge allows, so that any runtime starts, and little enough to spare the machine.
const MOST_MEMORY_KIB: u64 = 2 << 20;

/// How often one run is tried, if this program is suspended each time.
const MOST_TRIES: usize = 5;

pub struct Solver {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// The time limit for ten cases.
    pub timeout: Duration,
    memory_kib: u64,
}

/// A run and its verdict.
#[derive(Clone)]
pub struct Trial {
    pub verdict: Verdict,
    pub run: Run,
}

/// A run that was not accepted, with its cases.
#[derive(Clone)]
pub struct FailedRun {
    pub batch: Batch,
    pub trial: Trial,
}

impl Solver {
    pub fn new(command: Vec<OsString>, timeout: Duration) -> Self {
        Self { command, timeout, memory_kib: MOST_MEMORY_KIB }
    }

    /// Runs the solver for at most this time.
    pub fn run(&self, batch: &Batch, time: Duration) -> Result<Trial, Failure> {
        for _ in 0..MOST_TRIES {
            let trial = self.run_once(batch, time);
            // A run through which this program was suspended shows nothing, so it is made again.
            if !process::was_suspended() {
                return trial;
            }
        }
        Err(Failure::NoVerdict(format!(
            "cannot time the solver: this program was suspended in {MOST_TRIES} tries in a row"
        )))
    }

    fn run_once(&self, batch: &Batch, time: Duration) -> Result<Trial, Failure> {
        let output_bytes = 2 * batch.expected.len() as u64 + SPARE_OUTPUT;
        let input = batch.save().map_err(cannot_save)?;
        let mut output = tempfile::tempfile().map_err(cannot_save)?;
        let limits = Limits { time, output_bytes, memory_kib: self.memory_kib };
        let run = process::run(&self.command, input, &output, limits);
        let run = run.map_err(|error| self.cannot_run(error))?;
        let verdict = Verdict::of(&run, &batch.expected);
        // A full disk makes a right solver fail. If that is the cause, this write fails too.
        if !matches!(verdict, Verdict::Accepted | Verdict::OutputLimitExceeded) {
            output.write_all(batch.expected.as_bytes()).map_err(cannot_save)?;
        }
        Ok(Trial { verdict, run })
    }

    fn cannot_run(&self, error: process::Error) -> Failure {
        let program = Path::new(&self.command[0]);
        let name = escape::file_name(program.as_os_str());
        Failure::NoVerdict(match error {
            process::Error::Start(error) => {
                format!("cannot start {name}: {error}{}", how_to_start(program, &error))
            }
            process::Error::Monitor(error) => format!("cannot monitor {name}: {error}"),
        })
    }
}

impl Trial {
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The index of the first case whose line is not right, or else of the last case. After a crash
    /// or a hang the real cause may be a later one, as buffered output is lost.
    fn suspect(&self, batch: &Batch) -> usize {
        let got = verdict::text(&self.run.output);
        let lines = got.split_inclusive('\n').zip(batch.expected.split_inclusive('\n'));
        let right_lines = lines.take_while(|(got, expected)| got == expected).count();
        right_lines.min(batch.len() - 1)
    }
}

impl FailedRun {
    pub fn suspect(&self) -> usize {
        self.trial.suspect(&self.batch)
    }

    pub fn suspect_puzzle(&self) -> Puzzle {
        self.batch.puzzles[self.suspect()]
    }
}

/// Advice for the end of a message, where the `program` or the `error` shows a cause.
fn how_to_start(program: &Path, error: &io::Error) -> String {
    let name = escape::file_name(program.as_os_str());
    let mut advice = String::new();
    if program.is_file() {
        if program.file_name() == Some(program.as_os_str()) {
            let path = escape::shell_word(&format!("./{name}"));
            advice += &format!("; for the file in this directory, write {path}");
        }
        advice += "; if it is a script, name its interpreter before it, \
                   and if it is source code, compile it";
    } else if name.contains('<') {
        advice += "; race and check make their own input, \
                   so leave out the < with its file, and the quotes around the command";
    } else if error.kind() == io::ErrorKind::NotFound && name.contains(' ') {
        advice += "; if that is a command with its arguments, leave out the quotes around them";
    }
    advice
}

fn cannot_save(error: io::Error) -> Failure {
    let directory = escape::file_name(env::temp_dir().as_os_str());
    Failure::NoVerdict(format!("cannot write a temporary file in {directory}: {error}"))
}
