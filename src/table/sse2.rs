//! The four rows fill one SSE2 register, so one AND and one comparison test them all.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{SOLUTIONS, rows};
use crate::packed::Givens;

/// A bit for each row that keeps the givens.
#[inline]
pub fn kept_rows(givens: Givens) -> usize {
    let mut table = [0; SOLUTIONS.len()];
    table.iter_mut().zip(rows()).for_each(|(lane, row)| *lane = row);
    // SAFETY: this module is compiled only where SSE2 is enabled. No intrinsic here touches
    // memory, and the transmute is between 16-byte types for which any bits are valid.
    unsafe {
        let table = transmute::<[u32; 4], __m128i>(table);
        let (board, mask) =
            (_mm_set1_epi32(givens.board as i32), _mm_set1_epi32(givens.mask as i32));
        let keeps = _mm_cmpeq_epi32(_mm_and_si128(table, mask), board);
        _mm_movemask_ps(_mm_castsi128_ps(keeps)) as usize
    }
}
