//! The table and its filter: a whole board fits in one word, so a row is tested in one step.
//!
//! A board is a `u32` with a nibble for each circle: A to D in the low nibbles of its four bytes,
//! E to H in the high ones. That order makes packing and unpacking a shift and a mask.
//!
//! Packing and filtering each have two forms. A 64-bit processor pays for mispredicted branches,
//! so it gets none. A smaller one pays for flash, so it gets the shortest loop.

/// Whether to use the forms without branches.
pub const WIDE: bool = cfg!(target_pointer_width = "64");

include!(concat!(env!("OUT_DIR"), "/table.rs"));

/// How many solutions the empty board has.
pub const ROWS: usize = TABLE.len();

/// Every solution, packed, in lexicographic order.
#[inline]
pub fn rows() -> impl Iterator<Item = u32> {
    TABLE.iter().copied()
}

/// The values of A to H.
#[inline]
pub const fn unpack(board: u32) -> [u8; 8] {
    let (low, high) = (board & 0x0f0f_0f0f, board >> 4 & 0x0f0f_0f0f);
    (low as u64 | (high as u64) << 32).to_le_bytes()
}

/// A packed puzzle, with a mask that covers its filled circles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Givens {
    pub board: u32,
    mask: u32,
}

/// What the filter leaves of the table.
#[derive(Debug, PartialEq)]
pub enum Kept {
    None,
    One(u32),
    Several,
}

impl Givens {
    pub const NONE: Self = Self { board: 0, mask: 0 };

    /// Puts a value of at most 8 in a circle that is still empty.
    #[inline]
    pub const fn with(mut self, circle: usize, value: u8) -> Self {
        // Four circles take the word once round, and E to H then sit a nibble higher.
        let shift = (circle * 8 + (circle & 4)) % 32;
        self.board |= (value as u32) << shift;
        if value != 0 {
            self.mask |= 0xf << shift;
        }
        self
    }

    /// Packs all the values at once, or finds the first circle with one above 8.
    #[inline]
    pub const fn pack(values: [u8; 8]) -> Result<Self, usize> {
        let bytes = u64::from_le_bytes(values);
        // Adding 0x77 takes a byte above 8 to 0x80 or more.
        match (bytes | bytes.wrapping_add(0x7777_7777_7777_7777)) & 0x8080_8080_8080_8080 {
            0 => Ok(Self::from_board((bytes | bytes >> 28) as u32)),
            above_8 => Err(above_8.trailing_zeros() as usize / 8),
        }
    }

    /// Takes a packed board whose nibbles are at most 8.
    #[inline]
    pub const fn from_board(board: u32) -> Self {
        // Adding 7 sets the top bit of just the filled nibbles, and carries out of none.
        let filled = (board + 0x7777_7777) & 0x8888_8888;
        Self { board, mask: (filled >> 3) * 0xf }
    }

    #[inline]
    pub const fn kept_by(self, row: u32) -> bool {
        row & self.mask == self.board
    }

    /// A bit for each row that keeps the givens.
    #[inline]
    pub fn kept_rows(self) -> u32 {
        rows().enumerate().map(|(i, row)| u32::from(self.kept_by(row)) << i).sum()
    }

    #[inline]
    pub fn filter(self) -> Kept {
        if WIDE { self.filter_wide() } else { self.filter_small() }
    }

    #[inline]
    fn filter_wide(self) -> Kept {
        let kept = self.kept_rows();
        // Both outcomes are made before one is picked: a `match` here compiles to a branch.
        let first = TABLE.index(kept.trailing_zeros() as usize % ROWS).copied();
        let none_or_several = if kept == 0 { Kept::None } else { Kept::Several };
        first.filter(|_| kept.is_power_of_two()).map_or(none_or_several, Kept::One)
    }

    #[inline]
    fn filter_small(self) -> Kept {
        let mut found = 0;
        for row in rows() {
            if self.kept_by(row) {
                if found != 0 {
                    return Kept::Several;
                }
                found = row;
            }
        }
        if found == 0 { Kept::None } else { Kept::One(found) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_agree_on_every_puzzle() {
        for number in 0..9u32.pow(8) {
            let values =
                core::array::from_fn(|circle| (number / 9u32.pow(circle as u32) % 9) as u8);
            let givens = (0..8).fold(Givens::NONE, |givens, i| givens.with(i, values[i]));
            assert_eq!(Ok(givens), Givens::pack(values));
            assert_eq!(givens.filter_small(), givens.filter_wide());
        }
    }

    #[test]
    fn the_set_finds_its_own_rows() {
        assert_eq!(ROWS, 4);
        assert!(rows().all(|row| TABLE.contains(&row)));
    }
}
