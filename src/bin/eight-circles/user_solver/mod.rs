//! The user's solver, tried as a judge would try it.

pub mod batch;
pub mod narrow;
pub mod process;
pub mod verdict;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{env, io};

use batch::Batch;
use process::{Limits, Run};
use verdict::Verdict;

use crate::escape;
use crate::failure::Failure;

/// The most cases that a judge sends in one run.
pub const TEN: usize = 10;

/// How much a run may print beyond twice the right output.
const SPARE_OUTPUT: usize = 1 << 20;

pub struct Solver {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// The time limit for ten cases.
    pub timeout: Duration,
}

/// A run and its verdict.
pub struct Trial {
    pub verdict: Verdict,
    pub run: Run,
}

impl Solver {
    /// Runs the solver for at most this time.
    pub fn run(&self, batch: &Batch, time: Duration) -> Result<Trial, Failure> {
        let limits = Limits { time, output_bytes: 2 * batch.expected.len() + SPARE_OUTPUT };
        loop {
            let input = batch.save().map_err(cannot_save)?;
            let run = process::run(&self.command, input, limits);
            // A run through which this program was suspended shows nothing, so it is made again.
            if !process::was_suspended() {
                let run = run.map_err(|error| self.cannot_start(error))?;
                return Ok(Trial { verdict: Verdict::of(&run, &batch.expected), run });
            }
        }
    }

    fn cannot_start(&self, error: io::Error) -> Failure {
        let program = Path::new(&self.command[0]);
        let name = escape::file_name(program.as_os_str());
        let mut message = format!("cannot start {name}: {error}");
        if program.is_file() {
            if program.file_name() == Some(program.as_os_str()) {
                message += &format!("; for the file in this directory, write ./{name}");
            }
            message += "; if it is a script, name its interpreter before it, \
                        and if it is source code, compile it";
        }
        Failure::NoVerdict(message)
    }
}

impl Trial {
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The index of the first case whose line is not right, or else of the last case. After a crash
    /// or a hang the real cause may be a later one, as buffered output is lost.
    pub fn suspect(&self, batch: &Batch) -> usize {
        let got = verdict::text(&self.run.output);
        let lines = got.split_inclusive('\n').zip(batch.expected.split_inclusive('\n'));
        lines.take_while(|(got, expected)| got == expected).count().min(batch.len() - 1)
    }
}

fn cannot_save(error: io::Error) -> Failure {
    let directory = escape::file_name(env::temp_dir().as_os_str());
    Failure::NoVerdict(format!("cannot write a temporary file in {directory}: {error}"))
}
