//! A judge sends at most ten cases a run. Larger runs save time, but a solver need not have the room or
//! the time for them. So one that fails may be excused, if no ten of its cases are found to fail.
//!
//! Say that a solver has an array for 300 cases, and a run of 1,000 goes wrong at case 301:
//!
//! 1. Cases 292 to 301 pass on their own, so the fault is not in them.
//! 2. [`shrink`] finds that 301 cases fail, that 300 pass, and that more than ten are needed.
//! 3. [`has_edge`] sees 602 cases fail each time and 150 pass each time, so it is not chance.
//! 4. The whole run fails again at case 301. It is excused for a lack of room, with 300 passing.
//!
//! Had any step gone the other way, the solver would be wrong.

use std::time::Duration;

use super::batch::Batch;
use super::shrink::{Shrunk, shrink};
use super::verdict::Verdict;
use super::{FailedRun, LARGEST_JUDGE_RUN, REPEATS, Trial};

/// Cases may take this many times as long in one run as in another, since machines are noisy.
pub const NOISE: u32 = 2;

/// With so many, fewer than 1 in 100 faults at random pass for a lack of room.
const PASSING_REPEATS: usize = 20;

pub enum Examined {
    /// The solver is wrong. If the run is a large one, it did not always fail in the same way.
    Wrong(FailedRun),
    Excused(Excused),
}

/// A large run whose failure is put down to its size.
#[derive(Clone, Copy, PartialEq)]
pub struct Excused {
    pub cases: usize,
    pub verdict: Verdict,
    pub shortage: Shortage,
    /// A run of so many of its cases has passed.
    pub passing_size: usize,
}

impl Excused {
    /// Well below the size that only just passed, since other cases may need more room or time.
    pub fn safe_size(self) -> usize {
        (self.passing_size / 2).max(LARGEST_JUDGE_RUN)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortage {
    /// Its cases, or the first of them, passed, and took most of the time that the run had.
    Time,
    /// It fails alike each time, and needs more than ten of its cases for that.
    Room,
}

/// Finds out what a failed run shows, with the further runs that it needs. A failure that is like
/// the solver's `earlier` one is not shrunk again.
pub fn examine<E>(
    failed: FailedRun,
    earlier: Option<Excused>,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<Examined, E> {
    if !failed.batch.is_large() {
        return Ok(Examined::Wrong(failed));
    }
    // The output often shows where the fault is, and then this one run is enough.
    let start = (failed.suspect() + 1).saturating_sub(LARGEST_JUDGE_RUN);
    let batch = Batch::new(&failed.batch.puzzles[start..][..LARGEST_JUDGE_RUN]);
    let ten = run(&batch)?;
    if !ten.is_accepted() {
        return Ok(Examined::Wrong(FailedRun { batch, trial: ten }));
    }

    let (cases, verdict) = (failed.batch.len(), failed.trial.verdict);
    let excused = |shortage, passing_size| {
        Examined::Excused(Excused { cases, verdict, shortage, passing_size })
    };
    let mut nearly_late = None;
    if verdict == Verdict::TimeLimitExceeded {
        let nearly = nearly(failed.trial.run.elapsed, ten.run.elapsed);
        let repeat = run(&failed.batch)?;
        match repeat.verdict {
            Verdict::TimeLimitExceeded => nearly_late = Some(nearly),
            Verdict::Accepted if repeat.run.elapsed >= nearly => {
                return Ok(excused(Shortage::Time, cases));
            }
            _ => return Ok(Examined::Wrong(failed)),
        }
    }

    let passing_size = match earlier {
        Some(earlier) if is_like(earlier, &failed, run)? => earlier.passing_size,
        _ => {
            let mut smallest = failed.clone();
            match shrink(&mut smallest, nearly_late, run)? {
                _ if !smallest.batch.is_large() => return Ok(Examined::Wrong(smallest)),
                Shrunk::TooSlow(size) => return Ok(excused(Shortage::Time, size)),
                Shrunk::TooLarge(size) if has_edge(&failed.batch, &smallest.batch, size, run)? => {
                    size
                }
                _ => return Ok(Examined::Wrong(failed)),
            }
        }
    };
    let is_sure = fails_alike(&failed, REPEATS, run)?;
    Ok(if is_sure { excused(Shortage::Room, passing_size) } else { Examined::Wrong(failed) })
}

/// A fault at random also fails only large runs, but it has no edge. So this looks well to each side
/// of the `smallest` failure, since a solver's room may vary a little.
fn has_edge<E>(
    whole: &Batch,
    smallest: &Batch,
    passing_size: usize,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<bool, E> {
    let later = &whole.puzzles[passing_size + 1..];
    let above = Batch::new([&smallest.puzzles, &later[..later.len().min(smallest.len())]].concat());
    let below = Batch::new(&whole.puzzles[..passing_size / 2]);
    for (batch, repeats, must_pass) in [(above, REPEATS, false), (below, PASSING_REPEATS, true)] {
        for _ in 0..repeats {
            if run(&batch)?.is_accepted() != must_pass {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// The least time that noise could stretch to the `limit`. The start-up does not grow with the
/// cases, so it gets no allowance.
fn nearly(limit: Duration, start_up: Duration) -> Duration {
    start_up + limit.saturating_sub(start_up) / NOISE
}

/// Whether a run has the same verdict as an earlier one that lacked room, and passes at the same size.
fn is_like<E>(
    earlier: Excused,
    failed: &FailedRun,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<bool, E> {
    let is_same = earlier.shortage == Shortage::Room && earlier.verdict == failed.trial.verdict;
    if !is_same || failed.batch.len() <= earlier.passing_size {
        return Ok(false);
    }
    Ok(run(&Batch::new(&failed.batch.puzzles[..earlier.passing_size]))?.is_accepted())
}

/// Whether every repeat gets the same verdict at the same case. A run may be stopped at any case.
pub fn fails_alike<E>(
    failed: &FailedRun,
    repeats: usize,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<bool, E> {
    for _ in 0..repeats {
        let repeat = run(&failed.batch)?;
        let has_moved =
            !repeat.verdict.is_costly() && repeat.suspect(&failed.batch) != failed.suspect();
        if repeat.verdict != failed.trial.verdict || has_moved {
            return Ok(false);
        }
    }
    Ok(true)
}
