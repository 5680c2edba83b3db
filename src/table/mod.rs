//! The table, and the filter that answers a query from it.
//!
//! `build.rs` bakes each solution into the table as one [packed](crate::packed) row. The answer to
//! a puzzle depends only on which rows keep its givens: none, one or several.

pub mod branchless;
#[cfg(sse2)]
mod sse2;

use crate::answer::{Answer, Solution};
use crate::packed::{Givens, unpack};

// Defines `TABLE`, and `SOLUTIONS` with the same rows as digits.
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

/// The plain filter, which is also the smallest in flash.
#[inline]
pub fn filter(givens: Givens) -> Answer {
    // No row is 0, so that can stand for none.
    let mut found = 0;
    for row in rows() {
        if keeps(row, givens) {
            if found != 0 {
                return Answer::NotUnique;
            }
            found = row;
        }
    }
    if found == 0 { Answer::NoAnswer } else { Answer::Unique(Solution(unpack(found))) }
}

#[cfg(test)]
#[test]
fn the_set_holds_the_solutions_in_order() {
    assert!(rows().map(unpack).eq(SOLUTIONS));
    assert!(rows().all(|row| TABLE.contains(&row)));
}
