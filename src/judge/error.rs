//! What the judge refuses, and its messages.

use core::fmt;

use crate::error::{Cause, PuzzleError, Value};
use crate::letter::letter;

/// A fault in the judge's input. It displays what was found and what was expected.
///
/// ```
/// # use eight_circles::Judge;
/// let error = Judge::new().feed(&mut &b"1\n7 3 1\n"[..], &mut [0; 64]).unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert_eq!(error.to_string(), "found 3 values, expected 8 per case (an empty circle is 0)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgeError {
    pub(super) line: u64,
    pub(super) kind: ErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Byte(u8),
    CountTooLarge,
    Above8 { circle: u8, value: Value },
    FirstLineAbove8 { circle: u8, value: Value },
    LineLength { values: u64 },
    FirstLineLength { values: u64, count: u64 },
    AfterLastCase { values: u64, count: u64 },
    AfterLastLine { count: u64 },
    MissingCases { found: u64, count: u64 },
    NoValues,
}

impl JudgeError {
    /// The line of the fault, from 1. Missing cases and empty input have none.
    #[must_use]
    pub fn line(&self) -> Option<u64> {
        match self.kind {
            ErrorKind::MissingCases { .. } | ErrorKind::NoValues => None,
            _ => Some(self.line),
        }
    }
}

impl fmt::Display for JudgeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const TEXT: &str = "expected a digit or a separator";
        match self.kind {
            ErrorKind::Byte(byte @ b' '..=b'~') => {
                write!(f, "found the character '{}', {TEXT}", char::from(byte))
            }
            ErrorKind::Byte(byte) => write!(f, "found the byte '\\x{byte:02x}', {TEXT}"),
            ErrorKind::CountTooLarge => {
                write!(f, "found a count that is too large, expected at most {}", u64::MAX)
            }
            ErrorKind::Above8 { circle, value } => {
                PuzzleError(Cause::Above8 { circle, value }).fmt(f)
            }
            ErrorKind::FirstLineAbove8 { circle, value } => write!(
                f,
                "found {value} in circle {} (circle {}, if the line starts with the count), \
                 expected 0 to 8",
                letter(usize::from(circle) + 1),
                letter(circle.into()),
            ),
            ErrorKind::LineLength { values } => {
                let values = Several(values, "value");
                write!(f, "found {values}, expected 8 per case (an empty circle is 0)")
            }
            ErrorKind::FirstLineLength { values, count } => write!(
                f,
                "found {values} values, expected 8, or the count alone or with its {}",
                Several(count, "case"),
            ),
            ErrorKind::AfterLastCase { values, count } => write!(
                f,
                "found {} values or more, expected {values}: the count announces {}",
                values + 1,
                Several(count, "case"),
            ),
            ErrorKind::AfterLastLine { count } => {
                write!(f, "found more input after the {} announced", Several(count, "case"))
            }
            ErrorKind::MissingCases { found, count } => {
                write!(f, "found {}, expected the {count} announced", Several(found, "case"))
            }
            ErrorKind::NoValues => {
                f.write_str("found no values, expected a count and then 8 values for each case")
            }
        }
    }
}

impl core::error::Error for JudgeError {}

/// A number and the noun that it counts.
struct Several(u64, &'static str);

impl fmt::Display for Several {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
