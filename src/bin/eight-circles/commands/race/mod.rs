//! `race`: times the user's solvers and this program, as whole processes on the same files, and
//! works out what one case costs each.

mod chance;
mod csv;
mod entrant;
mod names;
mod report;
mod results;
mod rounds;
mod standing;
#[cfg(test)]
mod tests;
mod times;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use csv::Destination;
use entrant::Side;
use results::Timing;
use rounds::Race;
use standing::{RatioOf, Standing};
pub use times::MOST_CASES;

use crate::failure::Failure;
use crate::kinds::{self, Kind, Lists};
use crate::progress::{self, Progress};
use crate::stdio::UnlessUnread;
use crate::user_solver::batch::Batch;
use crate::user_solver::{LARGEST_JUDGE_RUN, Solver};

pub struct Options {
    /// The kinds to time, each once. With none, it times them all and a judge's run.
    pub kinds: Vec<Kind>,
    /// The cases of a whole run.
    pub count: Option<usize>,
    pub seed: u64,
    pub csv_path: Option<PathBuf>,
}

pub fn run(
    solvers: &[Solver],
    options: &Options,
    out: &mut impl Write,
    has_failed: &mut bool,
) -> Result<(), Failure> {
    let mut csv = options.csv_path.as_deref().map(Destination::open).transpose()?;
    let mut errors = UnlessUnread(io::stderr());
    let is_taken = csv.as_ref().is_some_and(|csv| csv.is_standard_output);
    let out: &mut dyn Write = if is_taken { &mut errors } else { out };
    let mut print = |text: &str| out.write_all(text.as_bytes()).and_then(|()| out.flush());

    let programs =
        names::programs(&Vec::from_iter(solvers.iter().map(|solver| &solver.command[..])));
    let mut standings = Vec::new();
    let measured = measure(solvers, options, &mut |kind, ratio_of, timings| {
        let of_kind = standing::of_kind(&programs, kind, ratio_of, timings);
        *has_failed |= of_kind.iter().any(Standing::has_failed);
        let mut table = report::lines(&of_kind);
        let mut lines =
            String::from_iter(of_kind.iter().map(|standing| csv::line(standing, options.seed)));
        // The headers wait for the first kind, so that a solver which cannot start changes nothing.
        if standings.is_empty() {
            table.insert_str(0, &report::header(&programs, options.seed));
            lines.insert_str(0, &csv::header());
        }
        // Each gets its lines even if the other cannot.
        let has_times = of_kind.iter().any(Standing::is_timed);
        let saved = csv.as_mut().map_or(Ok(()), |csv| csv.add(&lines, has_times));
        standings.extend(of_kind);
        print(&table)?;
        saved
    });
    let printed = print(&report::notes(&standings));
    if let Some(csv) = csv.filter(|_| !standings.iter().any(Standing::is_timed)) {
        csv.say_if_kept();
    }
    printed?;
    measured
}

/// Times each kind, and gives it to `ended` with its name.
fn measure(
    solvers: &[Solver],
    options: &Options,
    ended: &mut impl FnMut(&'static str, RatioOf, &[Timing]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Options { count, seed, .. } = *options;
    let program = env::current_exe()
        .map_err(|error| Failure::NoVerdict(format!("cannot find this program's file: {error}")))?;
    let us = Solver::new(vec![program.into()], Duration::MAX);
    let run_side = |side: Side, batch: &Batch, extra_time: Duration| {
        let solver = match side {
            Side::Theirs(index) => &solvers[index],
            Side::Ours => &us,
        };
        solver.run(batch, solver.timeout.saturating_add(extra_time))
    };
    let lists = Lists::new();
    // `None` stands for a judge's run. It is short and brings the programs' files into the
    // cache, so it runs first.
    let mut chosen = Vec::from_iter(options.kinds.iter().copied().map(Some));
    if chosen.is_empty() {
        chosen = [None].into_iter().chain(Kind::ALL.map(Some)).collect();
    }

    let progress = Progress::start("race", chosen.len());
    let mut earlier = Vec::new();
    for kind in chosen {
        progress.show(earlier.len());
        let race = Race { run_side: &run_side, solvers: solvers.len(), earlier: &earlier };
        let timings = match kind {
            Some(kind) => {
                let batch = |size| Batch::new(Vec::from_iter(lists.random(kind, seed).take(size)));
                race.sized(&batch, count)?
            }
            None => race.as_it_is(judges_run(&lists, seed))?,
        };
        progress::erase();
        let is_size_given = kind.is_none() || count.is_some();
        let ratio_of = if is_size_given { RatioOf::WholeRun } else { RatioOf::OneCase };
        ended(kind.map_or("ten cases", Kind::name), ratio_of, &timings)?;
        earlier.push(timings);
    }
    Ok(())
}

/// A judge's data might not contain conflicts, so a solver that fails only on those is timed on this.
fn judges_run(lists: &Lists, seed: u64) -> Batch {
    let puzzles = lists.random(Kind::Mixed, seed).filter(|puzzle| !kinds::is_conflicting(puzzle));
    Batch::new(Vec::from_iter(puzzles.take(LARGEST_JUDGE_RUN)))
}
