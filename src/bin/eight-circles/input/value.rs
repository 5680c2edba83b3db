//! Numbers, values and one puzzle, as people write them.

use std::array;

use eight_circles::Puzzle;

use super::words;

/// The digits of a whole number, which may be written as a float: `7`, `7.`, `7.0` or `7.00e+00`.
/// A decimal comma is read too, though only a table's cell can hold one.
pub fn whole_part(word: &[u8]) -> Option<&[u8]> {
    let (digits, mut tail) = word.split_at(word.iter().take_while(|b| b.is_ascii_digit()).count());
    if let [b'.' | b',', fraction @ ..] = tail {
        tail = &fraction[fraction.iter().take_while(|&&byte| byte == b'0').count()..];
    }
    let adds_nothing = match tail {
        [b'e' | b'E', b'+' | b'-', exponent @ ..] | [b'e' | b'E', exponent @ ..] => {
            !exponent.is_empty() && exponent.iter().all(|&digit| digit == b'0')
        }
        _ => tail.is_empty(),
    };
    if adds_nothing && !digits.is_empty() { Some(digits) } else { None }
}

/// A whole number that fits in 64 bits.
pub fn number(word: &[u8]) -> Option<u64> {
    let push = |number: u64, digit: &u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
    whole_part(word)?.iter().try_fold(0, push)
}

/// Whether it is any number, such as `-0,5`, or a mark for an empty circle.
#[inline]
pub fn is_numeric(word: &[u8]) -> bool {
    let is_float = |text: &str| text.replace(',', ".").parse::<f64>().is_ok();
    let may_be = word.first().is_some_and(|first| is_numeral(first) || b"+-".contains(first));
    may_be && (circle(word).is_some() || std::str::from_utf8(word).is_ok_and(is_float))
}

/// A number from 0 to 8.
#[inline]
pub fn value(word: &[u8]) -> Option<u8> {
    match word {
        [digit @ b'0'..=b'8'] => Some(digit - b'0'),
        _ => number(word).filter(|&number| number <= 8).map(|number| number as u8),
    }
}

/// A value, or 0 for the mark of an empty circle.
#[inline]
pub fn circle(word: &[u8]) -> Option<u8> {
    if matches!(word, b"." | b"_") { Some(0) } else { value(word) }
}

/// The part of a text for each circle: its eight words, or the bytes of a lone word of eight.
pub fn circles(text: &[u8]) -> Option<[&[u8]; 8]> {
    let mut words = words::split(text);
    let first: [&[u8]; 8] = array::from_fn(|_| words.next().unwrap_or_default());
    match first {
        [word, [], ..] if word.len() == 8 => Some(array::from_fn(|circle| &word[circle..=circle])),
        [.., [_, ..]] if words.next().is_none() => Some(first),
        _ => None,
    }
}

/// The puzzle of values that were read here.
#[inline]
pub fn puzzle_of(values: [u8; 8]) -> Puzzle {
    Puzzle::new(values).expect("a value is at most 8")
}

/// A text that is one puzzle. `7.000000` and `145800.0` are numbers instead.
pub fn puzzle(text: &[u8]) -> Option<Puzzle> {
    let mut values = [0; 8];
    for (value, part) in values.iter_mut().zip(circles(text)?) {
        *value = circle(part)?;
    }
    let word = words::trim(text);
    let is_float = word.len() == 8 && word.contains(&b'.') && word.ends_with(b"0");
    if is_float && number(word).is_some() { None } else { Some(puzzle_of(values)) }
}

pub fn is_compact(word: &[u8]) -> bool {
    word.len() == 8 && puzzle(word).is_some()
}

/// Whether it may be a part of a compact puzzle, though 9 is too large.
pub fn is_numeral(byte: &u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'_')
}
