//! One line of a list.

use crate::input::error::Fault;
use crate::input::value::{self, Case};
use crate::input::words;

/// The cases in a text, if its words are all values and none is left over.
pub fn cases(mut text: &[u8]) -> Option<Vec<Case>> {
    let mut cases = Vec::new();
    // Single digits, each with one separator after it, need no splitting.
    let is_plain = |pair: &[u8]| matches!(pair[0], b'0'..=b'8') && words::is_separator(&pair[1]);
    while let Some(pairs) = text.first_chunk::<16>().filter(|pairs| pairs.chunks(2).all(is_plain)) {
        cases.push(std::array::from_fn(|circle| pairs[2 * circle]));
        text = &text[pairs.len()..];
    }
    let mut words = words::split(text);
    while let Some(first) = words.next() {
        let mut case = [value::value(first)?; 8];
        for digit in &mut case[1..] {
            *digit = value::value(words.next()?)?;
        }
        cases.push(case);
    }
    Some(cases)
}

/// Refuses a blank cell between two values, as in `1,,3`, and a case such as `7,0;3,0;…`. A run of
/// tabs may only be there to align the values.
pub fn check_cells(line: &[u8]) -> Result<(), Fault> {
    let line = words::trim(line);
    if memchr::memchr3(b',', b';', b'|', line).is_none() {
        return Ok(());
    } else if line.split(|byte| b",;|".contains(byte)).any(words::is_blank) {
        return Err(Fault::BlankCell);
    }
    let cells = line.split(|byte| *byte != b',' && words::is_separator(byte)).map(words::trim);
    let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()).take(9));
    let is_one_case = cells.len() == 8 && cells.iter().all(|cell| value::value(cell).is_some());
    let has_commas = cells.iter().any(|cell| cell.contains(&b','));
    if is_one_case && has_commas { Err(Fault::DecimalCommas) } else { Ok(()) }
}

/// Whether a line after the last case may hold another, even beside a label or with a wrong value.
/// A comment does not, and nor does an answer such as `Case 1: 7 3 1 4 5 8 6 2`.
pub fn may_hold_case(line: &[u8]) -> bool {
    let is_numeric = |word: &&[u8]| value::number(word).is_some() || value::circle(word).is_some();
    let has_case = words::split(line).filter(is_numeric).count() >= 8
        || words::split(line).any(value::is_compact);
    has_case && !words::is_comment(line) && !words::split(line).any(|word| word.ends_with(b":"))
}
