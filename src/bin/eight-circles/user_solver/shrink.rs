//! Delta debugging: finds the cases that a failure needs, however far apart they stand.
//!
//! The shortest start of the input that still fails ends with such a case. That case is kept, the rest
//! is dropped, and the cases before it are searched in the same way. Each search is a bisection and an
//! eleventh case ends it, so 10,000 cases take at most about 200 runs, or 400 for a hang.

use std::time::Duration;

use eight_circles::Puzzle;

use super::batch::Batch;
use super::{Failed, LARGEST_JUDGE_RUN, REPEATS, Trial};

/// A run that hangs costs a whole time-out, so that search tries a quarter where others try half.
const PARTS_FOR_A_HANG: usize = 4;

/// With so many, fewer than 1 in 100 faults at random pass for a lack of room.
const PASSING_REPEATS: usize = 20;

pub enum Shrunk {
    /// Ten cases or fewer fail together.
    Small(Failed),
    /// The failure needs more than ten. So many of the first cases passed.
    Large(usize),
    /// The failure did not repeat at the size that was found, so chance has led the search.
    Unsure,
    /// So many cases passed, but were nearly late.
    Slow(usize),
}

/// Shrinks the `puzzles` of a large run that failed. If it ran out of time, a run that passes and
/// takes as long as `nearly_late` shows why, and ends the search.
pub fn shrink<E>(
    puzzles: &[Puzzle],
    nearly_late: Option<Duration>,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<Shrunk, E> {
    let parts = if nearly_late.is_some() { PARTS_FOR_A_HANG } else { 2 };
    let mut needed = Vec::new();
    // The first `failing` cases fail if the needed ones follow them.
    let mut failing = puzzles.len();
    let mut passing_size = LARGEST_JUDGE_RUN;
    while needed.len() <= LARGEST_JUDGE_RUN {
        // Fewer than `least` do not. No run is empty.
        let mut least = usize::from(needed.is_empty());
        // Two guesses come first: the needed cases are enough, or a lack of room needs every case.
        let mut guesses = [0, failing - 1].into_iter().filter(|_| !needed.is_empty());
        while least < failing {
            let len = guesses.next().unwrap_or(least + (failing - least) / parts);
            let batch = Batch::new([&puzzles[..len], &needed].concat());
            let trial = run(&batch)?;
            if trial.is_accepted() {
                if nearly_late.is_some_and(|time| trial.run.elapsed >= time) {
                    return Ok(Shrunk::Slow(batch.len()));
                }
                least = len + 1;
            } else if batch.is_large() {
                failing = len;
            } else {
                let start = if len == 0 { failing } else { 0 };
                return Ok(Shrunk::Small(Failed { start, batch, trial }));
            }
        }
        failing -= 1;
        needed.insert(0, puzzles[failing]);
        passing_size = passing_size.max(failing);
    }

    // A fault at random also fails only large runs, but it has no edge. So look well to each side of
    // this one, since a solver's room may vary a little.
    let later = &puzzles[passing_size + 1..];
    let later = &later[..later.len().min(failing + needed.len())];
    let above = Batch::new([&puzzles[..failing], &needed, later].concat());
    let below = Batch::new(&puzzles[..passing_size / 2]);
    for (batch, repeats, must_pass) in [(above, REPEATS, false), (below, PASSING_REPEATS, true)] {
        for _ in 0..repeats {
            if run(&batch)?.is_accepted() != must_pass {
                return Ok(Shrunk::Unsure);
            }
        }
    }
    Ok(Shrunk::Large(passing_size))
}
