//! The table, and the filter that answers a query from it.
//!
//! `build.rs` bakes each solution into `TABLE`, a `phf` set, as one [packed](crate::packed) row.
//! The answer to a puzzle depends only on which rows keep its givens: none, one or several.
//!
//! `SOLUTIONS` has the same rows as a plain array of digits. No `const` can read a `phf` set, so
//! the answers that are made at compile time come from there.
//!
//! The plain filter is here. A small processor pays for flash, and a large one for mispredicted
//! branches, so each target gets its own:
//!
//! | target           | [`Form`] of a puzzle  | filter                               |
//! | ---------------- | --------------------- | ------------------------------------ |
//! | 32 bits or fewer | packed, as [`Givens`] | the plain one                        |
//! | x86-64 with SSE2 | a byte for each value | `sse2`, on the bytes                 |
//! | other 64 bits    | a byte for each value | [`branchless`], on the packed puzzle |

pub mod branchless;
#[cfg(any(target_pointer_width = "64", test))]
mod bytes;
mod player;
#[cfg(sse2)]
mod sse2;
#[cfg(test)]
mod tests;

use crate::answer::{Answer, Solution};
use crate::packed::{Givens, unpack};

/// How a `Puzzle` holds its values.
#[cfg(not(target_pointer_width = "64"))]
pub type Form = Givens;
#[cfg(target_pointer_width = "64")]
pub type Form = bytes::Bytes;

// Defines `TABLE` and `SOLUTIONS`.
include!(concat!(env!("OUT_DIR"), "/table.rs"));

/// Every solution, packed, in lexicographic order.
#[inline]
pub fn rows() -> impl Iterator<Item = u32> + Clone {
    TABLE.iter().copied()
}

#[inline]
pub const fn keeps(row: u32, givens: Givens) -> bool {
    row & givens.mask == givens.board
}

impl Givens {
    /// The plain filter, which is also the smallest in flash.
    #[allow(dead_code, reason = "only a small target calls it")]
    #[inline]
    pub fn filter(self) -> Answer {
        // No row is 0, so that can stand for none.
        let mut found = 0;
        for row in rows() {
            if keeps(row, self) {
                if found != 0 {
                    return Answer::NotUnique;
                }
                found = row;
            }
        }
        if found == 0 { Answer::NoAnswer } else { Answer::Unique(Solution::new(unpack(found))) }
    }
}
