//! A given clashes with a row's digit exactly when it is not 0 and its XOR with the digit is not 0,
//! so when the lesser of the two is not 0. SSE2 finds that for two rows in two instructions.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{SOLUTIONS, rows};
use crate::packed::unpack;

const _: () = assert!(SOLUTIONS.len() == 4, "the SSE2 filter needs a table of exactly four rows");

/// A bit for each row that keeps the givens.
#[inline]
pub fn kept_rows(values: [u8; 8]) -> usize {
    // With no loop, this becomes a constant even in a build for size.
    let row = |index| unpack(rows().nth(index).unwrap_or_default());
    let table = [row(0), row(1), row(2), row(3)];
    // SAFETY: this module is compiled only where SSE2 is enabled. No intrinsic here touches
    // memory, and the transmute is between types of one size for which any bits are valid.
    unsafe {
        let [front, back] = transmute::<[[u8; 8]; 4], [__m128i; 2]>(table);
        let twice = _mm_set1_epi64x(i64::from_le_bytes(values));
        let clashes = |two_rows| _mm_min_epu8(twice, _mm_xor_si128(twice, two_rows));
        // Narrowing saturates, so each row becomes 32 bits that are 0 only if nothing clashed.
        let clashes = _mm_packs_epi16(clashes(front), clashes(back));
        let keeps = _mm_cmpeq_epi32(clashes, _mm_setzero_si128());
        _mm_movemask_ps(_mm_castsi128_ps(keeps)) as usize
    }
}
