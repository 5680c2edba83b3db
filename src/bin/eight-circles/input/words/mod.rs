//! How people write values, for `solve` and for files alike. Each form is rewritten as plain digits,
//! and the library reads those.

mod characters;
mod line;

use std::ffi::OsStr;

pub use characters::{is_line_end, is_separator, leaves_quote_open, to_ascii};
use eight_circles::Puzzle;
pub use line::{LONG, Line};

use crate::escape;

/// What the decoder gives for bytes that are not text.
const NOT_TEXT: char = char::REPLACEMENT_CHARACTER;

/// No value is this long, apart from its leading zeros. One of numpy's floats has 24 characters.
const TOO_LONG: usize = 256;

/// A shorter word is more likely a mistyped value than a compact puzzle.
const SHORTEST_COMPACT: usize = 5;

/// How many characters of the input a message quotes.
pub const QUOTED: usize = 40;

/// The message for a NUL, which every zip file has, and so every `.xlsx` workbook.
pub const NUL_FOUND: &str = "found a NUL byte, so this is not text; save a spreadsheet as CSV, \
                             and UTF-16 without its byte-order mark as UTF-8";

/// A value as plain digits, or why it is none.
pub type Digits<'a> = Result<&'a str, String>;

/// The digits of the circles A to H, each from `b'0'` to `b'8'`.
pub type Case = [u8; 8];

/// It has every bit set, so one OR over eight digits shows whether any is this.
const NO_DIGIT: u8 = u8::MAX;

/// The digit that each byte is as a circle. A lookup has no branch to mispredict.
const DIGITS: [u8; 256] = {
    let mut digits = [NO_DIGIT; 256];
    let mut byte: u8 = 0;
    while byte.is_ascii() {
        if is_empty_circle(byte) {
            digits[byte as usize] = b'0';
        } else if matches!(byte, b'0'..=b'8') {
            digits[byte as usize] = byte;
        }
        byte += 1;
    }
    digits
};

/// Adds a character to a word. Leading zeros never make it [too long](is_too_long).
pub fn push(word: &mut String, c: char) {
    word.push(to_ascii(c));
    if is_too_long(word) && matches!(word.as_bytes(), [b'0', b'0'..=b'9', ..]) {
        word.remove(0);
    }
}

pub fn is_too_long(word: &str) -> bool {
    word.len() > TOO_LONG
}

/// The words of a text that is held whole.
pub fn split(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c| is_separator(c) || c.is_whitespace());
    words.filter(|word| !word.is_empty()).map(|word| word.chars().map(to_ascii).collect())
}

/// One puzzle from the arguments of a command.
pub fn puzzle(args: &[impl AsRef<OsStr>]) -> Result<Puzzle, String> {
    let args: Vec<_> = args.iter().map(|arg| arg.as_ref().to_string_lossy()).collect();
    let words = args.iter().flat_map(|arg| split(arg)).collect();
    // Unlike a line of a file, `7.000000` here can only be a compact puzzle.
    let words = circles(words);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let digits: Vec<&str> = values(&words).into_iter().collect::<Result<_, _>>()?;
    if digits.len() == 1 {
        return Err("found 1 value, expected 8".into());
    }
    digits.join(" ").parse::<Puzzle>().map_err(|error| error.to_string())
}

/// The characters of a lone word of eight, or else the words.
pub fn circles(words: Vec<String>) -> Vec<String> {
    match &words[..] {
        [word] if word.chars().count() == 8 => characters(word).map(String::from).collect(),
        _ => words,
    }
}

/// Each character as a word of its own.
pub fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.matches(|_| true)
}

/// The values of a whole line. If it can be one puzzle, it may be compact and have dots.
pub fn values<'a>(words: &[&'a str]) -> Vec<Digits<'a>> {
    match words {
        [word] if looks_compact(word) && word.len() == 8 => characters(word).map(cell).collect(),
        [word] if looks_compact(word) => {
            let len = word.len();
            vec![Err(format!("found {len} characters, expected 8 in a compact puzzle"))]
        }
        _ if (2..=8).contains(&words.len()) => words.iter().map(|word| cell(word)).collect(),
        _ => numbers(words),
    }
}

pub fn numbers<'a>(words: &[&'a str]) -> Vec<Digits<'a>> {
    words.iter().map(|word| number(word)).collect()
}

