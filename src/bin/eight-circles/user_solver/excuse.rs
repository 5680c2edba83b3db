//! A judge sends at most ten cases a run. Larger runs save time, but a solver need not have the room or
//! the time for them. So one that fails may be excused, if no ten of its cases are found to fail.

use std::time::Duration;

use super::batch::Batch;
use super::shrink::{Shrunk, shrink};
use super::verdict::Verdict;
use super::{Failed, LARGEST_JUDGE_RUN, REPEATS, Trial};

/// Cases may take this many times as long in one run as in another, since machines are noisy.
pub const NOISE: u32 = 2;

pub enum Finding {
    /// The solver is wrong. If the run is a large one, it did not always fail in the same way.
    Wrong(Failed),
    Excused(Excused),
}

/// A large run whose failure is put down to its size.
#[derive(Clone, Copy, PartialEq)]
pub struct Excused {
    pub cases: usize,
    pub verdict: Verdict,
    pub lack: Lack,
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
pub enum Lack {
    /// Its cases, or the first of them, passed, and took most of the time that the run had.
    Time,
    /// It fails alike each time, and needs more than ten of its cases for that.
    Room,
}

/// Finds out what a failed run shows, with the further runs that it needs. A failure that is like
/// the solver's `earlier` one is not shrunk again.
pub fn examine<E>(
    failed: Failed,
    earlier: Option<Excused>,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<Finding, E> {
    if !failed.batch.is_large() {
        return Ok(Finding::Wrong(failed));
    }
    // The output often shows where the fault is, and then this one run is enough.
    let start = (failed.trial.suspect(&failed.batch) + 1).saturating_sub(LARGEST_JUDGE_RUN);
    let batch = Batch::new(&failed.batch.puzzles[start..][..LARGEST_JUDGE_RUN]);
    let ten = run(&batch)?;
    if !ten.is_accepted() {
        return Ok(Finding::Wrong(Failed { start, batch, trial: ten }));
    }

    let (cases, verdict) = (failed.batch.len(), failed.trial.verdict);
    let excused =
        |lack, passing_size| Finding::Excused(Excused { cases, verdict, lack, passing_size });
    let mut nearly_late = None;
    if verdict == Verdict::TimeLimitExceeded {
        let nearly = nearly(failed.trial.run.elapsed, ten.run.elapsed);
        let repeat = run(&failed.batch)?;
        match repeat.verdict {
            Verdict::TimeLimitExceeded => nearly_late = Some(nearly),
            Verdict::Accepted if repeat.run.elapsed >= nearly => {
                return Ok(excused(Lack::Time, cases));
            }
            _ => return Ok(Finding::Wrong(failed)),
        }
    }

    let shrunk = match earlier {
        Some(earlier) if is_like(earlier, &failed, run)? => Shrunk::Large(earlier.passing_size),
        _ => shrink(&failed.batch.puzzles, nearly_late, run)?,
    };
    Ok(match shrunk {
        Shrunk::Small(small) => Finding::Wrong(small),
        Shrunk::Slow(passing_size) => excused(Lack::Time, passing_size),
        Shrunk::Large(size) if fails_alike(&failed, run)? => excused(Lack::Room, size),
        Shrunk::Large(_) | Shrunk::Unsure => Finding::Wrong(failed),
    })
}

/// The least time that noise could stretch to the `limit`. The start-up does not grow with the
/// cases, so it gets no allowance.
fn nearly(limit: Duration, start_up: Duration) -> Duration {
    start_up + limit.saturating_sub(start_up) / NOISE
}

/// Whether a run has the same verdict as an earlier one that lacked room, and passes at the same size.
fn is_like<E>(
    earlier: Excused,
    failed: &Failed,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<bool, E> {
    let is_same = earlier.lack == Lack::Room && earlier.verdict == failed.trial.verdict;
    if !is_same || failed.batch.len() <= earlier.passing_size {
        return Ok(false);
    }
    Ok(run(&Batch::new(&failed.batch.puzzles[..earlier.passing_size]))?.is_accepted())
}

/// Whether every repeat gets the same verdict at the same case. A run may be stopped at any case.
pub fn fails_alike<E>(
    Failed { batch, trial, .. }: &Failed,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<bool, E> {
    for _ in 0..REPEATS {
        let repeat = run(batch)?;
        let has_moved =
            !repeat.verdict.is_costly() && repeat.suspect(batch) != trial.suspect(batch);
        if repeat.verdict != trial.verdict || has_moved {
            return Ok(false);
        }
    }
    Ok(true)
}
