//! What follows the last case that the count announced. It is skipped, unless it holds another case.

use std::ops::Range;

use eight_circles::Answer;

use super::start::skip_blank_lines;
use crate::input::case::{self, Joined};
use crate::input::error::{Fault, Result, Warning, quote};
use crate::input::source::Source;
use crate::input::{diagnosis, value, words};

/// Reads to the end of the input, and returns the warning for any text.
pub fn read(count: u64, joined: Joined, source: &mut Source) -> Result<Option<Warning>> {
    let mut first = None;
    while skip_blank_lines(source)? {
        check_line(source.line(), count, joined).map_err(|fault| fault.at(source.number))?;
        first.get_or_insert(source.number);
        source.skip_line();
    }
    Ok(first.map(|line| Warning { line, skipped: "the text after the last case".into() }))
}

fn check_line(line: &[u8], count: u64, joined: Joined) -> Result<(), Fault> {
    if let Some(fault) = diagnosis::of_bytes(line) {
        return Err(fault);
    }
    // pandas names a lone column `0`.
    if count == 0 {
        return Err(Fault::AfterZero);
    }
    let mut text = words::ascii(line).into_owned();
    if words::is_comment(&text) {
        return Ok(());
    }
    erase_answers(&mut text);
    match case::find(&text, joined) {
        Some(case) => Err(Fault::CaseInText(quote(case), count)),
        None => Ok(()),
    }
}

/// Puts spaces over each solution that comes after a label, as in `Case 1: 7 3 1 4 5 8 6 2`.
fn erase_answers(line: &mut [u8]) {
    let is_label = |byte: &u8| !value::is_numeral(byte) && !words::is_separator(byte);
    for after_label in line.split_mut(is_label).skip(1) {
        if let Some(place) = leading_solution(after_label) {
            after_label[place].fill(b' ');
        }
    }
}

/// Where a solution stands in a text, if the first digits are one.
fn leading_solution(text: &[u8]) -> Option<Range<usize>> {
    let start = text.iter().position(u8::is_ascii_digit)?;
    let mut givens = (start..text.len()).filter(|&at| matches!(text[at], b'1'..=b'8'));
    let end = givens.nth(7)? + 1;
    if text.get(end).is_some_and(u8::is_ascii_digit) {
        return None;
    }
    let full_board = value::puzzle(&text[start..end])?;
    (full_board.solve() != Answer::NoAnswer).then_some(start..end)
}
