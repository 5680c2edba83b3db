//! The user's solver, tried as a judge would try it.
//!
//! A judge sends at most ten cases a run. Larger runs save time, but prove no fault: one that fails
//! is searched for a run of ten that fails too.

pub mod batch;
pub mod verdict;

use std::cell::Cell;
use std::ffi::OsString;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use batch::Batch;
use eight_circles::Puzzle;
use verdict::Verdict;

use crate::escape;
use crate::failure::Failure;
use crate::runner::{self, Limits, Run};

/// The most cases that a judge sends in one run.
pub const TEN: usize = 10;

/// How much a run may print beyond twice the right output.
const SPARE_OUTPUT: usize = 1 << 20;

pub struct Solver {
    /// The program and its arguments.
    command: Vec<OsString>,
    /// The time limit for ten cases.
    pub timeout: Duration,
    has_printed: Cell<bool>,
}

pub struct Trial {
    pub verdict: Verdict,
    pub run: Run,
}

impl Solver {
    pub fn new(command: Vec<OsString>, timeout: Duration) -> Self {
        Self { command, timeout, has_printed: Cell::new(false) }
    }

    /// Whether any run so far has written to standard output.
    pub fn has_printed(&self) -> bool {
        self.has_printed.get()
    }

    /// Runs the solver once. A run of more than ten cases gets `extra_time` beyond the time-out.
    pub fn run(&self, batch: &Batch<'_>, extra_time: Duration) -> Result<Trial, Failure> {
        let extra_time = if batch.puzzles.len() > TEN { extra_time } else { Duration::ZERO };
        let limits = Limits {
            time: self.timeout.saturating_add(extra_time),
            output_bytes: 2 * batch.expected.len() + SPARE_OUTPUT,
        };
        let run = batch.open().and_then(|input| runner::run(&self.command, input, limits));
        let run = run.map_err(|error| self.cannot_start(&error))?;
        self.has_printed.set(self.has_printed() || !run.output.is_empty());
        Ok(Trial { verdict: Verdict::of(&run, &batch.expected), run })
    }

    /// Given that `puzzles[range]` failed, finds a run of ten or fewer among them that fails too.
    pub fn narrow(
        &self,
        puzzles: &[Puzzle],
        (range, failed): (Range<usize>, Trial),
        extra_time: Duration,
    ) -> Result<Option<(Range<usize>, Trial)>, Failure> {
        if range.len() <= TEN {
            return Ok(Some((range, failed)));
        }
        // Try the ten that end at the first wrong line. After a crash or a hang that may be too
        // early, as buffered output is lost, so then try each tenth of the range.
        let (got, expected) =
            (verdict::text(&failed.run.output), batch::expected(&puzzles[range.clone()]));
        let right = got.lines().zip(expected.lines()).take_while(|(a, b)| a == b).count();
        let end = range.start + (right + 1).clamp(TEN, range.len());
        let size = range.len().div_ceil(10).max(TEN);
        let tenths = range.clone().step_by(size).map(|start| start..range.end.min(start + size));

        for part in std::iter::once(end - TEN..end).chain(tenths) {
            let trial = self.run(&Batch::new(&puzzles[part.clone()])?, extra_time)?;
            if trial.verdict != Verdict::Accepted {
                return self.narrow(puzzles, (part, trial), extra_time);
            }
        }
        Ok(None)
    }

    fn cannot_start(&self, error: &std::io::Error) -> Failure {
        let program = Path::new(&self.command[0]);
        let name = escape::file_name(program.as_os_str());
        let is_bare_name = program.file_name() == Some(program.as_os_str());
        let hint = if is_bare_name && program.is_file() {
            format!("; for the file in this directory, write ./{name}")
        } else {
            String::new()
        };
        Failure::Usage(format!("cannot start {name}: {error}{hint}"))
    }
}
