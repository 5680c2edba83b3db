//! `check`: tries the user's solver on a judge's runs, on every puzzle that keeps the rules, and on
//! the conflicts that expose a forgotten rule.

mod cases;
mod counterexample;
mod excerpt;
mod judge_runs;
mod pace;
mod report;
mod runner;
mod summary;

use std::io::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use cases::Group;
use counterexample::Counterexample;
use pace::Pace;
use runner::{Halt, Runner};
use summary::{Outcome, Row};

use crate::failure::{self, Failure};
use crate::progress::Progress;
use crate::stdio;
use crate::user_solver::batch::Batch;
use crate::user_solver::narrow::{Failed, Finding, narrow};
use crate::user_solver::verdict::Verdict;
use crate::user_solver::{Solver, TEN};

/// How long the other groups get once the verdict is known.
const PATIENCE: Duration = Duration::from_secs(5);

/// A longer wait is announced.
const MINUTE: Duration = Duration::from_secs(60);

struct Check<'a> {
    runner: Runner<'a>,
    pace: Pace,
    may_announce: bool,
}

pub fn run(solver: &Solver, is_quick: bool, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let groups = cases::groups(is_quick);
    let pace = Pace::new(solver.timeout, groups.iter().flat_map(|g| &g.parts).map(Vec::len));
    let mut check = Check { runner: Runner::new(solver), pace, may_announce: !is_quick };

    let mut rows = Vec::new();
    for group in &groups {
        let row = check.row(group)?;
        // Not sooner, so that a solver which cannot start gets no table.
        if rows.is_empty() {
            writeln!(out, "{}", Row::HEADER)?;
        }
        writeln!(out, "{row}")?;
        stdio::flush(out)?;
        rows.push(row);
    }
    summary::print(&rows, &check.runner, check.pace.largest, is_quick, out)?;
    Ok(ExitCode::from(u8::from(rows.iter().any(|row| row.counterexample().is_some()))))
}

impl Check<'_> {
    fn row<'a>(&mut self, group: &'a Group) -> Result<Row<'a>, Failure> {
        let mut row = Row { group, passed: 0, outcome: Outcome::NotRun };
        if !self.runner.time_left().is_zero() {
            match self.try_group(&mut row) {
                Ok(()) => {}
                Err(Halt::Deadline) => row.outcome = Outcome::NotFinished,
                Err(Halt::Failure(failure)) => return Err(failure),
            }
        }
        Ok(row)
    }

    /// Runs a group's cases up to the first failure.
    fn try_group(&mut self, row: &mut Row<'_>) -> Result<(), Halt> {
        let progress = Progress::start(row.group.name, row.group.len());
        for part in &row.group.parts {
            let (mut rest, mut size) = (&part[..], TEN);
            while !rest.is_empty() {
                let batch = Batch::new(&rest[..size.min(rest.len())]);
                let trial = self.runner.run(&batch)?;
                if trial.is_accepted() {
                    size = self.pace.passed(batch.len(), trial.run.elapsed);
                    (rest, row.passed) = (&rest[batch.len()..], row.passed + batch.len());
                    self.announce_a_long_wait(&progress);
                    progress.show(row.passed);
                    continue;
                }
                let failed = Failed { start: row.passed, batch, trial };
                match narrow(failed, &mut |batch| self.runner.run(batch))? {
                    Finding::PartsPass(largest) => (size, self.pace.largest) = (largest, largest),
                    Finding::Wrong(failed) => return self.fail(row, failed),
                }
            }
        }
        row.outcome = Outcome::Accepted;
        Ok(())
    }

    fn fail(&mut self, row: &mut Row<'_>, failed: Failed) -> Result<(), Halt> {
        let mut example = Counterexample::new(failed);
        // Only the first is shown, so only that is worth more runs.
        if self.runner.deadline.is_none() {
            example.shrink(&mut self.runner)?;
            let always_hangs = self.runner.slowest.is_none()
                && example.failed.trial.verdict == Verdict::TimeLimitExceeded;
            let patience = if always_hangs { Duration::ZERO } else { PATIENCE };
            (self.runner.deadline, self.may_announce) = (Some(Instant::now() + patience), false);
        }
        (row.passed, row.outcome) = (example.passed, Outcome::Failed(Box::new(example)));
        Ok(())
    }

    fn announce_a_long_wait(&mut self, progress: &Progress) {
        if self.may_announce && self.pace.rest() > MINUTE {
            self.may_announce = false;
            progress.erase();
            failure::say(&format!(
                "at this pace the rest will take about {} min; `check --quick` makes only 20 runs",
                self.pace.rest().div_duration_f64(MINUTE).round()
            ));
        }
    }
}
