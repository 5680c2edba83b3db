//! A search on candidate bitmasks that fills the most constrained circle first. All eight masks
//! share a word, so placing a digit is one AND.

use super::board::{NEIGHBOURS, Outcome};

const BYTES: u64 = 0x0101_0101_0101_0101;

/// The candidates that survive each digit in each circle: a byte a circle, a bit a digit. Index 0,
/// the empty circle, keeps them all.
const SURVIVORS: [[u64; 9]; 8] = {
    let mut survivors = [[!0; 9]; 8];
    let mut place = 0;
    while place < 64 {
        let circle = place / 8;
        let bit = 1 << (place % 8);
        let mut lost = (bit * BYTES) | 0xff << (8 * circle);
        let mut link = 0;
        while link < NEIGHBOURS[circle].len() {
            lost |= ((bit << 1 | bit >> 1) & 0xff) << (8 * NEIGHBOURS[circle][link]);
            link += 1;
        }
        survivors[circle][place % 8 + 1] = !lost | 1 << place;
        place += 1;
    }
    survivors
};

pub fn solve(board: [u8; 8]) -> Outcome {
    let mut candidates = !0;
    let mut filled = 0;
    for (circle, given) in board.into_iter().enumerate() {
        candidates &= SURVIVORS[circle][usize::from(given)];
        filled |= u64::from(given != 0) << (8 * circle);
    }
    let mut outcome = Outcome::NoAnswer;
    search(candidates, filled, &mut outcome);
    outcome
}

/// `filled` has the low bit set in the byte of each filled circle.
fn search(candidates: u64, filled: u64, outcome: &mut Outcome) -> bool {
    // Count the candidates of every circle at once.
    let pairs = candidates - (candidates >> 1 & (0x55 * BYTES));
    let nibbles = (pairs & (0x33 * BYTES)) + (pairs >> 2 & (0x33 * BYTES));
    let counts = (nibbles + (nibbles >> 4)) & (0x0f * BYTES);
    let some_circle_has_none = counts.wrapping_sub(BYTES) & (0x80 * BYTES) != 0;
    if some_circle_has_none {
        return false;
    }
    if filled == BYTES {
        return outcome.add(candidates.to_le_bytes().map(|bit| bit.trailing_zeros() as u8 + 1));
    }

    // Rank by being filled, then by count. The low bits carry the circle.
    let ranks = (filled << 7 | counts << 3 | 0x0706_0504_0302_0100).to_le_bytes();
    let circle = usize::from(ranks.into_iter().fold(u8::MAX, u8::min) % 8);
    let mut digits = (candidates >> (8 * circle)) as u8;
    while digits != 0 {
        let survivors = SURVIVORS[circle][digits.trailing_zeros() as usize + 1];
        if search(candidates & survivors, filled | 1 << (8 * circle), outcome) {
            return true;
        }
        digits &= digits - 1;
    }
    false
}
