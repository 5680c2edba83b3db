//! `race`: times the user's solvers and this program, as whole processes on the same files, and
//! works out what one case costs each.

mod chance;
mod csv_file;
mod entrant;
mod report;
mod results;
mod rounds;
#[cfg(test)]
mod tests;
mod times;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, slice};

use csv_file::CsvFile;
use entrant::Side;
use results::{Results, Row};
use rounds::Race;
pub use times::MOST_CASES;

use crate::failure::Failure;
use crate::kinds::{self, Kind, Lists};
use crate::progress::Progress;
use crate::user_solver::batch::Batch;
use crate::user_solver::{LARGEST_JUDGE_RUN, Solver};
use crate::{escape, stdio};

pub struct Options {
    /// The only kind to time.
    pub kind: Option<Kind>,
    /// The cases of a whole run.
    pub count: Option<usize>,
    pub seed: u64,
    pub csv_path: Option<PathBuf>,
}

pub fn run(
    solvers: &[Solver],
    options: &Options,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let csv_file = options.csv_path.as_deref().map(CsvFile::reserve).transpose()?;
    let results = measure(solvers, options)?;

    // If either cannot be written, the figures are still in the other.
    let printed = report::print(&results, out).and_then(|()| stdio::flush(out));
    if let Some(csv_file) = csv_file {
        csv_file.save(&results)?;
    }
    printed?;
    Ok(if results.failed().count() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn measure(solvers: &[Solver], options: &Options) -> Result<Results, Failure> {
    let Options { kind, count, seed, .. } = *options;
    let program = env::current_exe()
        .map_err(|error| Failure::NoVerdict(format!("cannot find this program's file: {error}")))?;
    let us = Solver { command: vec![program.into()], timeout: Duration::MAX };
    let launch = |side: Side, batch: &Batch, extra_time: Duration| {
        let solver = match side {
            Side::Theirs(index) => &solvers[index],
            Side::Ours => &us,
        };
        solver.run(batch, solver.timeout.saturating_add(extra_time))
    };
    let lists = Lists::new();
    let (kinds, rows) = match &kind {
        Some(kind) => (slice::from_ref(kind), 1),
        None => (&Kind::ALL[..], Kind::ALL.len() + 1),
    };
    let progress = Progress::start("race", rows);

    let commands = solvers.iter().map(|solver| escape::command_line(&solver.command)).collect();
    let mut results = Results { commands, kinds: Vec::new(), ten_cases: None };
    // This row runs first, so that the others find the programs' files in the cache.
    if kind.is_none() {
        let race = Race { launch: &launch, solvers: solvers.len(), earlier: Vec::new() };
        let timings = race.as_it_is(judges_run(&lists, seed))?;
        results.ten_cases = Some(Row { name: "ten cases", timings });
    }
    for &kind in kinds {
        progress.show(results.rows().count());
        let batch = |size| Batch::new(Vec::from_iter(lists.random(kind, seed).take(size)));
        let race =
            Race { launch: &launch, solvers: solvers.len(), earlier: results.rows().collect() };
        let timings = race.sized(&batch, count)?;
        results.kinds.push(Row { name: kind.name(), timings });
    }
    Ok(results)
}

/// A judge's data might not contain conflicts, so a solver that fails only on those is timed on this.
fn judges_run(lists: &Lists, seed: u64) -> Batch {
    let puzzles = lists.random(Kind::Mixed, seed).filter(|puzzle| !kinds::is_conflicting(puzzle));
    Batch::new(Vec::from_iter(puzzles.take(LARGEST_JUDGE_RUN)))
}
