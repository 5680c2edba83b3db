//! Numbered answers: one at a time in little code, or a [`hundred`] at a time at full speed.

mod hundred;
mod number;

use number::{CaseNumber, MOST_DIGITS};

use crate::puzzle::Puzzle;
use crate::text::Text;

const CASE: &[u8; 5] = b"Case ";

/// `Case `, its number, `: ` and a solution.
pub const LONGEST_LINE: usize = CASE.len() + MOST_DIGITS + 2 + 16;

/// Prints the answers to puzzles as the judge wants them, numbered from 1.
///
/// ```
/// use eight_circles::{Printer, Puzzle};
///
/// let puzzles: [Puzzle; 2] = ["73145800".parse()?, "70000000".parse()?];
/// let mut rest = &puzzles[..];
/// let mut printer = Printer::new();
/// let mut answers = Vec::new();
/// while !rest.is_empty() {
///     answers.extend_from_slice(printer.print(&mut rest, &mut [0; 4096]));
/// }
/// assert_eq!(answers, b"Case 1: 7 3 1 4 5 8 6 2\nCase 2: Not unique\n");
/// # Ok::<(), eight_circles::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Printer {
    number: CaseNumber,
}

impl Default for Printer {
    fn default() -> Self {
        Self::new()
    }
}

impl Printer {
    /// A printer whose next case is number 1.
    #[must_use]
    pub const fn new() -> Self {
        Self { number: CaseNumber::ZERO }
    }

    /// Consumes the front of `puzzles` and returns their answers, as whole lines in `buffer`.
    ///
    /// It returns when `puzzles` is empty or `buffer` is full. Call it again with what is left.
    /// `buffer` must hold at least 64 bytes, which is checked at compile time.
    #[must_use = "these are the answers, and the puzzles are consumed"]
    pub fn print<'a, const N: usize>(
        &mut self,
        puzzles: &mut &[Puzzle],
        buffer: &'a mut [u8; N],
    ) -> &'a [u8] {
        const { assert!(N >= super::SMALLEST_BUFFER, "the buffer must hold at least 64 bytes") };
        let written = self.print_many(puzzles, buffer);
        buffer.get(..written).unwrap_or_default()
    }

    /// Prints for as long as any line would fit, and returns the length of the text.
    #[inline]
    pub(super) fn print_many(&mut self, puzzles: &mut &[Puzzle], room: &mut [u8]) -> usize {
        let mut written = 0;
        while let Some((&puzzle, rest)) = puzzles.split_first() {
            let Some(room) = room.get_mut(written..) else { break };
            if room.len() < LONGEST_LINE {
                break;
            }
            if hundred::DIGITS.contains(&self.number.len) {
                written += hundred::print(&mut self.number, puzzles, room);
            } else {
                written += self.print_one(puzzle, room);
                *puzzles = rest;
            }
        }
        written
    }

    /// Prints at the front of `room`, and returns the length of the line.
    pub(super) fn print_one(&mut self, puzzle: Puzzle, room: &mut [u8]) -> usize {
        let answer = puzzle.solve();
        self.number.advance();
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
        push(&self.number.digits, self.number.len);
        push(b": ", 2);
        push(&text.bytes, text.len);
        written
    }
}

/// Copies `bytes` to an offset that is known to be in range. Unlike indexing, it links no panic.
#[inline]
fn put<const N: usize>(room: &mut [u8], at: usize, bytes: &[u8; N]) {
    if let Some(slot) = room.get_mut(at..).and_then(<[u8]>::first_chunk_mut) {
        *slot = *bytes;
    }
}

#[cfg(test)]
impl Printer {
    /// A printer that has been through more cases than a test could give it.
    pub(super) fn resumed(cases: u64) -> Self {
        let text = cases.to_string();
        let mut number = CaseNumber::ZERO;
        number.len = text.len();
        number.digits[..text.len()].copy_from_slice(text.as_bytes());
        Self { number }
    }
}
