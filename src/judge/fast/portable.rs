//! The kernel in two words: a row's XOR with the blank row leaves just its digits.

use super::printer::STRIDE;
use crate::table::Givens;

/// If `input` starts with a clean row: the solutions that keep it, and the input after it.
#[inline]
pub fn filter<'a>(blank: &[u8], input: &'a [u8]) -> Option<(u32, &'a [u8])> {
    // Each 16-bit lane holds a digit and its separator. Adding 7 takes 9 and up out of the nibble.
    const LANES: u64 = 0x0001_0001_0001_0001;
    let (row, rest) = input.split_at_checked(blank.len())?;
    let digits =
        u128::from_le_bytes(*row.first_chunk()?) ^ u128::from_le_bytes(*blank.first_chunk()?);
    let (low, high) = (digits as u64, (digits >> 64) as u64);
    let bits = low | high | low.wrapping_add(7 * LANES) | high.wrapping_add(7 * LANES);
    if bits & (0xfff0 * LANES) != 0 || row.last() != blank.last() {
        return None;
    }

    let pairs = low | high << 4;
    let halves = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
    let givens = Givens::from_board((halves | halves >> 16) as u32);
    Some((givens.kept_rows() * STRIDE, rest))
}
