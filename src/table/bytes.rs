//! How a 64-bit processor holds a puzzle: as it was given, which is cheaper to test than to pack.

use super::branchless::{ANSWERS, kept_rows};
use crate::answer::Answer;
use crate::packed::Givens;

/// A byte for each of A to H.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bytes(u64);

impl Bytes {
    /// Takes any values, or gives the first circle with a value above 8.
    #[inline]
    pub const fn checked(values: [u8; 8]) -> Result<Self, usize> {
        let bytes = u64::from_le_bytes(values);
        // Adding 0x77 sets the top bit of a byte from 9 to 0x88, and any larger byte has it set
        // already. Only such a byte can carry into the next, so the first is exact.
        let raised = bytes.wrapping_add(0x7777_7777_7777_7777);
        let above_8 = (bytes | raised) & 0x8080_8080_8080_8080;
        if above_8 != 0 {
            return Err(above_8.trailing_zeros() as usize / 8);
        }
        Ok(Self(bytes))
    }

    /// Takes values that are known to be at most 8.
    #[inline]
    pub const fn unchecked(values: [u8; 8]) -> Self {
        Self(u64::from_le_bytes(values))
    }

    #[inline]
    pub const fn to_array(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    #[allow(clippy::useless_conversion, reason = "the tests also build this for a small target")]
    #[inline]
    pub fn filter(self) -> Answer {
        ANSWERS[kept_rows(self.into())]
    }
}

impl From<Bytes> for Givens {
    #[inline]
    fn from(bytes: Bytes) -> Self {
        Self::unchecked(bytes.to_array())
    }
}

impl From<Givens> for Bytes {
    #[inline]
    fn from(givens: Givens) -> Self {
        Self::unchecked(givens.to_array())
    }
}
