//! A judge sends at most ten cases a run. Larger runs save time, but a solver need not take them, so
//! one that fails is searched for a run of ten that fails too.

use std::iter;

use super::batch::Batch;
use super::verdict::Verdict;
use super::{TEN, Trial};

/// A run that failed.
pub struct Failed {
    /// How many cases come before those of `batch`.
    pub start: usize,
    pub batch: Batch,
    pub trial: Trial,
}

pub enum Finding {
    /// The solver is wrong. If the run has more than ten cases, it passed when it was repeated.
    Wrong(Failed),
    /// The run was only too large: its parts of so many cases pass.
    PartsPass(usize),
}

/// Finds out what a failed run shows, with the further runs that it needs.
pub fn narrow<E>(
    failed: Failed,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<Finding, E> {
    let Failed { start, batch, trial } = &failed;
    let len = batch.len();
    if len <= TEN {
        return Ok(Finding::Wrong(failed));
    }

    // First the ten that end at the suspect, and then each tenth of the run.
    let (end, size) = ((trial.suspect(batch) + 1).max(TEN), len.div_ceil(10).max(TEN));
    let tenths = (0..len).step_by(size).map(|from| from..len.min(from + size));
    for part in iter::once(end - TEN..end).chain(tenths) {
        let (start, batch) = (start + part.start, Batch::new(&batch.puzzles[part]));
        let trial = run(&batch)?;
        if !trial.is_accepted() {
            return narrow(Failed { start, batch, trial }, run);
        }
    }

    // A solver with no room for so many cases fails them every time.
    let is_excused = trial.verdict == Verdict::TimeLimitExceeded || !run(batch)?.is_accepted();
    Ok(if is_excused { Finding::PartsPass(size) } else { Finding::Wrong(failed) })
}
