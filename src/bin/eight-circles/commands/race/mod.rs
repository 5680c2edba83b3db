//! `race`: times the user's solver against this program, as whole processes on the same files, and
//! works out what one case costs each.

mod rounds;
mod tables;
#[cfg(test)]
mod tests;
mod times;

use std::env;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use rounds::{Race, Side};
pub use times::MOST_CASES;
use times::{Timing, Untimed};

use crate::failure::Failure;
use crate::kinds::{self, Kind, Lists};
use crate::progress::Progress;
use crate::user_solver::batch::Batch;
use crate::user_solver::{LARGEST_JUDGE_RUN, Solver};

pub fn run(
    solver: &Solver,
    count: Option<usize>,
    seed: u64,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let program = env::current_exe()
        .map_err(|error| Failure::NoVerdict(format!("cannot find this program's file: {error}")))?;
    let us = Solver { command: vec![program.into()], timeout: Duration::MAX };
    let launch = |side: Side, batch: &Batch, extra_time: Duration| match side {
        Side::Theirs => solver.run(batch, solver.timeout.saturating_add(extra_time)),
        Side::Ours => us.run(batch, us.timeout),
    };
    let race = Race { launch: &launch };
    let lists = Lists::new();
    let progress = Progress::start("race", Kind::ALL.len() + 1);

    // A judge's data might not contain conflicts, so a solver that fails only on those gets this
    // row. It is run first, so that the others find the solver's files in the cache.
    let judges = lists.random(Kind::Mixed, seed).filter(|puzzle| !kinds::is_conflicting(puzzle));
    let ten_cases = race.as_it_is(Batch::new(Vec::from_iter(judges.take(LARGEST_JUDGE_RUN))))?;

    let mut kinds = Vec::new();
    for kind in Kind::ALL {
        progress.show(kinds.len() + 1);
        let batch = |size| Batch::new(Vec::from_iter(lists.random(kind, seed).take(size)));
        kinds.push((kind.name(), race.sized(&batch, count)?));
    }
    drop(progress);

    tables::whole_runs(&kinds, &ten_cases, out)?;
    tables::one_case(&kinds, out)?;
    if has_failed(&ten_cases) || kinds.iter().any(|(_, timing)| has_failed(timing)) {
        writeln!(out, "\nTo see what fails, give the same solver to `eight-circles check`.")?;
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

fn has_failed(timing: &Timing) -> bool {
    matches!(timing, Err(Untimed::Failed(_)))
}
