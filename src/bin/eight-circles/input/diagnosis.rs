//! Why a text is not what it should be. Only refused input comes here, so nothing has to be fast.

use super::error::{Fault, quote};
use super::{value, words};
use crate::letter::letter;

/// Why a line of a list does not hold whole cases.
pub fn of_line(line: &[u8]) -> Fault {
    let len = words::split(line).count();
    let values = words::split(line).filter_map(value::circle).count();
    let fault = match words::split(line).find(|word| value::is_compact(word)) {
        Some(puzzle) if len > 1 => Fault::BesidePuzzle(quote(puzzle)),
        _ if len == 9 && values >= 8 => Fault::NinthValue,
        _ => of_puzzle(line),
    };
    of_drawing(line).or(of_bytes(line)).or(of_comment(line)).unwrap_or(fault)
}

/// The `fault` of a table's row, unless it is no row at all. A row may have a label such as `#1`.
pub fn of_row(text: &[u8], fault: Fault) -> Fault {
    let mut later_cells = text.iter().skip_while(|byte| !words::CELL_ENDS.contains(byte));
    let comment = of_comment(text).filter(|_| !later_cells.any(u8::is_ascii_digit));
    of_drawing(text).or(comment).unwrap_or(fault)
}

/// Why a text is not one puzzle.
pub fn of_puzzle(text: &[u8]) -> Fault {
    let len = words::split(text).count();
    let word = words::trim(text);
    if len == 1 && value::value(word).is_none() && word.iter().all(value::is_numeral) {
        return match word.iter().position(|&byte| byte == b'9') {
            Some(circle) if word.len() == 8 => of_circle(b"9", circle),
            _ => Fault::NotCompact(quote(word)),
        };
    }
    // A decimal comma makes two words of it.
    if len <= 2 && value::is_numeric(word) && word.iter().any(u8::is_ascii_alphabetic) {
        return Fault::Exponent(quote(word));
    }
    let read = if len <= 8 { value::circle } else { value::value };
    match words::split(text).enumerate().find(|(_, word)| read(word).is_none()) {
        Some((circle, word)) if (2..=8).contains(&len) => of_circle(word, circle),
        Some((_, word)) => of_bytes(word).unwrap_or(Fault::NoValue(quote(word))),
        None if len == 1 => Fault::OneValue,
        None => Fault::Length(len),
    }
}

/// Why a word or a cell is not the value of a circle.
pub fn of_circle(text: &[u8], circle: usize) -> Fault {
    let found = if words::is_blank(text) { "a blank cell".into() } else { quote(text) };
    of_bytes(text).or(of_comment(text)).unwrap_or(Fault::Circle(found, letter(circle)))
}

fn of_comment(text: &[u8]) -> Option<Fault> {
    words::is_comment(text).then_some(Fault::Comment)
}

/// The fault of a rule or an edge of a Markdown or boxed table.
fn of_drawing(line: &[u8]) -> Option<Fault> {
    let text = std::str::from_utf8(line.trim_ascii()).ok()?;
    let is_rule = text.chars().all(|c| "-=+:| ".contains(c)) && text.contains("--");
    let is_box = text.starts_with(|c| matches!(c, '─'..='╿'));
    (is_rule || is_box).then_some(Fault::Drawn)
}

/// The fault of bytes that are not text.
pub fn of_bytes(bytes: &[u8]) -> Option<Fault> {
    if memchr::memchr(0, bytes).is_some() {
        return Some(Fault::Nul);
    }
    // The decoder leaves U+FFFD for what is not UTF-16.
    let is_text = |text: &str| !text.contains(char::REPLACEMENT_CHARACTER);
    if bytes.is_ascii() || std::str::from_utf8(bytes).is_ok_and(is_text) {
        None
    } else {
        Some(Fault::NotText)
    }
}
