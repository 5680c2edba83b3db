//! `check`: tries the user's solver on a judge's runs, on every puzzle that obeys the rules, and on
//! the conflicts that expose a forgotten rule.

mod bad_board;
mod cases;
mod counterexample;
mod difference;
mod excerpt;
mod judge_runs;
mod notice;
mod obeys;
mod other_answer;
mod pace;
mod report;
mod runner;
mod summary;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::time::{Duration, Instant};

use cases::Group;
use counterexample::Counterexample;
use eight_circles::Puzzle;
use notice::Notice;
use pace::Pace;
use runner::{Interruption, Runner};
use summary::{Outcome, Score};

use crate::failure::Failure;
use crate::progress::Progress;
use crate::user_solver::batch::Batch;
use crate::user_solver::excuse::{Examined, Excused, examine};
use crate::user_solver::verdict::Verdict;
use crate::user_solver::{FailedRun, LARGEST_JUDGE_RUN, Solver};

/// How long the other groups get once the verdict is known.
const PATIENCE: Duration = Duration::from_secs(5);

const QUICKER: &str = "`check --quick` makes only 20 runs";

struct Check<'a> {
    runner: Runner<'a>,
    patience: Duration,
    pace: Pace,
    is_quick: bool,
    notice: Notice,
    /// The last large run whose failure was put down to its size.
    excused: Option<Excused>,
    has_failed: &'a mut bool,
}

pub fn run(
    solver: &Solver,
    is_quick: bool,
    out: &mut impl Write,
    has_failed: &mut bool,
) -> Result<(), Failure> {
    let launch = |batch: &Batch, time| solver.run(batch, time);
    run_with(Runner::new(&launch, solver.timeout), PATIENCE, is_quick, out, has_failed)?;
    Ok(summary::name_solver(&solver.command, out)?)
}

fn run_with(
    runner: Runner<'_>,
    patience: Duration,
    is_quick: bool,
    out: &mut impl Write,
    has_failed: &mut bool,
) -> Result<(), Failure> {
    let groups = cases::groups(is_quick);
    let cases = groups.iter().map(Group::len).sum();
    let mut check = Check {
        pace: Pace::new(runner.timeout),
        runner,
        patience,
        is_quick,
        notice: Notice::start(cases),
        excused: None,
        has_failed,
    };

    let mut scores = Vec::new();
    for group in &groups {
        let score = check.score(group)?;
        // The header waits for the first group, so that a solver which cannot start gets no table.
        if scores.is_empty() {
            writeln!(out, "{}", Score::HEADER)?;
        }
        writeln!(out, "{score}")?;
        out.flush()?;
        scores.push(score);
    }
    Ok(summary::print(&scores, &check.runner, check.excused, is_quick, out)?)
}

impl Check<'_> {
    fn score<'a>(&mut self, group: &'a Group) -> Result<Score<'a>, Failure> {
        if self.runner.time_left().is_zero() {
            return Ok(Score { group, passed: 0, outcome: Outcome::NotRun });
        }
        let mut score = Score { group, passed: 0, outcome: Outcome::NotFinished };
        match self.try_group(&mut score) {
            Ok(()) | Err(Interruption::Deadline) => Ok(score),
            Err(Interruption::Failure(failure)) => Err(failure),
        }
    }

    /// Runs a group's cases up to the first failure.
    fn try_group(&mut self, score: &mut Score<'_>) -> Result<(), Interruption> {
        let progress = Progress::start(score.group.name, score.group.len());
        for part in &score.group.parts {
            let mut rest = &part[..];
            let mut size = LARGEST_JUDGE_RUN;
            while !rest.is_empty() {
                self.notice.update(if self.is_quick { "the rest follow" } else { QUICKER });
                progress.show(score.passed);

                let batch = Batch::new(&rest[..size.min(rest.len())]);
                let trial = self.runner.run(&batch)?;
                if trial.is_accepted() {
                    size = self.pace.next_size(batch.len(), trial.run.elapsed);
                    rest = &rest[batch.len()..];
                    score.passed += batch.len();
                    self.notice.cases_done += batch.len();
                    continue;
                }
                self.notice.update("a run has failed, and is being cut down");
                let failed = FailedRun { batch, trial };
                // Later runs stay below the size that passed, so no earlier excuse applies.
                match examine(failed, None, &mut |batch| self.runner.run(batch))? {
                    Examined::Wrong(failed) => return self.fail(score, failed, rest),
                    Examined::Excused(excused) => {
                        size = excused.safe_size();
                        self.pace.largest = size;
                        self.excused = Some(excused);
                    }
                }
            }
        }
        score.outcome = Outcome::Accepted;
        Ok(())
    }

    /// Ends a group with a run that failed somewhere in the `rest` of its cases.
    fn fail(
        &mut self,
        score: &mut Score<'_>,
        failed: FailedRun,
        rest: &[Puzzle],
    ) -> Result<(), Interruption> {
        let is_first_failure = !*self.has_failed;
        *self.has_failed = true;
        let mut example = Counterexample::new(failed);
        // Only the first failure is shown, so only that is worth a diagnosis.
        if is_first_failure {
            example.diagnose(&mut self.runner)?;
        }
        let verdict = example.failed.trial.verdict;
        let failing = example.failed.suspect_puzzle();
        let earlier = &rest[..rest.iter().position(|&puzzle| puzzle == failing).unwrap_or(0)];
        score.outcome = Outcome::Failed(Box::new(example));

        // The cases before the failing one count only if they pass without it.
        if !earlier.is_empty() && self.runner.run(&Batch::new(earlier))?.is_accepted() {
            score.passed += earlier.len();
        }
        if is_first_failure {
            self.start_deadline(verdict);
        }
        Ok(())
    }

    fn start_deadline(&mut self, verdict: Verdict) {
        let has_passed_a_run = self.runner.slowest.is_some();
        let may_always_hang = verdict == Verdict::TimeLimitExceeded && !has_passed_a_run;
        let patience = if may_always_hang { Duration::ZERO } else { self.patience };
        self.runner.deadline = Some(Instant::now() + patience);
    }
}
