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
        answers[1 << row] = Answer::Unique(Solution::new(SOLUTIONS[row]));
        row += 1;
    }
    answers
};

/// A puzzle as it was given, which is cheaper to test than to pack.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bytes(u64);

impl Bytes {
    /// Takes a puzzle, or gives the first circle with a value above 8.
    #[inline]
    pub const fn new(values: [u8; 8]) -> Result<Self, usize> {
        // Adding 0x77 sets the top bit of a byte from 9 to 0x88, and any larger byte has it set
        // already. Only such a byte can carry into the next, so the first is exact.
        let Self(bytes) = Self::of(values);
        match (bytes | bytes.wrapping_add(0x7777_7777_7777_7777)) & 0x8080_8080_8080_8080 {
            0 => Ok(Self(bytes)),
            top_bits => Err(top_bits.trailing_zeros() as usize / 8),
        }
    }

    /// Takes values that are at most 8.
    #[inline]
    pub const fn of(values: [u8; 8]) -> Self {
        Self(u64::from_le_bytes(values))
    }

    #[inline]
    pub const fn to_array(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    #[inline]
    pub fn filter(self) -> Answer {
        ANSWERS[kept_rows(self.to_array())]
    }
}

impl From<Bytes> for Givens {
    #[inline]
    fn from(bytes: Bytes) -> Self {
        Self::of(bytes.to_array())
    }
}

/// A bit for each row that keeps the givens, which are at most 8.
#[inline]
pub fn kept_rows(values: [u8; 8]) -> usize {
    #[cfg(sse2)]
    let kept = super::sse2::kept_rows(values);
    #[cfg(not(sse2))]
    let kept = {
        let (givens, rows) = (Givens::of(values), super::rows().enumerate());
        rows.fold(0, |kept, (i, row)| kept | usize::from(super::keeps(row, givens)) << i)
    };
    // The remainder changes nothing. It proves an index in range, so that no panic is linked.
    kept % SETS
}
