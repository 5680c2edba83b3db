//! Looks a puzzle up among the 991 that have a solution, with one multiplication and no branch.

use super::board::Outcome;

/// Found by search. With it, no two of the puzzles share a slot; the search found none for 13 bits.
const MULTIPLIER: u64 = 0x100a_d63e_7f9f_ddb5;
const BITS: u32 = 14;

fn slot(key: u64) -> usize {
    (key.wrapping_mul(MULTIPLIER) >> (64 - BITS)) as usize
}

/// `store` gives an answer the form in which it is stored and returned.
pub fn solver<T: Copy>(store: fn(Outcome) -> T) -> impl Fn([u8; 8]) -> T {
    // A slot holds its key, and the index of its answer in the lowest three bits.
    let mut slots = [u64::MAX; 1 << BITS];
    let mut answers = [Outcome::NoAnswer; 16];
    for (board, outcome) in super::solvable() {
        let is_place = |answer: &Outcome| [outcome, Outcome::NoAnswer].contains(answer);
        let index = answers[..8].iter().position(is_place).expect("too many answers");
        let key = u64::from_le_bytes(board);
        assert_eq!(slots[slot(key)], u64::MAX, "the hash is not perfect");
        slots[slot(key)] = key << 3 | index as u64;
        answers[index] = outcome;
    }

    let answers = answers.map(store);
    move |board| {
        let key = u64::from_le_bytes(board);
        // A miss picks from the upper eight answers, all `No answer`. An `if` would be a branch.
        let entry = slots[slot(key)];
        answers[entry as usize % 8 + 8 * usize::from(entry >> 3 != key)]
    }
}
