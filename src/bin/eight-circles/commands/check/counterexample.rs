//! A failed run, and what further runs show about it.

use std::time::Duration;

use super::bad_board::BadBoard;
use super::judge_runs;
use super::other_answer::OtherAnswer;
use super::runner::{Interruption, Runner};
use crate::user_solver::batch::Batch;
use crate::user_solver::excuse::{NOISE, fails_alike};
use crate::user_solver::shrink::{Shrunk, shrink};
use crate::user_solver::verdict::{self, Verdict};
use crate::user_solver::{FailedRun, REPEATS};

pub struct Counterexample {
    pub failed: FailedRun,
    pub cause: Cause,
    /// Whether only the ends of lines or of the output differ, even with more cases after it.
    pub only_ends_differ: bool,
    pub bad_board: Option<BadBoard>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// No more is known than that this input fails.
    Input,
    /// Each case passes alone, in at most this time.
    Together(Duration),
    /// The second of two cases passes alone, and fails after the first whatever the count.
    EarlierCase,
    /// Inputs with different answers all got the same output.
    SameOutput,
    /// The same input did not always fail in the same way when it was repeated.
    Chance,
}

impl Counterexample {
    /// The run as it is. One that is still large could not be cut down, for it did not fail again.
    pub fn new(failed: FailedRun) -> Self {
        let cause = if failed.batch.is_large() { Cause::Chance } else { Cause::Input };
        Self { failed, cause, only_ends_differ: false, bad_board: None }
    }

    /// Cuts the run down, and finds its cause.
    pub fn diagnose(&mut self, runner: &mut Runner<'_>) -> Result<(), Interruption> {
        if self.cause != Cause::Chance {
            self.cause = self.find_cause(runner)?;
        }
        let puzzle = self.failed.suspect_puzzle();
        if self.failed.trial.verdict == Verdict::PresentationError {
            let cases = judge_runs::sample().flat_map(|other| [puzzle, other, other]);
            let batch = Batch::new(Vec::from_iter(cases));
            let longer = FailedRun { trial: runner.run(&batch)?, batch };
            self.only_ends_differ = only_ends_differ(&self.failed) && only_ends_differ(&longer);
        } else if self.other_answer().is_some() {
            self.bad_board = BadBoard::printed(&self.failed);
            if self.bad_board.is_none() && self.cause == Cause::Input {
                self.bad_board = BadBoard::provoke(puzzle, runner)?;
            }
        }
        Ok(())
    }

    /// A wrong answer that is worth explaining. It is not if the fault lies outside its case.
    pub fn other_answer(&self) -> Option<OtherAnswer> {
        let may_be_own_fault = matches!(self.cause, Cause::Input | Cause::Chance);
        let is_answer = self.failed.trial.verdict == Verdict::WrongAnswer && may_be_own_fault;
        OtherAnswer::of(&self.failed).filter(|_| is_answer)
    }

    fn find_cause(&mut self, runner: &mut Runner<'_>) -> Result<Cause, Interruption> {
        let cases = self.failed.batch.len();
        let is_late = self.failed.trial.verdict == Verdict::TimeLimitExceeded;
        let nearly_late = is_late.then_some(runner.timeout / NOISE);
        let mut slowest_alone = Duration::ZERO;
        let shrunk = shrink(&mut self.failed, nearly_late, &mut |batch| {
            let trial = runner.run(batch)?;
            if batch.len() == 1 {
                slowest_alone = slowest_alone.max(trial.run.elapsed);
            }
            Ok(trial)
        })?;

        // Any run on the way may have failed by chance. A costly one need fail only twice in all.
        let has_failed_twice = self.failed.batch.len() < cases;
        let is_costly = self.failed.trial.verdict.is_costly();
        let repeats = if is_costly { usize::from(!has_failed_twice) } else { REPEATS };
        if !fails_alike(&self.failed, repeats, &mut |batch| runner.run(batch))? {
            return Ok(Cause::Chance);
        }

        let FailedRun { batch, trial } = &self.failed;
        if let (&[first, second], Shrunk::Fully) = (&batch.puzzles[..], shrunk) {
            // If they pass with a third after them, the fault may depend on the number of cases.
            if runner.run(&Batch::new([first, second, second]))?.verdict == trial.verdict {
                return Ok(Cause::EarlierCase);
            }
        }
        if batch.len() > 1 {
            return Ok(Cause::Together(slowest_alone));
        }
        if trial.verdict == Verdict::WrongAnswer && !runner.output_varies {
            let others =
                judge_runs::sample().filter(|other| other.solve() != batch.puzzles[0].solve());
            runner.run(&Batch::new(Vec::from_iter(others)))?;
            if !runner.output_varies {
                return Ok(Cause::SameOutput);
            }
        }
        Ok(Cause::Input)
    }
}

/// Whether its output is right but for white space at the ends of its lines and at its own end.
fn only_ends_differ(FailedRun { batch, trial }: &FailedRun) -> bool {
    let got = verdict::text(&trial.run.output);
    got.trim_ascii_end().lines().map(str::trim_ascii_end).eq(batch.expected.lines())
}
