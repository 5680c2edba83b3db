//! The table and its filter: a whole board fits in one word, so a row is tested in one step.
//!
//! A board is a `u32` with a nibble for each circle: A to D in the low nibbles of its four bytes,
//! E to H in the high ones. That order makes packing and unpacking a shift and a mask.
//!
//! Packing and filtering each have two forms. A 64-bit processor pays for mispredicted branches,
//! so it gets none. A smaller one pays for flash, so it gets the shortest loop.

const WIDE: bool = cfg!(target_pointer_width = "64");

include!(concat!(env!("OUT_DIR"), "/table.rs"));

/// How many solutions the empty board has.
pub const ROWS: usize = TABLE.len();

/// Every solution, packed, in lexicographic order.
#[inline]
pub fn rows() -> impl Iterator<Item = u32> {
    TABLE.iter().copied()
}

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
    /// Packs the values, unless one is above 8.
    #[inline]
    pub const fn new(values: [u8; 8]) -> Option<Self> {
        if WIDE { Self::pack_wide(values) } else { Self::pack_small(values) }
    }

    /// Takes a packed board whose nibbles are at most 8.
    #[inline]
    pub const fn from_board(board: u32) -> Self {
        // Adding 7 sets the top bit of just the filled nibbles, and carries out of none.
        let filled = (board + 0x7777_7777) & 0x8888_8888;
        Self { board, mask: filled | (filled - (filled >> 3)) }
    }

    #[inline]
    pub const fn kept_by(self, row: u32) -> bool {
        row & self.mask == self.board
    }

    #[inline]
    pub fn filter(self) -> Kept {
        if WIDE { self.filter_wide() } else { self.filter_small() }
    }

    #[inline]
    const fn pack_wide(values: [u8; 8]) -> Option<Self> {
        let bytes = u64::from_le_bytes(values);
        // Adding 0x77 takes a byte above 8 to 0x80 or more.
        if (bytes | bytes.wrapping_add(0x7777_7777_7777_7777)) & 0x8080_8080_8080_8080 != 0 {
            return None;
        }
        Some(Self::from_board((bytes | bytes >> 28) as u32))
    }

    #[inline]
    const fn pack_small(values: [u8; 8]) -> Option<Self> {
        let (mut board, mut mask, mut nibble) = (0, 0, 8);
        while nibble > 0 {
            nibble -= 1;
            let value = values[nibble / 2 + nibble % 2 * 4] as u32;
            if value > 8 {
                return None;
            }
            board = board << 4 | value;
            mask = mask << 4 | if value == 0 { 0 } else { 0xf };
        }
        Some(Self { board, mask })
    }

    #[inline]
    fn filter_wide(self) -> Kept {
        // The union of the kept rows equals their intersection when there is just one.
        let (mut union, mut intersection) = (0, !0);
        for row in rows().filter(|&row| self.kept_by(row)) {
            union |= row;
            intersection &= row;
        }
        match union {
            row if row == intersection => Kept::One(row),
            0 => Kept::None,
            _ => Kept::Several,
        }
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
            let givens = Givens::pack_small(values).unwrap();
            assert_eq!(Givens::pack_wide(values), Some(givens));
            assert_eq!(givens.filter_small(), givens.filter_wide());
        }
    }

    #[test]
    fn both_forms_refuse_every_value_above_8() {
        for (circle, others) in (0..8).flat_map(|circle| [(circle, 0), (circle, 8), (circle, 255)])
        {
            for value in 9..=255 {
                let mut values = [others; 8];
                values[circle] = value;
                assert_eq!(Givens::pack_small(values), None);
                assert_eq!(Givens::pack_wide(values), None);
            }
        }
    }

    #[test]
    fn the_set_finds_its_own_rows() {
        assert_eq!(ROWS, 4);
        assert!(rows().all(|row| TABLE.contains(&row)));
    }
}
