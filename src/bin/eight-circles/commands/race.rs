//! `race`: times the user's solver against this program, as whole processes on the same files.

use std::env;
use std::io::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use eight_circles::Puzzle;

use crate::failure::Failure;
use crate::kinds::{self, Kind, Lists};
use crate::progress::Progress;
use crate::solver::batch::Batch;
use crate::solver::verdict::Verdict;
use crate::solver::{Solver, TEN, Trial};
use crate::spread::{self, Spread};

/// A run's input and output are held in memory.
pub const MOST_CASES: usize = 10_000_000;

/// Without `--count`, a row gets as many cases as the solver answers in this time, up to a limit.
const RUN_TIME: Duration = Duration::from_millis(400);
const MOST_CHOSEN: usize = 1_000_000;

/// A row's rounds go on for this long, but no fewer and no more than these.
const ROW_TIME: Duration = Duration::from_secs(4);
const ROUNDS: std::ops::RangeInclusive<usize> = 5..=101;

enum Row {
    /// The seconds of each round.
    Timed {
        cases: usize,
        theirs: Vec<f64>,
        ours: Vec<f64>,
    },
    Failed(Verdict),
    OnlyTens,
}

pub fn run(
    solver: &Solver,
    count: Option<usize>,
    seed: u64,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let program = env::current_exe()
        .map_err(|error| Failure::Input(format!("cannot find this program's file: {error}")))?;
    let us = Solver::new(vec![program.into()], Duration::MAX);
    let (lists, mut rows) = (Lists::new(), Vec::new());
    let mut progress = Progress::new(Kind::NAMES.len() + 1);

    let mut add = |name, puzzles: &mut dyn Iterator<Item = Puzzle>, count| {
        progress.start(name);
        rows.push((name, race(solver, &us, puzzles, count)?));
        progress.advance(1);
        Ok::<_, Failure>(())
    };
    for &(name, kind) in Kind::NAMES {
        add(name, &mut lists.random(kind, seed), count)?;
    }
    // A judge's data may hold no conflicts, so a solver that fails only on those gets this row.
    let mut judges = lists.random(None, seed).filter(|puzzle| !kinds::is_conflicting(puzzle));
    add("ten cases", &mut judges, Some(TEN))?;
    print(&rows, out)
}

/// Grows the input from ten cases to its size, checking the answers, and then times both programs.
fn race(
    solver: &Solver,
    us: &Solver,
    source: &mut dyn Iterator<Item = Puzzle>,
    count: Option<usize>,
) -> Result<Row, Failure> {
    let (mut puzzles, mut size) = (Vec::new(), count.map_or(TEN, |count| count.min(TEN)));
    // Three times what the last run predicts, so that only a hang runs out of time.
    let mut extra_time = Duration::ZERO;
    loop {
        puzzles.extend(source.take(size - puzzles.len()));
        let batch = Batch::new(&puzzles)?;
        let trial = solver.run(&batch, extra_time)?;
        if trial.verdict != Verdict::Accepted {
            return failed(solver, &puzzles, trial, extra_time);
        }
        let next = next_size(size, trial.run.elapsed, count);
        extra_time = trial.run.elapsed.mul_f64(3.0 * next as f64 / size as f64);
        if next == size {
            return alternate(solver, us, &batch, extra_time);
        }
        size = next;
    }
}

/// At most ten times `size`. It is `size` itself once that is the size to time.
fn next_size(size: usize, elapsed: Duration, count: Option<usize>) -> usize {
    let wanted = count.unwrap_or_else(|| match RUN_TIME.div_duration_f64(elapsed) as usize {
        ..2 => size,
        growth => size.saturating_mul(growth).min(MOST_CHOSEN),
    });
    wanted.min(10 * size)
}

fn alternate(
    solver: &Solver,
    us: &Solver,
    batch: &Batch<'_>,
    extra_time: Duration,
) -> Result<Row, Failure> {
    let (start, mut seconds) = (Instant::now(), [Vec::new(), Vec::new()]);
    for round in 0..*ROUNDS.end() {
        if round >= *ROUNDS.start() && start.elapsed() > ROW_TIME {
            break;
        }
        // Each goes first in turn, since a time depends on what ran just before it.
        for side in [round % 2, 1 - round % 2] {
            let trial = [solver, us][side].run(batch, extra_time)?;
            match trial.verdict {
                Verdict::Accepted => seconds[side].push(trial.run.elapsed.as_secs_f64()),
                _ if side == 0 => return failed(solver, batch.puzzles, trial, extra_time),
                verdict => return Err(Failure::Input(format!("our own run failed: {verdict}"))),
            }
        }
    }
    let [theirs, ours] = seconds;
    Ok(Row::Timed { cases: batch.puzzles.len(), theirs, ours })
}

fn failed(
    solver: &Solver,
    puzzles: &[Puzzle],
    trial: Trial,
    extra_time: Duration,
) -> Result<Row, Failure> {
    let found = solver.narrow(puzzles, (0..puzzles.len(), trial), extra_time)?;
    Ok(found.map_or(Row::OnlyTens, |(_, trial)| Row::Failed(trial.verdict)))
}

fn print(rows: &[(&str, Row)], out: &mut impl Write) -> Result<ExitCode, Failure> {
    let millis = |seconds: &[f64]| spread::figure(Spread::of(seconds).median * 1e3) + " ms";
    writeln!(out, "                cases  your solver  eight-circles  ratio (quartiles)")?;
    for (name, row) in rows {
        write!(out, "{name:13}")?;
        match row {
            Row::Timed { cases, theirs, ours } => {
                let ratio = Spread::of_ratios(theirs, ours);
                writeln!(out, "{cases:8}{:>13}{:>15}  {ratio}", millis(theirs), millis(ours))?;
            }
            Row::Failed(verdict) => writeln!(out, "{verdict}")?,
            Row::OnlyTens => writeln!(out, "not timed: only runs of more than ten cases fail")?,
        }
    }
    writeln!(out, "\nTimes are medians, and include starting, reading and printing.")?;
    if rows.iter().any(|(_, row)| matches!(row, Row::Failed(_))) {
        writeln!(out, "To see what fails, give the same solver to `eight-circles check`.")?;
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}
