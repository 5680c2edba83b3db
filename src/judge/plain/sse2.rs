//! Reads four lines at once: a line fills one register, and the values of two fill another.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use super::layout::Layout;

/// [`Layout::read`] for four lines, if it would accept all of them.
#[inline]
pub fn read_four(layout: &Layout, lines: &[u8]) -> Option<[[u8; 8]; 4]> {
    let len = layout.len;
    let ends = |line: usize| lines.get(..line * len).is_some_and(|lines| layout.ends(lines));
    if !(ends(1) && ends(2) && ends(3) && ends(4)) {
        return None;
    }
    // SAFETY: this module is compiled only where SSE2 is enabled. No intrinsic here touches
    // memory, and both transmutes are between types of one size for which any bits are valid.
    unsafe {
        let load = |line: &[u8; 16]| transmute::<[u8; 16], __m128i>(*line);
        let blank = load(&layout.blank);
        let lanes =
            |line| Some(_mm_xor_si128(load(lines.get(line * len..)?.first_chunk()?), blank));

        // Narrowing a lane to a byte saturates, so a wrong separator gives a byte above 8, as a
        // wrong digit does. Adding 0x77 then sets the top bit of any such byte.
        let front = _mm_packs_epi16(lanes(0)?, lanes(1)?);
        let back = _mm_packs_epi16(lanes(2)?, lanes(3)?);
        let above_8 = _mm_adds_epu8(_mm_max_epu8(front, back), _mm_set1_epi8(0x77));
        if _mm_movemask_epi8(above_8) != 0 {
            return None;
        }
        Some(transmute::<[__m128i; 2], [[u8; 8]; 4]>([front, back]))
    }
}
