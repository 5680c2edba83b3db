//! Prints a case with three copies of fixed size, each over the padding of the one before.
//!
//! ```text
//! Case 123        the label, which is the same within one hundred of case numbers
//!         45:     the ending, from a table
//!             No answer     the answer, from a table
//! ```

use core::ops::Range;

use crate::judge::writer::{CASE, CaseNumber, put};
use crate::table::branchless::{ANSWERS, SETS, kept_rows};
use crate::text::Text;

/// So many case numbers in a row differ only in their last two digits, and so share a label.
pub const HUNDRED: usize = 100;

/// The buffer space that a hundred cases need.
pub const ROOM: usize = SPAN + LINE;

/// How many digits the last case number may have. The next then has two for the ending, and no more
/// than the label holds.
pub const DIGITS: Range<usize> = 2..13;

/// What the three copies can cover.
const LINE: usize = LABEL + ENDING + ANSWER;
const LABEL: usize = 16;
const ENDING: usize = 4;
const ANSWER: usize = 16;

/// More than a hundred lines take, so an offset modulo this is unchanged. That costs one AND, and
/// proves the copies in range.
const SPAN: usize = (HUNDRED * LINE).next_power_of_two();

pub type Ending = [u8; ENDING];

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

pub struct Printer<'a> {
    room: &'a mut [u8; ROOM],
    written: usize,
    number: &'a mut CaseNumber,
    label: [u8; LABEL],
    /// The length of the label and the ending together.
    prefix_len: usize,
    /// From the next case to the end of its hundred.
    pub endings: &'static [Ending],
}

impl<'a> Printer<'a> {
    /// Moves `number` on to the next case, so at least that one must be printed.
    #[inline]
    pub fn new(number: &'a mut CaseNumber, room: &'a mut [u8; ROOM]) -> Option<Self> {
        number.advance();
        let (hundreds, &[tens, ones]) = number.digits.get(..number.len)?.split_last_chunk()?;
        let place_in_hundred = 10 * (tens - b'0') + (ones - b'0');
        let endings = ENDINGS.get(usize::from(place_in_hundred)..)?;
        let prefix_len = CASE.len() + hundreds.len() + ENDING;
        let mut label = [0; LABEL];
        put(&mut label, 0, CASE);
        put::<{ LABEL - CASE.len() }>(&mut label, CASE.len(), number.digits.first_chunk()?);
        Some(Self { room, written: 0, number, label, prefix_len, endings })
    }

    #[inline]
    pub fn print(&mut self, ending: &Ending, values: [u8; 8]) {
        let answer = &TEXTS[kept_rows(values)];
        let label_at = self.written % SPAN;
        // The length is in this range anyway. Saying so removes the bounds checks.
        let answer_at = label_at + self.prefix_len.clamp(ENDING, LABEL + ENDING);
        put(self.room, label_at, &self.label);
        put(self.room, answer_at - ENDING, ending);
        put(self.room, answer_at, &answer.bytes);
        self.written = answer_at + answer.len;
    }

    /// Moves the number on to the last of so many cases, and returns the length of their text.
    #[inline]
    pub fn finish(self, cases: usize) -> usize {
        if let Some(&[tens, ones, ..]) = self.endings.get(..cases).and_then(<[Ending]>::last) {
            put(&mut self.number.digits, self.number.len - 2, &[tens, ones]);
        }
        self.written
    }
}
