//! The filter for 64-bit processors, where one mispredicted branch costs more than a whole query.
//!
//! It tests every row, and the set of rows kept picks an answer that was made at compile time.

use super::{Form, SOLUTIONS};
use crate::answer::{Answer, Solution};

/// How many sets of rows there are.
pub const SETS: usize = 1 << SOLUTIONS.len();

/// The answer for each result of [`kept_rows`].
pub const ANSWERS: [Answer; SETS] = {
    let mut answers = [Answer::NotUnique; SETS];
    answers[0] = Answer::NoAnswer;
    let mut row = 0;
    while row < SOLUTIONS.len() {
        answers[1 << row] = Answer::Unique(Solution::new(SOLUTIONS[row]));
        row += 1;
    }
    answers
};

/// A bit for each row that keeps the givens.
#[inline]
pub fn kept_rows(puzzle: Form) -> usize {
    #[cfg(sse2)]
    let kept = super::sse2::kept_rows(puzzle.to_array());
    #[cfg(not(sse2))]
    #[allow(clippy::useless_conversion, reason = "a small target holds it packed already")]
    let kept = portable_kept_rows(puzzle.into());
    // The remainder changes nothing. It proves an index in range, so that no panic is linked.
    kept % SETS
}

#[cfg(not(sse2))]
#[inline]
fn portable_kept_rows(givens: crate::packed::Givens) -> usize {
    let mut kept = 0;
    for (index, row) in super::rows().enumerate() {
        kept |= usize::from(super::keeps(row, givens)) << index;
    }
    kept
}
