//! Why values or text make no puzzle.

use core::fmt;

use crate::letter::letter;

/// Why [`Puzzle::new`](crate::Puzzle::new) or `str::parse` made no puzzle.
///
/// It displays what was found and what was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleError(pub(crate) Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Character(char),
    Above8 { circle: u8, value: Value },
    Length(usize),
}

/// A number as it was read. `None` stands for one too large for 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value(pub Option<u64>);

impl PuzzleError {
    #[inline]
    pub(crate) const fn above_8(circle: usize, value: u8) -> Self {
        Self(Cause::Above8 { circle: circle as u8, value: Value(Some(value as u64)) })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("a number of 20 digits or more"),
        }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Cause::Character(found) => {
                write!(f, "found the character {found:?}, expected 0 to 8, or a lone . or _")
            }
            Cause::Above8 { circle, value } => {
                write!(f, "found {value} in circle {}, expected 0 to 8", letter(circle.into()))
            }
            Cause::Length(1) => f.write_str("found 1 value, expected 8"),
            Cause::Length(values) => write!(f, "found {values} values, expected 8"),
        }
    }
}

impl core::error::Error for PuzzleError {}
