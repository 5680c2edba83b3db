//! Delta debugging: cuts a failed run down to the cases that it needs, however far apart they stand.
//!
//! Say that a run fails whenever it has both `c` and `f`:
//!
//! | the run in hand   | needed | the shortest start that still fails before those |
//! | ----------------- | ------ | ------------------------------------------------ |
//! | `a b c d e f g h` |        | `a b c d e f`, so `f` is needed                  |
//! | `a b c d e f`     | `f`    | `a b c`, so `c` is needed                        |
//! | `a b c f`         | `c f`  | the empty one, so the run `c f` is the result    |
//!
//! **The invariant: the run in hand has been seen to fail, and its last `needed` cases were each
//! needed for that.** A bisection finds the shortest start that still fails before those. The last
//! case of that start is needed too, and the search goes on before it.
//!
//! An eleventh needed case ends it, so 10,000 cases take at most about 200 runs, or 400 for a hang.

use std::time::Duration;

use super::batch::Batch;
use super::{FailedRun, LARGEST_JUDGE_RUN, Trial};

/// A run that hangs costs a whole time-out, so that search tries a quarter where others try half.
const PARTS_FOR_A_HANG: usize = 4;

/// Why the search ended.
pub enum Shrunk {
    /// Ten cases or fewer are left, and each is needed.
    Fully,
    /// The failure needs more than ten. So many of the first cases passed.
    TooLarge(usize),
    /// So many cases passed, but were nearly late.
    TooSlow(usize),
}

/// If the run ran out of time, one that passes and takes as long as `nearly_late` shows why.
pub fn shrink<E>(
    failed: &mut FailedRun,
    nearly_late: Option<Duration>,
    run: &mut impl FnMut(&Batch) -> Result<Trial, E>,
) -> Result<Shrunk, E> {
    // One case is the usual cause, and a small run has few enough to try each, the suspect first.
    let cases = failed.batch.len();
    if (2..=LARGEST_JUDGE_RUN).contains(&cases) {
        for index in (failed.suspect()..cases).chain(0..failed.suspect()) {
            let batch = Batch::new([failed.batch.puzzles[index]]);
            let trial = run(&batch)?;
            if !trial.is_accepted() {
                *failed = FailedRun { batch, trial };
                return Ok(Shrunk::Fully);
            }
        }
    }

    let parts = if nearly_late.is_some() { PARTS_FOR_A_HANG } else { 2 };
    let mut passing_size = LARGEST_JUDGE_RUN;
    for needed in 0..=LARGEST_JUDGE_RUN {
        // A start of `failing` cases fails, and one of fewer than `least` does not. No run is empty.
        let mut failing = failed.batch.len() - needed;
        let mut least = usize::from(needed == 0);
        // Two guesses come first: the needed cases are enough, or a lack of room needs every case.
        let mut guesses = [0, failing - 1].into_iter().filter(|_| needed > 0);
        while least < failing {
            let len = guesses.next().unwrap_or(least + (failing - least) / parts);
            let puzzles = &failed.batch.puzzles;
            let batch = Batch::new([&puzzles[..len], &puzzles[failing..]].concat());
            let trial = run(&batch)?;
            if !trial.is_accepted() {
                *failed = FailedRun { batch, trial };
                failing = len;
            } else if nearly_late.is_some_and(|time| trial.run.elapsed >= time) {
                return Ok(Shrunk::TooSlow(batch.len()));
            } else {
                least = len + 1;
            }
        }
        if failing <= 1 && !failed.batch.is_large() {
            return Ok(Shrunk::Fully);
        }
        passing_size = passing_size.max(failing - 1);
    }
    Ok(Shrunk::TooLarge(passing_size))
}
