//! One line of output. Callers supply the room, and nothing here could panic without it.

use crate::Answer;
use crate::text::Text;

/// `Case `, 20 digits, `: ` and a solution.
pub const LONGEST_LINE: usize = 5 + 20 + 2 + 16;

/// Writes a case's line at the front of `room`, and returns its length.
pub fn case(number: u64, answer: Answer, room: &mut [u8]) -> usize {
    let text = Text::answer(answer);
    let label = label(number, room);
    put(room, label, b": ");
    put(room, label + 2, &text.bytes);
    label + 2 + text.len
}

/// Writes `Case ` and the number at the front of `room`, and returns their length.
pub fn label(mut number: u64, room: &mut [u8]) -> usize {
    let len = 6 + number.checked_ilog10().unwrap_or(0) as usize;
    if let Some((word, digits)) = room.get_mut(..len).and_then(<[u8]>::split_first_chunk_mut) {
        *word = *b"Case ";
        for digit in digits.iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
    }
    len
}

/// Copies `bytes` to an offset that is known to be in range. Unlike indexing, it links no panic.
#[inline]
pub fn put<const N: usize>(room: &mut [u8], at: usize, bytes: &[u8; N]) {
    if let Some(slot) = room.get_mut(at..).and_then(<[u8]>::first_chunk_mut) {
        *slot = *bytes;
    }
}
