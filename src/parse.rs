//! One puzzle from text. A single word is the compact form, with a character for each circle.

use core::str::FromStr;

use crate::error::{Cause, PuzzleError, Value};
use crate::puzzle::Puzzle;

/// Reads eight values, either side by side or separated by white space, commas or semicolons.
/// `0`, `.` and `_` each mean an empty circle.
///
/// ```
/// # use eight_circles::Puzzle;
/// assert_eq!("7 3 1 4 5 8 0 0".parse::<Puzzle>()?, "731458._".parse()?);
/// # Ok::<(), eight_circles::PuzzleError>(())
/// ```
impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let is_between_values = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let text = text.trim_matches(is_between_values);
        let values = if text.contains(is_between_values) {
            values(text.split(is_between_values).filter(|word| !word.is_empty()))
        } else {
            values(characters(text))
        };
        Self::new(values.map_err(PuzzleError)?)
    }
}

/// Each character as a word of its own.
fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.matches(|_| true)
}

fn values<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<[u8; 8], Cause> {
    let mut values = [0; 8];
    for (circle, slot) in (0..).zip(&mut values) {
        let word = words.next().ok_or(Cause::Length(circle.into()))?;
        *slot = value(circle, word)?;
    }
    match words.count() {
        0 => Ok(values),
        surplus => Err(Cause::Length(8 + surplus)),
    }
}

fn value(circle: u8, word: &str) -> Result<u8, Cause> {
    if word == "." || word == "_" {
        return Ok(0);
    }
    if let Some(found) = word.chars().find(|c| !c.is_ascii_digit()) {
        return Err(Cause::Character(found));
    }
    match word.parse::<u64>().ok() {
        Some(value @ 0..=8) => Ok(value as u8),
        value => Err(Cause::Above8 { circle, value: Value(value) }),
    }
}
