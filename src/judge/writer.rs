//! One line of output. The case number is counted in text, since a Cortex-M0 cannot divide and the
//! routines that do it for one take 900 bytes.

use crate::answer::Answer;
use crate::text::Text;

pub const CASE: &[u8; 5] = b"Case ";

/// The digits of `u64::MAX`, the largest count.
const MOST_DIGITS: usize = 20;

/// `Case `, its number, `: ` and a solution.
pub const LONGEST_LINE: usize = CASE.len() + MOST_DIGITS + 2 + 16;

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

/// Writes the next case's line at the front of `room`, and returns its length.
#[inline]
pub fn case(number: &mut CaseNumber, answer: Answer, room: &mut [u8]) -> usize {
    number.advance();
    let text = Text::answer(answer);
    let mut written = 0;
    // A byte at a time, which saves firmware the 300 bytes of `memcpy`.
    let mut push = |bytes: &[u8], len: usize| {
        for &byte in bytes.iter().take(len) {
            put(room, written, &[byte]);
            written += 1;
        }
    };
    push(CASE, CASE.len());
    push(&number.digits, number.len);
    push(b": ", 2);
    push(&text.bytes, text.len);
    written
}

/// Copies `bytes` to an offset that is known to be in range. Unlike indexing, it links no panic.
#[inline]
pub fn put<const N: usize>(room: &mut [u8], at: usize, bytes: &[u8; N]) {
    if let Some(slot) = room.get_mut(at..).and_then(<[u8]>::first_chunk_mut) {
        *slot = *bytes;
    }
}
