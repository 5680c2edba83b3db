//! Boards and answers as text. Any of them, with its line end, fits in 16 bytes, so one copy of a
//! fixed size prints it.

use core::{fmt, str};

use crate::answer::{Answer, Solution};
use crate::puzzle::Puzzle;

/// One line of text. The bytes from `len` on are padding.
#[derive(Clone, Copy)]
#[repr(align(16))] // Makes the size a power of two, so that indexing a table of them is a shift.
pub struct Text {
    pub bytes: [u8; 16],
    pub len: usize,
}

impl Text {
    #[inline]
    pub const fn board(values: [u8; 8]) -> Self {
        let mut bytes = *b"0 0 0 0 0 0 0 0\n";
        let mut circle = 0;
        while circle < 8 {
            bytes[2 * circle] += values[circle];
            circle += 1;
        }
        Self { bytes, len: 16 }
    }

    #[inline]
    pub const fn answer(answer: Answer) -> Self {
        match answer {
            Answer::NoAnswer => Self { bytes: *b"No answer\n      ", len: 10 },
            Answer::Unique(solution) => Self::board(solution.to_array()),
            Answer::NotUnique => Self { bytes: *b"Not unique\n     ", len: 11 },
        }
    }
}

/// Leaves out the line end.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(self.bytes.trim_ascii_end()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::board(self.to_array()).fmt(f)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::board(self.to_array()).fmt(f)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::answer(*self).fmt(f)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