/// Whether a word alone on its line is meant as a puzzle with one character for each circle.
/// `7.000000` is not: it is a float.
pub fn looks_compact(word: &str) -> bool {
    let is_float = || word.find('.') == Some(1) && number(word).is_ok();
    (SHORTEST_COMPACT..TOO_LONG).contains(&word.len())
        && word.bytes().all(is_numeral)
        && !is_float()
}

/// The case that has one byte for each circle, if they are all values.
#[inline]
pub fn case(cells: [u8; 8]) -> Option<Case> {
    let digits = cells.map(|cell| DIGITS[usize::from(cell)]);
    let all = digits.iter().fold(0, |all, digit| all | digit);
    if all == NO_DIGIT { None } else { Some(digits) }
}

/// Whether it may stand for a circle, though 9 is too large.
pub fn is_numeral(byte: u8) -> bool {
    byte.is_ascii_digit() || is_empty_circle(byte)
}

const fn is_empty_circle(cell: u8) -> bool {
    matches!(cell, b'.' | b'_')
}

/// The one byte that a word comes to: itself, or the digit of a float such as `7.0`.
#[inline]
pub fn one_byte(word: &[u8]) -> Option<u8> {
    match word {
        [byte] => Some(*byte),
        [digit @ b'0'..=b'9', tail @ ..] if word.len() < TOO_LONG && adds_nothing(tail) => {
            Some(*digit)
        }
        _ => None,
    }
}

/// Whether what follows a number's digits is at most a zero fraction and a zero exponent. Only in a
/// table's cell can the fraction start with a comma.
fn adds_nothing(mut tail: &[u8]) -> bool {
    if let [b'.' | b',', fraction @ ..] = tail {
        let zeros = fraction.iter().take_while(|&&byte| byte == b'0').count();
        tail = &fraction[zeros..];
    }
    match tail {
        [] => true,
        [b'e' | b'E', b'+' | b'-', exponent @ ..] | [b'e' | b'E', exponent @ ..] => {
            !exponent.is_empty() && exponent.iter().all(|&byte| byte == b'0')
        }
        _ => false,
    }
}

/// One circle of a puzzle.
pub fn cell(word: &str) -> Digits<'_> {
    match word.as_bytes() {
        &[byte] if is_empty_circle(byte) => Ok("0"),
        _ => number(word),
    }
}

/// The value of a circle, if the word is one.
pub fn circle_value(word: &str) -> Option<u8> {
    match cell(word).ok()?.parse() {
        Ok(value @ 0..=8) => Some(value),
        _ => None,
    }
}

/// A whole number, which may be written as a float: `7`, `7.`, `7.0` or `7.00e+00`.
pub fn number(word: &str) -> Digits<'_> {
    let (whole, tail) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let is_short = word.len() < TOO_LONG || word.trim_start_matches('0').len() < TOO_LONG;
    if !whole.is_empty() && is_short && adds_nothing(tail.as_bytes()) {
        Ok(whole)
    } else {
        Err(why_no_number(word, is_short))
    }
}

fn why_no_number(word: &str, is_short: bool) -> String {
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let lacks_a_part = whole.is_empty() || exponent.is_empty();
    let quoted = escape::cut(word, QUOTED);

    if lacks_a_part || ![whole, fraction, exponent].into_iter().all(is_digits) {
        stray_character(word)
    } else if !is_short {
        format!("found a value of {TOO_LONG} characters or more, expected a short number")
    } else if exponent.bytes().any(|byte| byte != b'0') {
        format!("found {quoted}, expected a whole number with no exponent")
    } else {
        format!("found the fraction {quoted}, expected a whole number")
    }
}

fn stray_character(word: &str) -> String {
    const EXPECTED: &str = "expected a digit or a separator";
    match word.chars().find(|&c| !c.is_ascii_digit() && c != '.').unwrap_or('.') {
        NOT_TEXT => {
            "found bytes that are not UTF-8 or UTF-16, expected text in one of those".into()
        }
        '\0' => NUL_FOUND.into(),
        c @ ('.' | '_') if word.len() == 1 => {
            format!("found '{c}' outside a line of 8 values, expected 0 for an empty circle")
        }
        c if c.is_ascii() => format!("found the character '{c}', {EXPECTED}"),
        c => format!("found the character '{c}' (U+{:04X}), {EXPECTED}", u32::from(c)),
    }
}
