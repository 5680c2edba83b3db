//! Any board or answer, with its line end, fits in 16 bytes: one copy prints it.

use core::{fmt, str};

use crate::Answer;

/// One line of text. The bytes from `len` on are padding.
#[derive(Clone, Copy)]
#[repr(align(16))] // Makes the size a power of two, for the fast path's table.
pub struct Text {
    pub bytes: [u8; 16],
    pub len: usize,
}

impl Text {
    #[inline]
    pub fn board(values: [u8; 8]) -> Self {
        let mut bytes = *b"0 0 0 0 0 0 0 0\n";
        for (digit, value) in bytes.iter_mut().step_by(2).zip(values) {
            *digit += value;
        }
        Self { bytes, len: 16 }
    }

    #[inline]
    pub fn answer(answer: Answer) -> Self {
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
