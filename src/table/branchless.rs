//! The filter for 64-bit processors, where one mispredicted branch costs more than a whole query.
//!
//! It tests every row, and the set of rows kept picks an answer that was made at compile time.

use super::SOLUTIONS;
use crate::answer::{Answer, Solution};
use crate::packed::Givens;

/// How many sets of rows there are.
pub const SETS: usize = 1 << SOLUTIONS.len();

/// The answer for each result of [`kept_rows`].
pub const ANSWERS: [Answer; SETS] = {
    let mut answers = [Answer::NotUnique; SETS];
    answers[0] = Answer::NoAnswer;
    let mut row = 0;
    while row < SOLUTIONS.len() {
        answers[1 << row] = Answer::Unique(Solution(SOLUTIONS[row]));
        row += 1;
    }
    answers
};

#[inline]
pub fn filter(givens: Givens) -> Answer {
    ANSWERS[kept_rows(givens)]
}

/// A bit for each row that keeps the givens.
#[inline]
pub fn kept_rows(givens: Givens) -> usize {
    #[cfg(sse2)]
    let kept = super::sse2::kept_rows(givens);
    #[cfg(not(sse2))]
    let kept = super::rows()
        .enumerate()
        .fold(0, |kept, (i, row)| kept | usize::from(super::keeps(row, givens)) << i);
    // The remainder changes nothing. It proves an index in range, so that no panic is linked.
    kept % SETS
}
