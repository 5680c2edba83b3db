//! Reads four lines at once: a line fills one register, and four boards fill another.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use super::layout::Layout;
use crate::packed::Givens;

/// [`Layout::read`] for four lines, if it would accept all of them.
#[inline]
pub fn read_four(layout: &Layout, lines: &[u8]) -> Option<[Givens; 4]> {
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

        // As in `pack`. A to D are the even 32-bit parts of the two registers, and E to H the odd.
        let (front, back) = (_mm_castsi128_ps(front), _mm_castsi128_ps(back));
        let a_to_d = _mm_castps_si128(_mm_shuffle_ps::<0b10_00_10_00>(front, back));
        let e_to_h = _mm_castps_si128(_mm_shuffle_ps::<0b11_01_11_01>(front, back));
        let boards = _mm_or_si128(a_to_d, _mm_slli_epi32::<4>(e_to_h));

        // As in `Givens::of`. SSE2 multiplies by 0xf as 0x10 less 1.
        let each = |word: u32| _mm_set1_epi32(word as i32);
        let top_bits = _mm_and_si128(_mm_add_epi32(boards, each(0x7777_7777)), each(0x8888_8888));
        let ones = _mm_srli_epi32::<3>(top_bits);
        let masks = _mm_sub_epi32(_mm_slli_epi32::<4>(ones), ones);

        let [boards, masks] = transmute::<[__m128i; 2], [[u32; 4]; 2]>([boards, masks]);
        let givens = |line: usize| Givens { board: boards[line], mask: masks[line] };
        Some([givens(0), givens(1), givens(2), givens(3)])
    }
}
