//! A whole board fits in one `u32`, so one AND and one comparison test it against a solution.
//!
//! Each circle has one hexadecimal digit. Take the puzzle `7 3 0 0 0 0 0 2`:
//!
//! ```text
//! circle           H D G C F B E A
//! board          0x2 0 0 0 0 3 0 7
//! mask           0xf 0 0 0 0 f 0 f     f where there is a given
//!
//! row of the table       AND mask
//! 0x7 6 4 8 1 5 3 2      0x7 0 0 0 0 5 0 2
//! 0x7 5 3 8 1 6 4 2      0x7 0 0 0 0 6 0 2
//! 0x2 4 6 1 8 3 5 7      0x2 0 0 0 0 3 0 7     equals the board: this row keeps the givens
//! 0x2 3 5 1 8 4 6 7      0x2 0 0 0 0 4 0 7
//! ```
//!
//! The circles are in that order because it is the cheapest to reach from a byte each: A to D stay
//! in the low halves of their bytes, and E to H move into the high halves with one shift.
//!
//! `build.rs` includes this file to pack the rows.

const LOW_HALVES: u32 = 0x0f0f_0f0f;

/// Packs the values of A to H, which are at most 8.
#[inline]
pub const fn pack(values: [u8; 8]) -> u32 {
    let bytes = u64::from_le_bytes(values);
    let e_to_h = bytes >> (32 - 4);
    (bytes | e_to_h) as u32
}

/// The values of A to H.
#[inline]
pub const fn unpack(board: u32) -> [u8; 8] {
    let a_to_d = board & LOW_HALVES;
    let e_to_h = (board >> 4) & LOW_HALVES;
    (a_to_d as u64 | (e_to_h as u64) << 32).to_le_bytes()
}

/// The lowest bit of a circle's digit: 0, 8, 16 and 24 for A to D, then 4, 12, 20 and 28 for E to H.
#[inline]
const fn position(circle: usize) -> usize {
    // This is 4 for E to H and 0 for the others, and the remainder takes E back to the byte of A.
    let half = circle & 4;
    (circle * 8 + half) % 32
}

/// The mask of circle A.
pub const CIRCLE_A: u32 = 0xf;

/// The mask of the circle after this one, or 0 after H.
#[inline]
pub const fn next_circle(mask: u32) -> u32 {
    let from_d_to_e = (mask >> 20) & 0xf0;
    mask << 8 | from_d_to_e
}

/// An f for each hexadecimal digit that is not 0.
#[inline]
pub const fn filled(digits: u32) -> u32 {
    let pairs = digits | digits >> 2;
    ((pairs | pairs >> 1) & 0x1111_1111) * 0xf
}

/// A packed puzzle, and a mask that covers its givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Givens {
    pub board: u32,
    pub mask: u32,
}

impl Givens {
    /// Packs any values a circle at a time, or gives the first circle with a value above 8.
    #[allow(dead_code, reason = "only a small target calls it")]
    #[inline(always)]
    pub const fn checked(values: [u8; 8]) -> Result<Self, usize> {
        let mut board = 0;
        let mut mask = 0;
        let mut circle = 0;
        while circle < 8 {
            let value = values[circle];
            if value > 8 {
                return Err(circle);
            }
            if value != 0 {
                board |= (value as u32) << position(circle);
                mask |= 0xf << position(circle);
            }
            circle += 1;
        }
        Ok(Self { board, mask })
    }

    /// Packs values that are known to be at most 8, all at once.
    #[inline]
    pub const fn unchecked(values: [u8; 8]) -> Self {
        let board = pack(values);
        // Adding 7 makes 1 to 8 into 8 to 15, which have the top bit set. It makes 0 into 7.
        let top_bits = (board + 0x7777_7777) & 0x8888_8888;
        // Each of those bits becomes a 1, and then an f.
        Self { board, mask: (top_bits >> 3) * 0xf }
    }

    /// The givens that are under a mask.
    #[inline]
    pub const fn only(self, mask: u32) -> Self {
        Self { board: self.board & mask, mask: self.mask & mask }
    }

    #[inline]
    pub const fn to_array(self) -> [u8; 8] {
        unpack(self.board)
    }
}
