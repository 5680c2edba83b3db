//! Cuts a failed run down to the fewest cases that still fail, and finds out what it takes to fail.

use std::time::Duration;

use super::runner::{Halt, Runner};
use crate::user_solver::TEN;
use crate::user_solver::batch::Batch;
use crate::user_solver::narrow::Failed;
use crate::user_solver::verdict::{self, Verdict};

/// Leaving a case out of a hang waits for the time-out if it works, so that stops after this many.
const MOST_TIMEOUTS: usize = 3;

pub struct Counterexample {
    pub failed: Failed,
    /// How many cases of the group come before the one that fails.
    pub passed: usize,
    pub trigger: Trigger,
    /// Whether only the ends of lines or of the output differed, before any case was left out.
    pub only_ends_differ: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    /// No more is known than that this input fails.
    Input,
    /// Each case passes alone, in at most this time.
    Together(Duration),
    /// The second of two cases passes alone, and fails after the first whatever the count.
    EarlierCase,
    /// The same input passed when it was repeated.
    Chance,
}

impl Counterexample {
    /// The run as it is.
    pub fn new(failed: Failed) -> Self {
        let Failed { start, batch, trial } = &failed;
        Self {
            passed: start + trial.suspect(batch),
            trigger: if batch.len() > TEN { Trigger::Chance } else { Trigger::Input },
            only_ends_differ: verdict::only_ends_differ(&trial.run.output, &batch.expected),
            failed,
        }
    }

    pub fn shrink(&mut self, runner: &mut Runner<'_>) -> Result<(), Halt> {
        let (puzzles, start) = (self.failed.batch.puzzles.clone(), self.failed.start);
        if self.trigger == Trigger::Chance {
            return Ok(());
        }

        let (suspect, mut slowest) = (self.passed - start, Some(Duration::ZERO));
        for index in (suspect..puzzles.len()).chain(0..suspect) {
            let batch = Batch::new([puzzles[index]]);
            let trial = runner.run(&batch)?;
            if trial.verdict == self.failed.trial.verdict {
                self.passed = start + index;
                self.failed = Failed { start: self.passed, batch, trial };
                return Ok(());
            }
            slowest = slowest.filter(|_| trial.is_accepted()).map(|t| t.max(trial.run.elapsed));
        }
        let Some(slowest) = slowest else { return self.leave_out_cases(runner) };

        self.trigger = Trigger::Together(slowest);
        let is_out_of_time = self.failed.trial.verdict == Verdict::TimeLimitExceeded;
        if is_out_of_time && 2 * puzzles.len() as u32 * slowest > runner.solver.timeout {
            // The cases' own times explain it.
            return Ok(());
        }
        if puzzles.len() == 1 || runner.run(&self.failed.batch)?.is_accepted() {
            self.trigger = Trigger::Chance;
            return Ok(());
        }
        self.leave_out_cases(runner)?;
        if self.is_caused_by_earlier_case(runner)? {
            self.trigger = Trigger::EarlierCase;
        }
        Ok(())
    }

    /// Leaves out one case at a time, from the last, wherever the rest still fail.
    fn leave_out_cases(&mut self, runner: &mut Runner<'_>) -> Result<(), Halt> {
        let mut timeouts = 0;
        for index in (0..self.failed.batch.len()).rev() {
            let mut puzzles = self.failed.batch.puzzles.clone();
            if puzzles.len() <= 2 || timeouts == MOST_TIMEOUTS {
                break;
            }
            puzzles.remove(index);
            let batch = Batch::new(puzzles);
            let trial = runner.run(&batch)?;
            timeouts += usize::from(trial.verdict == Verdict::TimeLimitExceeded);
            if trial.verdict == self.failed.trial.verdict {
                (self.failed.batch, self.failed.trial) = (batch, trial);
            }
        }
        Ok(())
    }

    /// A fault that needs more than two cases, or just two, may depend on their number instead.
    fn is_caused_by_earlier_case(&self, runner: &mut Runner<'_>) -> Result<bool, Halt> {
        let [first, second] = self.failed.batch.puzzles[..] else { return Ok(false) };
        Ok(runner.run(&Batch::new([first, second, second]))?.verdict == self.failed.trial.verdict)
    }
}
