//! Prints a case with three copies of fixed size, each over the padding of the one before.
//!
//! ```text
//! Case 123        the label, which is the same within one hundred of case numbers
//!         45:     the ending, from a table
//!             No answer     the answer, from a table
//! ```

use core::ops::Range;

use super::number::CaseNumber;
use super::{CASE, LONGEST_LINE, put};
use crate::puzzle::Puzzle;
use crate::table::branchless::{ANSWERS, SETS};
use crate::text::Text;

/// So many case numbers in a row differ only in their last two digits, and so share a label.
const HUNDRED: usize = 100;

/// How many digits the last case number may have. The next then has two for the ending, and no more
/// than the label holds.
pub const DIGITS: Range<usize> = 2..13;

/// What the three copies can cover.
const LINE: usize = LABEL + ENDING + ANSWER;
const LABEL: usize = 16;
const ENDING: usize = 4;
const ANSWER: usize = 16;

const _: () = assert!(LINE <= LONGEST_LINE, "the caller's room must hold the first line");

type Ending = [u8; ENDING];

const ENDINGS: &[Ending; HUNDRED] = &{
    let mut endings = [*b"00: "; HUNDRED];
    let mut n = 0;
    while n < HUNDRED {
        endings[n][0] += (n / 10) as u8;
        endings[n][1] += (n % 10) as u8;
        n += 1;
    }
    endings
};

/// [`ANSWERS`] as text.
const TEXTS: &[Text; SETS] = &{
    let mut texts = [Text::board([0; 8]); SETS];
    let mut set = 0;
    while set < SETS {
        texts[set] = Text::answer(ANSWERS[set]);
        set += 1;
    }
    texts
};

/// Prints from the front of `puzzles` to the end of the next case's hundred, or of the `room`, and
/// returns the length of the text. There must be a puzzle, and room for it.
#[inline(never)] // On its own, the loop keeps all that it needs in registers.
pub fn print(number: &mut CaseNumber, puzzles: &mut &[Puzzle], room: &mut [u8]) -> usize {
    number.advance();
    let Some((label, endings)) = Label::of(number) else { return 0 };
    let Some(last_start) = room.len().checked_sub(LINE) else { return 0 };
    let mut written = 0;
    let mut cases = 0;
    for (ending, &puzzle) in endings.iter().zip(*puzzles) {
        // This one test lets the compiler drop the two in the next line.
        if written > last_start {
            break;
        }
        let Some(line) = room.get_mut(written..).and_then(<[u8]>::first_chunk_mut) else { break };
        written += label.print(ending, puzzle, line);
        cases += 1;
    }

    if let Some(&[tens, ones, ..]) = endings.get(..cases).and_then(<[Ending]>::last) {
        put(&mut number.digits, number.len - 2, &[tens, ones]);
    }
    *puzzles = puzzles.get(cases..).unwrap_or_default();
    written
}

struct Label {
    bytes: [u8; LABEL],
    len: usize,
}

impl Label {
    /// The label of a number, and the endings from its own to the last of its hundred.
    #[inline]
    fn of(number: &CaseNumber) -> Option<(Self, &'static [Ending])> {
        let (hundreds, &[tens, ones]) = number.digits.get(..number.len)?.split_last_chunk()?;
        let place_in_hundred = 10 * (tens - b'0') + (ones - b'0');
        let endings = ENDINGS.get(usize::from(place_in_hundred)..)?;
        let mut bytes = [0; LABEL];
        put(&mut bytes, 0, CASE);
        put::<{ LABEL - CASE.len() }>(&mut bytes, CASE.len(), number.digits.first_chunk()?);
        // The length is in range anyway. Saying so removes the bounds checks.
        let len = LABEL.min(CASE.len() + hundreds.len());
        Some((Self { bytes, len }, endings))
    }

    /// Prints one line, and returns its length.
    #[inline]
    fn print(&self, ending: &Ending, puzzle: Puzzle, line: &mut [u8; LINE]) -> usize {
        let answer = &TEXTS[puzzle.kept_rows()];
        put(line, 0, &self.bytes);
        put(line, self.len, ending);
        put(line, self.len + ENDING, &answer.bytes);
        self.len + ENDING + answer.len
    }
}
