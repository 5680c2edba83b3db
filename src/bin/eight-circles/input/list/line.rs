//! One line of a list.

use eight_circles::Puzzle;

use crate::input::error::Fault;
use crate::input::{value, words};

/// The cases in a text, if its words are all values and none is left over.
pub fn cases(text: &[u8]) -> Option<Vec<Puzzle>> {
    let mut rest = words::trim(text);
    let mut cases = Vec::new();
    while !rest.is_empty() {
        let mut values = [0; 8];
        for value in &mut values {
            (*value, rest) = first_value(rest)?;
        }
        cases.push(value::puzzle_of(values));
    }
    Some(cases)
}

/// The value of the first word, and the text after it.
fn first_value(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        [digit @ b'0'..=b'8', next, rest @ ..] if words::is_separator(next) => {
            Some((digit - b'0', rest))
        }
        _ => {
            let word = words::split(text).next()?;
            Some((value::value(word)?, &words::trim(text)[word.len()..]))
        }
    }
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
