//! The case number is counted in text, since a Cortex-M0 cannot divide and the routines that do it
//! for one take 900 bytes.

use super::put;

/// The digits of `u64::MAX`, the largest count.
pub const MOST_DIGITS: usize = 20;

/// The number of the last case printed.
#[derive(Clone, Debug)]
pub struct CaseNumber {
    pub digits: [u8; MOST_DIGITS],
    pub len: usize,
}

impl CaseNumber {
    /// It has no digits.
    pub const ZERO: Self = Self { digits: [0; MOST_DIGITS], len: 0 };

    pub fn advance(&mut self) {
        for digit in self.digits.iter_mut().take(self.len).rev() {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        // Every digit carried, as from 99 to 100.
        put(&mut self.digits, self.len, b"0");
        self.digits[0] = b'1';
        self.len += 1;
    }
}
