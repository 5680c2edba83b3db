//! A judge sends at most ten cases a run. Larger runs save time, but a solver need not take them, so
//! one that fails is searched for a run of ten that fails too.

use std::ops::Range;
use std::time::Duration;

use super::batch::Batch;
use super::verdict::Verdict;
use super::{LARGEST_JUDGE_RUN, Trial};

/// A large run that fails is split into this many smaller ones.
const SPLIT: usize = 10;

/// A fault counts as a sure one if it shows again in this many repeats. One might be chance.
const REPEATS: usize = 3;

/// Cases may take this many times as long in one run as in several, since machines are noisy.
pub const NOISE: u32 = 2;

/// A run that failed.
pub struct Failed {
    /// How many cases come before those of `batch`.
    pub start: usize,
    pub batch: Batch,
    pub trial: Trial,
}

pub enum Finding {
    /// The solver is wrong. If the run is a large one, it did not always fail in the same way.
    Wrong(Failed),
    Excused(Excused),
}

/// A large run whose failure is put down to its size.
#[derive(Clone, Copy)]
pub struct Excused {
    pub cases: usize,
    pub verdict: Verdict,
    /// Its cases all passed in runs of this size.
    pub passing_size: usize,
}

/// Finds out what a failed run shows, with the further runs that it needs.
pub fn narrow<E>(
    failed: Failed,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<Finding, E> {
    if !failed.batch.is_large() {
        return Ok(Finding::Wrong(failed));
    }

    let cases = failed.batch.len();
    let size = cases.div_ceil(SPLIT).max(LARGEST_JUDGE_RUN);
    let mut excused = Excused { cases, verdict: failed.trial.verdict, passing_size: size };
    let mut times = Vec::new();
    for range in smaller_runs(&failed, size) {
        let start = failed.start + range.start;
        let batch = Batch::new(&failed.batch.puzzles[range]);
        let trial = run(&batch)?;
        times.push(trial.run.elapsed);
        if trial.is_accepted() {
            continue;
        }
        match narrow(Failed { start, batch, trial }, run)? {
            Finding::Wrong(smaller) => return Ok(Finding::Wrong(smaller)),
            Finding::Excused(smaller) => excused = smaller,
        }
        break;
    }

    // A lack of time shows in the smaller runs, and a lack of room fails alike each time.
    let is_late = failed.trial.verdict == Verdict::TimeLimitExceeded;
    let lacks_time = is_late && NOISE * as_one_run(&times) >= failed.trial.run.elapsed;
    if lacks_time || fails_alike(&failed, run)? {
        Ok(Finding::Excused(excused))
    } else {
        Ok(Finding::Wrong(failed))
    }
}

/// First the ten cases that end at the suspect, and then all the cases in runs of `size`. These
/// overlap, since a fault may need neighbouring cases in one run.
fn smaller_runs(failed: &Failed, size: usize) -> Vec<Range<usize>> {
    let cases = failed.batch.len();
    let end = LARGEST_JUDGE_RUN.max(failed.trial.suspect(&failed.batch) + 1);
    let around_suspect = end - LARGEST_JUDGE_RUN..end;
    let mut ranges = vec![around_suspect];

    // Enough to keep any ten together, unless that would more than double the runs.
    let overlap = (LARGEST_JUDGE_RUN - 1).min(size / 2);
    for start in (0..cases - overlap).step_by(size - overlap) {
        ranges.push(start..cases.min(start + size));
    }
    ranges
}

/// The least that runs of these times would take as one. It starts only once, and a start takes at
/// most as long as the fastest run.
fn as_one_run(times: &[Duration]) -> Duration {
    let start_up = times.iter().copied().min().unwrap_or_default();
    let on_cases: Duration = times.iter().map(|&time| time - start_up).sum();
    start_up + on_cases
}

/// Whether every repeat gets the same verdict at the same case. A time-out may come at any case.
pub fn fails_alike<E>(
    Failed { batch, trial, .. }: &Failed,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<bool, E> {
    for _ in 0..REPEATS {
        let repeat = run(batch)?;
        let is_late = repeat.verdict == Verdict::TimeLimitExceeded;
        let has_moved = !is_late && repeat.suspect(batch) != trial.suspect(batch);
        if repeat.verdict != trial.verdict || has_moved {
            return Ok(false);
        }
    }
    Ok(true)
}
