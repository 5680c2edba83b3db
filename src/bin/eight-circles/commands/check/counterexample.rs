//! Cuts a failed run down to the fewest cases that still fail, and finds out what it takes to fail.

use std::time::Duration;

use super::bad_board::BadBoard;
use super::flaw::Flaw;
use super::runner::{Interruption, Runner};
use crate::user_solver::Failed;
use crate::user_solver::batch::Batch;
use crate::user_solver::excuse::{NOISE, fails_alike};
use crate::user_solver::verdict::{self, Verdict};

/// Each smaller run that still hangs costs a whole time-out, so cutting down stops after this many.
const MOST_TIMEOUTS: usize = 3;

pub struct Counterexample {
    pub failed: Failed,
    /// How many cases come before the one that fails, counted as `failed.start` is.
    pub position: usize,
    pub trigger: Trigger,
    /// Whether only the ends of lines or of the output differed, before any case was left out.
    pub only_ends_differ: bool,
    pub bad_board: Option<BadBoard>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    /// No more is known than that this input fails.
    Input,
    /// Each case passes alone, in at most this time.
    Together(Duration),
    /// The second of two cases passes alone, and fails after the first whatever the count.
    EarlierCase,
    /// The same input did not always fail in the same way when it was repeated.
    Chance,
}

impl Counterexample {
    /// The run as it is.
    pub fn new(failed: Failed) -> Self {
        let Failed { start, batch, trial } = &failed;
        Self {
            position: start + trial.suspect(batch),
            trigger: if batch.is_large() { Trigger::Chance } else { Trigger::Input },
            only_ends_differ: verdict::only_ends_differ(&trial.run.output, &batch.expected),
            bad_board: None,
            failed,
        }
    }

    pub fn diagnose(&mut self, runner: &mut Runner<'_>) -> Result<(), Interruption> {
        self.shrink_and_repeat(runner)?;
        let got = verdict::text(&self.failed.trial.run.output);
        if let Flaw::Answer(index) = Flaw::of(&self.failed, &got) {
            self.bad_board = BadBoard::printed(&self.failed.batch, &got, index);
            if self.bad_board.is_none() && self.trigger == Trigger::Input {
                self.bad_board = BadBoard::provoke(self.failed.batch.puzzles[index], runner)?;
            }
        }
        Ok(())
    }

    /// Cuts the run down, and repeats what is left: any run on the way may have failed by chance.
    fn shrink_and_repeat(&mut self, runner: &mut Runner<'_>) -> Result<(), Interruption> {
        if self.trigger != Trigger::Chance {
            self.shrink(runner)?;
        }
        if self.trigger == Trigger::Chance || self.failed.trial.verdict.is_costly() {
            return Ok(());
        }
        if !fails_alike(&self.failed, &mut |batch| runner.run(batch))? {
            self.trigger = Trigger::Chance;
        }
        Ok(())
    }

    fn shrink(&mut self, runner: &mut Runner<'_>) -> Result<(), Interruption> {
        let cases = self.failed.batch.len();
        let verdict = self.failed.trial.verdict;
        let suspect = self.position - self.failed.start;

        let mut each_passes_alone = true;
        let mut slowest = Duration::ZERO;
        for index in (suspect..cases).chain(0..suspect) {
            let batch = Batch::new([self.failed.batch.puzzles[index]]);
            let trial = runner.run(&batch)?;
            if trial.verdict == verdict {
                self.position = self.failed.start + index;
                self.failed = Failed { start: self.position, batch, trial };
                return Ok(());
            }
            if !trial.is_accepted() {
                each_passes_alone = false;
            }
            slowest = slowest.max(trial.run.elapsed);
        }

        if each_passes_alone {
            self.trigger = self.find_trigger(slowest, runner)?;
        } else if cases == 1 {
            // The same run got another verdict.
            self.trigger = Trigger::Chance;
        } else {
            self.leave_out_cases(runner)?;
        }
        Ok(())
    }

    /// For a run whose cases each pass alone, in at most the `slowest` time.
    fn find_trigger(
        &mut self,
        slowest: Duration,
        runner: &mut Runner<'_>,
    ) -> Result<Trigger, Interruption> {
        let cases = self.failed.batch.len();
        let verdict = self.failed.trial.verdict;
        let times_add_up = NOISE * cases as u32 * slowest > runner.timeout;
        if verdict == Verdict::TimeLimitExceeded && times_add_up {
            return Ok(Trigger::Together(slowest));
        }
        // A run of one case has been repeated already.
        if cases == 1 || runner.run(&self.failed.batch)?.verdict != verdict {
            return Ok(Trigger::Chance);
        }
        self.leave_out_cases(runner)?;
        if self.is_caused_by_earlier_case(runner)? {
            Ok(Trigger::EarlierCase)
        } else {
            Ok(Trigger::Together(slowest))
        }
    }

    /// Leaves out one case at a time, from the last, wherever the rest still fail.
    fn leave_out_cases(&mut self, runner: &mut Runner<'_>) -> Result<(), Interruption> {
        let mut timeouts = 0;
        for index in (0..self.failed.batch.len()).rev() {
            let mut puzzles = self.failed.batch.puzzles.clone();
            puzzles.remove(index);
            // Each case has been run alone already.
            if puzzles.len() <= 1 || timeouts == MOST_TIMEOUTS {
                break;
            }
            let batch = Batch::new(puzzles);
            let trial = runner.run(&batch)?;
            if trial.verdict == Verdict::TimeLimitExceeded {
                timeouts += 1;
            }
            if trial.verdict == self.failed.trial.verdict {
                self.failed.batch = batch;
                self.failed.trial = trial;
            }
        }
        Ok(())
    }

    /// Whether two cases still fail with a third after them. If not, or if more than two are needed,
    /// the fault may depend on the number of cases instead.
    fn is_caused_by_earlier_case(&self, runner: &mut Runner<'_>) -> Result<bool, Interruption> {
        let [first, second] = self.failed.batch.puzzles[..] else { return Ok(false) };
        let trial = runner.run(&Batch::new([first, second, second]))?;
        Ok(trial.verdict == self.failed.trial.verdict)
    }
}
