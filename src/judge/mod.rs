//! The judge's format without I/O: bytes in, bytes out, in pieces of any size.
//!
//! [`reader`] is the whole grammar, a byte at a time. The fast path only skips it ahead over
//! [`plain`] lines, which it would have read the same way. Both hand their puzzles to the [`printer`].

mod error;
mod plain;
mod printer;
mod reader;
#[cfg(test)]
mod tests;

pub use error::JudgeError;
use plain::Layout;
pub use plain::read_plain_lines;
use printer::LONGEST_LINE;
pub use printer::Printer;
use reader::Reader;

use crate::puzzle::Puzzle;

/// The smallest buffer that [`Judge::feed`] takes. It holds any one line.
const SMALLEST_BUFFER: usize = 64;

/// A buffer of this size brings in the fast path. It holds the answers to a block.
const FAST_BUFFER: usize = 8 * 1024;

/// How many puzzles the fast path reads before it prints them. They are on the stack.
const BLOCK: usize = 128;
const BLOCK_ROOM: usize = BLOCK * LONGEST_LINE;

/// Answers input in the judge's format: a count T, then T cases of eight values.
///
/// It reads ASCII. Spaces, tabs, commas and semicolons separate the values, and LF, CRLF or CR ends a
/// line. A line holds whole cases. If the first line of values holds exactly eight there is no
/// count, and every case up to [`END`](Self::END) is answered.
///
/// ```
/// use eight_circles::Judge;
///
/// let mut judge = Judge::new();
/// let mut buffer = [0; 64];
/// let mut answers = Vec::new();
/// for mut piece in [&b"2\n7 3 1 4 5"[..], b" 8 0 0\n7 0 0 0 0 0 0 0", Judge::END] {
///     while !piece.is_empty() && !judge.is_done() {
///         answers.extend_from_slice(judge.feed(&mut piece, &mut buffer)?);
///     }
/// }
/// assert_eq!(answers, b"Case 1: 7 3 1 4 5 8 6 2\nCase 2: Not unique\n");
/// # Ok::<(), eight_circles::JudgeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Judge {
    reader: Reader,
    printer: Printer,
}

impl Default for Judge {
    fn default() -> Self {
        Self::new()
    }
}

impl Judge {
    /// The piece to feed when the input has run out. It is Ctrl-Z, which ends any input.
    pub const END: &'static [u8] = &[reader::CTRL_Z];

    /// A judge at the start of its input.
    #[must_use]
    pub const fn new() -> Self {
        Self { reader: Reader::new(), printer: Printer::new() }
    }

    /// Consumes the front of `input` and returns the answers to the cases that this settles, as
    /// text in `buffer`. A case is settled when its line ends or the next on its line is complete.
    ///
    /// It returns when `input` is empty, `buffer` is full, the judge becomes
    /// [done](Self::is_done) or a fault comes next. Call it again with what is left of `input`.
    ///
    /// `buffer` must hold at least 64 bytes, which is checked at compile time. One of 8 KiB or more
    /// brings in the fast path for bulk input, and a smaller one saves its code.
    ///
    /// # Errors
    ///
    /// The first byte of `input` shows a fault. Every answer settled before it has been returned
    /// by then. That byte stays in `input` and the judge is unchanged, so a caller that decodes
    /// more than ASCII can feed something else in its place.
    ///
    /// A judge that is done still skips separators, line ends and whatever follows
    /// [`END`](Self::END), and refuses the rest. Feed it further only to check for surplus input.
    pub fn feed<'a, const N: usize>(
        &mut self,
        input: &mut &[u8],
        buffer: &'a mut [u8; N],
    ) -> Result<&'a [u8], JudgeError> {
        const { assert!(N >= SMALLEST_BUFFER, "the buffer must hold at least 64 bytes") };
        let has_fast_path = N >= FAST_BUFFER;
        let least_room = if has_fast_path { BLOCK_ROOM } else { LONGEST_LINE };
        let was_done = self.is_done();
        let mut written = 0;
        while !input.is_empty() && self.is_done() == was_done {
            let Some(room) = buffer.get_mut(written..) else { break };
            if room.len() < least_room {
                break;
            }
            if has_fast_path && self.reader.skippable() > 0 {
                let len = self.answer_plain_lines(input, room);
                if len > 0 {
                    written += len;
                    continue;
                }
            }
            match self.reader.step(input) {
                Ok(None) => {}
                Ok(Some(puzzle)) => written += self.printer.print_one(puzzle, room),
                Err(kind) if written == 0 => return Err(JudgeError { line: self.line(), kind }),
                // The answers go first. The next call meets the same fault.
                Err(_) => break,
            }
        }
        Ok(buffer.get(..written).unwrap_or_default())
    }

    /// Answers plain lines from the front of `input` into `room`, and returns the length of the
    /// answers. If that is 0, the next byte is for the reader.
    #[inline(never)]
    fn answer_plain_lines(&mut self, input: &mut &[u8], room: &mut [u8]) -> usize {
        let Some(layout) = Layout::of(input) else { return 0 };
        let mut block = [Puzzle::default(); BLOCK];
        let mut written = 0;
        while let Some(room) = room.get_mut(written..).filter(|room| room.len() >= BLOCK_ROOM) {
            let most = self.reader.skippable().min(BLOCK as u64) as usize;
            let len = plain::read(&layout, input, block.get_mut(..most).unwrap_or_default());
            if len == 0 {
                break;
            }
            #[cfg(test)]
            tests::PLAIN_LINES.set(tests::PLAIN_LINES.get() + len);
            self.reader.skip(len as u64);
            written += self.printer.print_many(&mut block.get(..len).unwrap_or_default(), room);
        }
        written
    }

    /// Whether every case is answered: the line of case T, or the input, has ended.
    #[inline]
    #[must_use]
    pub fn is_done(&self) -> bool {
        self.reader.is_done()
    }

    /// How many cases it has answered.
    ///
    /// ```
    /// let mut judge = eight_circles::Judge::new();
    /// judge.feed(&mut &b"2\n7 0 0 0 0 0 0 0\n1 0 0 0"[..], &mut [0; 256])?;
    /// assert_eq!(judge.answered(), 1);
    /// # Ok::<(), eight_circles::JudgeError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn answered(&self) -> u64 {
        self.reader.settled()
    }

    /// The number of the line being read, from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.reader.line()
    }
}
