//! Prints a case with three copies of fixed size, each over the padding of the one before.
//!
//! A batch stays within one hundred of case numbers, so its label (`Case 123`) is formatted once.
//! The ending (`45: `) and the answer come from tables.

use core::ops::Range;

use crate::judge::writer::{self, put};
use crate::text::Text;
use crate::{Answer, Puzzle, table};

/// The case numbers that have a hundreds part, and a label of at most 16 bytes.
pub const NUMBERS: Range<u64> = 100..10_000_000_000_000;

/// The buffer space that a batch needs.
pub const ROOM: usize = SPAN + LINE;

/// What the three copies can cover.
const LINE: usize = 16 + 4 + 16;

/// Exceeds any batch's output. Taking an offset modulo this is cheaper than a bounds check.
const SPAN: usize = (100 * LINE).next_power_of_two();

pub type Ending = [u8; 4];

/// The endings from case `first` to the end of its hundred, but no more than `most`.
#[inline]
pub fn endings(first: u64, most: u64) -> &'static [Ending] {
    const ENDINGS: &[Ending; 100] = &{
        let mut endings = [*b"00: "; 100];
        let mut n = 0;
        while n < 100 {
            endings[n][0] += (n / 10) as u8;
            endings[n][1] += (n % 10) as u8;
            n += 1;
        }
        endings
    };
    let start = first % 100;
    let end = start.saturating_add(most).min(100);
    ENDINGS.get(start as usize..end as usize).unwrap_or_default()
}

/// Kernels scale their set of kept rows by this, which makes it a byte offset into [`Answers`].
pub const STRIDE: u32 = size_of::<Text>() as u32;

/// The answer for each set of kept rows.
pub type Answers = [Text; 1 << table::ROWS];

#[inline]
pub fn answers() -> Answers {
    let mut answers = [Text::answer(Answer::NotUnique); 1 << table::ROWS];
    answers[0] = Text::answer(Answer::NoAnswer);
    for (row, solution) in Puzzle::default().solutions().enumerate() {
        answers[(1 << row) % answers.len()] = Text::answer(Answer::Unique(solution));
    }
    answers
}

pub struct Printer<'a> {
    room: &'a mut [u8; ROOM],
    written: usize,
    label: [u8; 16],
    /// The length of the label and the ending together.
    prefix_len: usize,
    answers: &'a Answers,
}

impl<'a> Printer<'a> {
    #[inline]
    pub fn new(first: u64, answers: &'a Answers, room: &'a mut [u8; ROOM]) -> Self {
        let mut label = [0; 16];
        // The length is in this range anyway. Saying so removes the bounds checks in `print`.
        let prefix_len = (writer::label(first / 100, &mut label) + 4).clamp(4, 20);
        Self { room, written: 0, label, prefix_len, answers }
    }

    #[inline]
    pub fn print(&mut self, ending: &Ending, kept: u32) {
        let answer = &self.answers[(kept / STRIDE) as usize % self.answers.len()];
        let label_at = self.written % SPAN;
        let answer_at = label_at + self.prefix_len;
        put(self.room, label_at, &self.label);
        put(self.room, answer_at - ending.len(), ending);
        put(self.room, answer_at, &answer.bytes);
        self.written = answer_at + answer.len;
    }

    pub fn written(&self) -> usize {
        self.written
    }
}
