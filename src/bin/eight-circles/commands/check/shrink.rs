//! Cuts a failed run down to the fewest cases that still fail.

use std::ops::Range;
use std::time::Duration;

use eight_circles::Puzzle;

use crate::failure::Failure;
use crate::solver::batch::Batch;
use crate::solver::verdict::Verdict;
use crate::solver::{Solver, Trial};

/// Shrinking a hang waits for the time-out at each step that works, so it stops after this many.
const MOST_TIMEOUTS: usize = 3;

/// A failed run of at most ten cases.
pub struct Fault {
    pub puzzles: Vec<Puzzle>,
    pub trial: Trial,
    /// How many cases of the group come before the one that fails.
    pub passed: usize,
    /// Whether each of the cases was accepted in a run of its own.
    pub pass_alone: bool,
}

impl Fault {
    /// The run of `group[range]` as it is.
    pub fn new(group: &[Puzzle], (range, trial): (Range<usize>, Trial)) -> Self {
        Self { passed: range.start, puzzles: group[range].to_vec(), trial, pass_alone: false }
    }

    /// Tries each case alone. If none fails so, leaves out one at a time, from the last.
    pub fn shrink(mut self, solver: &Solver) -> Result<Self, Failure> {
        let run = |puzzles: &[Puzzle]| solver.run(&Batch::new(puzzles)?, Duration::ZERO);
        if self.puzzles.len() == 1 {
            return Ok(self);
        }

        self.pass_alone = true;
        for (index, &puzzle) in self.puzzles.iter().enumerate() {
            let trial = run(&[puzzle])?;
            if trial.verdict == self.trial.verdict {
                let passed = self.passed + index;
                return Ok(Self { puzzles: vec![puzzle], trial, passed, pass_alone: false });
            }
            self.pass_alone &= trial.verdict == Verdict::Accepted;
        }

        let (mut last, mut timeouts) = (self.puzzles.len() - 1, 0);
        for index in (0..self.puzzles.len()).rev() {
            if self.puzzles.len() == 2 || timeouts == MOST_TIMEOUTS {
                break;
            }
            let fewer = [&self.puzzles[..index], &self.puzzles[index + 1..]].concat();
            let trial = run(&fewer)?;
            timeouts += usize::from(trial.verdict == Verdict::TimeLimitExceeded);
            if trial.verdict == self.trial.verdict {
                last -= usize::from(index == last);
                (self.puzzles, self.trial) = (fewer, trial);
            }
        }
        self.passed += last;
        Ok(self)
    }
}
