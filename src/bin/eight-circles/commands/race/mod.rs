//! `race`: times the user's solvers and this program, as whole processes on the same files, and
//! works out what one case costs each.

mod chance;
mod csv;
mod entrant;
mod names;
mod report;
mod results;
mod rounds;
#[cfg(test)]
mod tests;
mod times;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use csv::Destination;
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
    let mut csv = options.csv_path.as_deref().map(Destination::open).transpose()?;
    let commands = Vec::from_iter(solvers.iter().map(|solver| &solver.command[..]));
    let mut results = Results {
        commands: commands.iter().copied().map(escape::command_line).collect(),
        names: names::of(&commands),
        seed: options.seed,
        kinds: Vec::new(),
        ten_cases: None,
    };
    let measured = measure(solvers, options, &mut results, csv.as_mut());

    // The rows that ended are reported, even if a later one could not be timed or saved.
    let mut report = Vec::new();
    if results.rows().next().is_some() {
        report::print(&results, &mut report)?;
    }
    let printed = if csv.is_some_and(|csv| csv.is_standard_output) {
        io::stderr().write_all(&report)
    } else {
        out.write_all(&report).and_then(|()| out.flush())
    };
    measured?;
    stdio::unless_unread(printed)?;
    Ok(if results.failed().count() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Adds each row to the `results` as it ends, and saves it.
fn measure(
    solvers: &[Solver],
    options: &Options,
    results: &mut Results,
    mut csv: Option<&mut Destination<'_>>,
) -> Result<(), Failure> {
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
    // The row with no kind is a judge's run. It is short and brings the programs' files into the
    // cache, so it runs first.
    let rows = match kind {
        Some(_) => vec![kind],
        None => [None].into_iter().chain(Kind::ALL.map(Some)).collect(),
    };

    let progress = Progress::start("race", rows.len());
    for (done, kind) in rows.into_iter().enumerate() {
        progress.show(done);
        let race =
            Race { launch: &launch, solvers: solvers.len(), earlier: results.rows().collect() };
        if let Some(kind) = kind {
            let batch = |size| Batch::new(Vec::from_iter(lists.random(kind, seed).take(size)));
            let timings = race.sized(&batch, count)?;
            results.kinds.push(Row { name: kind.name(), timings });
        } else {
            let timings = race.as_it_is(judges_run(&lists, seed))?;
            results.ten_cases = Some(Row { name: "ten cases", timings });
        }
        if let Some(csv) = &mut csv {
            crate::progress::erase();
            csv.save(results)?;
        }
    }
    Ok(())
}

/// A judge's data might not contain conflicts, so a solver that fails only on those is timed on this.
fn judges_run(lists: &Lists, seed: u64) -> Batch {
    let puzzles = lists.random(Kind::Mixed, seed).filter(|puzzle| !kinds::is_conflicting(puzzle));
    Batch::new(Vec::from_iter(puzzles.take(LARGEST_JUDGE_RUN)))
}
