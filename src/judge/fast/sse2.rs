//! The kernel for four rows at once: a row fills one register, and four boards fill another.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use super::printer::STRIDE;
use crate::table;

/// [`portable::filter`](super::portable::filter) for four rows, if all of them are clean.
#[inline]
pub fn filter_four<'a>(blank: &[u8], input: &'a [u8]) -> Option<([u32; 4], &'a [u8])> {
    let len = blank.len();
    let (rows, rest) = input.split_at_checked(4 * len)?;
    if len > 16 && (1..5).any(|row| rows.get(row * len - 1) != blank.last()) {
        return None;
    }
    // SAFETY: this module is compiled only where SSE2 is enabled. No intrinsic here touches
    // memory, and both transmutes are between 16-byte types for which any bits are valid.
    unsafe {
        let load = |row: &[u8]| Some(transmute::<[u8; 16], __m128i>(*row.first_chunk()?));
        let digits = |row| Some(_mm_xor_si128(load(rows.get(row * len..)?)?, load(blank)?));

        // Each 16-bit lane holds a digit and its separator. Narrowing saturates, so a wrong
        // separator gives a byte above 8, as a wrong digit does.
        let front = _mm_packs_epi16(digits(0)?, digits(1)?);
        let back = _mm_packs_epi16(digits(2)?, digits(3)?);
        if _mm_movemask_epi8(_mm_adds_epu8(_mm_max_epu8(front, back), _mm_set1_epi8(0x77))) != 0 {
            return None;
        }

        let (front, back) = (_mm_castsi128_ps(front), _mm_castsi128_ps(back));
        let a_to_d = _mm_castps_si128(_mm_shuffle_ps::<0b10_00_10_00>(front, back));
        let e_to_h = _mm_castps_si128(_mm_shuffle_ps::<0b11_01_11_01>(front, back));
        let boards = _mm_or_si128(a_to_d, _mm_slli_epi32::<4>(e_to_h));

        // As in `Givens::from_board`.
        let splat = |word: u32| _mm_set1_epi32(word as i32);
        let filled = _mm_and_si128(_mm_add_epi32(boards, splat(0x7777_7777)), splat(0x8888_8888));
        let masks = _mm_or_si128(filled, _mm_sub_epi32(filled, _mm_srli_epi32::<3>(filled)));

        let kept = table::rows().enumerate().fold(splat(0), |kept, (i, row)| {
            let keeps = _mm_cmpeq_epi32(_mm_and_si128(splat(row), masks), boards);
            _mm_or_si128(kept, _mm_and_si128(keeps, splat(STRIDE << i)))
        });
        Some((transmute::<__m128i, [u32; 4]>(kept), rest))
    }
}
