//! A program writes all its lines alike: they differ only in their values and their row numbers.
//!
//! So a line that has been read in full serves as an example. A line that has the same bytes in all
//! other places would be read in the same way, and its values can be picked out where they stand.

use std::iter;
use std::ops::RangeInclusive;

use super::stop::Stop;
use super::streams::Streams;
use super::words::{self, Case, is_line_end};

/// One in this many of the lines that are read in full becomes the example. That keeps the cost of
/// examples small in a file whose lines all differ.
const EXAMPLE_EVERY: u32 = 64;

/// How many bytes a processor compares at once.
const CHUNK: usize = 16;

/// How many bytes a pattern looks at. A place among them is a `u8`, which needs no bounds check.
const WINDOW: usize = 256;

/// A word or a cell of the example.
pub struct Field {
    pub text: String,
    /// If it has none, any digit in it may change.
    pub circle: Option<usize>,
}

/// The pattern of the latest example.
#[derive(Default)]
pub struct Shortcut {
    pattern: Option<Pattern>,
    lines_since: u32,
}

struct Pattern {
    /// For each byte, the least value that it may have, and how much more. Past the end of the line,
    /// that is any value.
    least: [u8; WINDOW],
    spread: [u8; WINDOW],
    /// The length of a line, with its end.
    len: usize,
    /// Where each circle's value stands.
    places: [u8; 8],
}

impl Shortcut {
    /// Counts a line that is read in full, and says whether it is time for a new example.
    pub fn wants_example(&mut self) -> bool {
        self.lines_since = (self.lines_since + 1) % EXAMPLE_EVERY;
        self.lines_since == 0
    }

    /// The `example` is a line that holds one case, and `fields` has all its parts in order.
    #[cold]
    pub fn learn(&mut self, example: &str, fields: &[Field]) {
        self.pattern = Pattern::of(example, fields);
    }

    /// Answers the lines ahead, for as long as they are like the example.
    pub fn answer(&self, streams: &mut Streams<'_>) -> Result<(), Stop> {
        let Some(pattern) = &self.pattern else { return Ok(()) };
        loop {
            let mut rest = streams.text.unread().as_bytes();
            let mut lines = 0;
            while let Some(case) = rest.first_chunk().and_then(|text| pattern.read(text)) {
                streams.answerer.queue(streams.text.line + lines as u64, case)?;
                rest = &rest[pattern.len..];
                lines += 1;
            }
            #[cfg(test)]
            CASES.set(CASES.get() + lines);
            let is_cut_short = rest.len() < WINDOW && streams.text.has_bytes();
            streams.text.skip(lines * pattern.len, lines as u64);
            if lines == 0 || !is_cut_short {
                return Ok(());
            }
            streams.text.decode();
        }
    }
}

impl Field {
    /// The fields of a text that is one puzzle.
    pub fn circles(puzzle: &str) -> impl Iterator<Item = Self> + use<> {
        let words = words::circles(words::split(puzzle).collect());
        words.into_iter().enumerate().map(|(circle, text)| Self { text, circle: Some(circle) })
    }
}

impl Pattern {
    fn of(example: &str, fields: &[Field]) -> Option<Self> {
        // A full-width digit is a value, but not one byte.
        if example.contains(|c: char| c.is_numeric() && !c.is_ascii()) {
            return None;
        }
        let mut pattern = Self {
            least: [0; WINDOW],
            spread: [u8::MAX; WINDOW],
            len: example.len(),
            places: [0; 8],
        };
        let mut numerals = Vec::new();
        for (at, byte) in iter::zip(0..=u8::MAX, example.bytes()) {
            pattern.allow(at, byte..=byte);
            if words::is_numeral(byte) {
                numerals.push((at, byte));
            }
        }

        // Separators and quotes are missing from the fields, but each numeral is in one of them.
        let mut numerals = &numerals[..];
        for Field { text, circle } in fields {
            let count = text.bytes().filter(|&byte| words::is_numeral(byte)).count();
            let (own, others) = numerals.split_at_checked(count)?;
            numerals = others;
            if let Some(circle) = *circle {
                words::one_byte(text.as_bytes())?;
                let (at, _) = *own.first()?;
                pattern.places[circle] = at;
                // `.` and `_` may stand alone, but not at the start of a float.
                pattern.allow(at, if text.len() == 1 { 0..=u8::MAX } else { b'0'..=b'9' });
            } else {
                for &(at, _) in own.iter().filter(|(_, byte)| byte.is_ascii_digit()) {
                    pattern.allow(at, b'0'..=b'9');
                }
            }
        }
        Some(pattern)
    }

    fn allow(&mut self, at: u8, bytes: RangeInclusive<u8>) {
        self.least[usize::from(at)] = *bytes.start();
        self.spread[usize::from(at)] = bytes.end() - bytes.start();
    }

    /// The case on the first line of `text`, if that line fits.
    #[inline]
    fn read(&self, text: &[u8; WINDOW]) -> Option<Case> {
        for start in (0..WINDOW).step_by(CHUNK) {
            if start >= self.len {
                break;
            }
            // With no early exit, the whole chunk is tested at once.
            let fits = |at: usize| text[at].wrapping_sub(self.least[at]) <= self.spread[at];
            if !(0..CHUNK).fold(true, |all, at| all & fits(start + at)) {
                return None;
            }
        }
        // Alone on its line, `7.000000` is a float and no compact puzzle.
        if text[usize::from(self.places[1])..].starts_with(b".000000") {
            return None;
        }
        words::case(self.places.map(|at| text[usize::from(at)]))
    }
}

/// The first line of `text`, with its end, if it is there and short enough to be an example.
pub fn first_line(text: &str) -> Option<&str> {
    let end = text.find(is_line_end).filter(|&end| end + "\r\n".len() <= WINDOW)?;
    let len = if text[end..].starts_with("\r\n") { end + 2 } else { end + 1 };
    Some(&text[..len])
}

#[cfg(test)]
thread_local! {
    /// How many cases have taken the shortcut.
    pub static CASES: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}
