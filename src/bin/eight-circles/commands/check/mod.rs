//! `check`: tries the user's solver on every puzzle that keeps the rules, and on the conflicts that
//! expose a forgotten rule.

mod cases;
mod report;
mod shrink;

use std::io::Write;
use std::ops::Range;
use std::process::ExitCode;
use std::time::Duration;

use eight_circles::Puzzle;
use shrink::Fault;

use crate::failure::Failure;
use crate::kinds;
use crate::progress::Progress;
use crate::solver::batch::Batch;
use crate::solver::verdict::Verdict;
use crate::solver::{Solver, TEN, Trial};

/// A larger run would save no time, and take longer to search if it failed.
const LARGEST_RUN: usize = 10_000;

struct Check<'a> {
    solver: &'a Solver,
    progress: Progress,
    has_passed_a_run: bool,
    /// Set once a larger run has failed although its parts pass.
    only_tens: bool,
}

pub fn run(solver: &Solver, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let groups = cases::groups();
    let total = groups.iter().map(|(_, puzzles)| puzzles.len()).sum();
    let progress = Progress::new(total);
    let mut check = Check { solver, progress, has_passed_a_run: false, only_tens: false };

    let mut table = vec![format!("{:13}{:>16}  verdict", "group", "cases passed")];
    let mut faults: Vec<Fault> = Vec::new();
    let hangs = |fault: &Fault| fault.trial.verdict == Verdict::TimeLimitExceeded;
    for (name, puzzles) in &groups {
        let mut row = |passed: usize, verdict: &dyn std::fmt::Display| {
            table.push(format!("{name:13}{passed:6} of {:6}  {verdict}", puzzles.len()));
        };
        if !check.has_passed_a_run && faults.iter().any(hangs) {
            row(0, &"not run");
            continue;
        }
        check.progress.start(name);
        let Some(failed) = check.first_failure(puzzles)? else {
            row(puzzles.len(), &Verdict::Accepted);
            continue;
        };
        let mut fault = Fault::new(puzzles, failed);
        // Only the first fault is shown, so a later one is not worth more time-outs.
        if faults.is_empty() || !hangs(&fault) {
            fault = fault.shrink(solver)?;
        }
        row(fault.passed, &fault.trial.verdict);
        faults.push(fault);
    }

    writeln!(out, "{}\n", table.join("\n"))?;
    if check.only_tens {
        writeln!(out, "Only runs of more than ten cases failed, so the check went on in tens.")?;
        writeln!(out, "That is no fault: a judge sends at most ten.\n")?;
    }
    let Some(first) = faults.first() else {
        writeln!(out, "Accepted on all {total} cases.\n{}", cases::COVERED)?;
        return Ok(ExitCode::SUCCESS);
    };
    report::fault(first, solver, out)?;
    if faults.iter().all(|fault| fault.puzzles.iter().any(kinds::is_conflicting)) {
        writeln!(out, "\nOnly conflicting givens fail, which a judge's data may never hold.")?;
    }
    Ok(ExitCode::FAILURE)
}

impl Check<'_> {
    /// The first run of ten or fewer that fails in a group.
    fn first_failure(
        &mut self,
        group: &[Puzzle],
    ) -> Result<Option<(Range<usize>, Trial)>, Failure> {
        let (mut start, mut size) = (0, TEN);
        let mut failed = None;
        while start < group.len() && failed.is_none() {
            let range = start..group.len().min(start + if self.only_tens { TEN } else { size });
            // No extra time: a large run within the time-out shows that each ten in it is too.
            let trial = self.solver.run(&Batch::new(&group[range.clone()])?, Duration::ZERO)?;
            if trial.verdict == Verdict::Accepted {
                (start, self.has_passed_a_run) = (range.end, true);
                size = next_size(size, trial.run.elapsed, self.solver.timeout);
                self.progress.advance(range.len());
            } else {
                failed = self.solver.narrow(group, (range, trial), Duration::ZERO)?;
                self.only_tens |= failed.is_none();
            }
        }
        self.progress.advance(group.len() - start);
        Ok(failed)
    }
}

/// A size that should take a third of the time-out, since cases differ and machines are noisy.
fn next_size(size: usize, elapsed: Duration, timeout: Duration) -> usize {
    let growth = (timeout / 3).div_duration_f64(elapsed).min(10.0);
    ((size as f64 * growth) as usize).clamp(TEN, LARGEST_RUN)
}
