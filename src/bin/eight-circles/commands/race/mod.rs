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

use rounds::Race;
pub use times::MOST_CASES;
use times::Row;

use crate::failure::Failure;
use crate::kinds::{self, Kind, Lists};
use crate::progress::Progress;
use crate::user_solver::batch::Batch;
use crate::user_solver::{Solver, TEN};

pub fn run(
    solver: &Solver,
    count: Option<usize>,
    seed: u64,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let program = env::current_exe()
        .map_err(|error| Failure::NoVerdict(format!("cannot find this program's file: {error}")))?;
    let us = Solver { command: vec![program.into()], timeout: Duration::MAX };
    let (race, lists) = (Race { them: solver, us: &us }, Lists::new());
    let progress = Progress::start("race", Kind::ALL.len() + 1);

    // A judge's data might not contain conflicts, so a solver that fails only on those gets this
    // row. It is run first, so that the others find the solver's files in the cache.
    let judges = lists.random(Kind::Mixed, seed).filter(|puzzle| !kinds::is_conflicting(puzzle));
    let ten_cases = race.as_it_is(Batch::new(Vec::from_iter(judges.take(TEN))))?;

    let mut rows = Vec::new();
    for kind in Kind::ALL {
        progress.show(rows.len() + 1);
        let batch = |size| Batch::new(Vec::from_iter(lists.random(kind, seed).take(size)));
        rows.push((kind.name(), race.sized(&batch, count)?));
    }
    rows.push(("ten cases", ten_cases));
    drop(progress);

    tables::whole_runs(&rows, out)?;
    tables::one_case(&rows[..Kind::ALL.len()], out)?;
    if rows.iter().any(|(_, row)| matches!(row, Row::Failed(_))) {
        writeln!(out, "\nTo see what fails, give the same solver to `eight-circles check`.")?;
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}
