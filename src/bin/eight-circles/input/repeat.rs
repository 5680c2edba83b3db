//! A program writes all its lines alike: they differ only in their values and their row numbers.
//!
//! So a line that has been read in full serves as an example. A line that has the same bytes in all
//! other places would be read in the same way, and its values can be picked out where they stand.

use super::answers::Answers;
use super::error::Result;
use super::source::Source;
use super::{value, words};

/// One in this many of the lines that are read in full becomes the example. That keeps the cost of
/// examples small in a file whose lines all differ.
pub const EXAMPLE_EVERY: usize = 64;

/// How many bytes a pattern looks at. A place among them is a `u8`, which needs no bounds check.
const WINDOW: usize = 256;

/// How many bytes a processor compares at once.
const CHUNK: usize = 16;

/// A word or a cell of the example, and its circle. If it has none, any digit in it may change.
pub type Field<'a> = (&'a [u8], Option<usize>);

/// For fewer lines, a call of the judge costs more than copying them to the queue.
const FEWEST_IN_BULK: usize = 64;

/// The digit that each byte in a circle stands for. A lookup has no branch to mispredict.
const DIGITS: [u8; 256] = {
    let mut digits = [b'0'; 256];
    let mut given = b'1';
    while given <= b'8' {
        digits[given as usize] = given;
        given += 1;
    }
    digits
};

pub struct Pattern {
    /// A byte fits if it is the `usual` one, or from `least` to `spread` more. Past the end of the
    /// line, that is any byte.
    usual: [u8; WINDOW],
    least: [u8; WINDOW],
    spread: [u8; WINDOW],
    /// The length of a line, with its end.
    len: usize,
    /// Where each circle's value stands.
    places: [u8; 8],
    /// Whether the lines are in the judge's format as they are.
    is_plain: bool,
}

impl Pattern {
    /// The `example` is one line with one case, and `fields` has all its parts in order.
    #[cold]
    pub fn of(example: &[u8], fields: &[Field<'_>]) -> Option<Self> {
        let len = example.len();
        // A full-width digit is a value, but not one byte.
        if len > WINDOW || !example.is_ascii() {
            return None;
        }
        let mut usual = [0; WINDOW];
        usual[..len].copy_from_slice(example);
        let mut least = usual;
        let mut spread = [u8::MAX; WINDOW];
        spread[..len].fill(0);
        let mut places = [0; 8];
        // With only one mark for an empty circle, no compact puzzle looks like `7.000000`.
        let is_mark =
            |&(field, circle): &Field<'_>| circle.is_some() && matches!(field, b"." | b"_");
        let mark = fields.iter().find(|field| is_mark(field)).map(|(field, _)| field[0]);

        // Separators and quotes are missing from the fields, but each numeral is in one of them.
        let mut numerals = (0..len).filter(|&at| value::is_numeral(&example[at]));
        for &(field, circle) in fields {
            let count = field.iter().filter(|byte| value::is_numeral(byte)).count();
            let own: Vec<usize> = numerals.by_ref().take(count).collect();
            if let Some(circle) = circle {
                let at = own[value::whole_part(words::trim(field)).map_or(1, <[u8]>::len) - 1];
                usual[at] = mark.filter(|_| field.len() == 1).unwrap_or(b'0');
                least[at] = b'1';
                spread[at] = b'8' - b'1';
                places[circle] = at as u8;
            } else {
                for at in own.into_iter().filter(|&at| example[at].is_ascii_digit()) {
                    least[at] = b'0';
                    spread[at] = b'9' - b'0';
                }
            }
        }
        let others = example.iter().filter(|byte| !b" \t,;\r\n".contains(byte)).count();
        let is_plain = mark.is_none() && places == [0, 2, 4, 6, 8, 10, 12, 14] && others == 8;
        Some(Self { usual, least, spread, len, places, is_plain })
    }

    /// Answers and skips the lines ahead, for as long as they fit.
    pub fn answer(&self, source: &mut Source, answers: &mut Answers) -> Result<()> {
        let lines = source.lines();
        // The first call has a constant, so that short lines get a loop of their own.
        let rest =
            if self.len <= CHUNK { self.skip(lines, CHUNK) } else { self.skip(lines, self.len) };
        if rest.len() == lines.len() {
            return Ok(());
        }
        let cases = answers.wanted().min(((lines.len() - rest.len()) / self.len) as u64) as usize;
        if self.is_plain && cases >= FEWEST_IN_BULK {
            answers.feed(&lines[..cases * self.len])?;
        } else {
            answers.extend((0..cases).map(|case| {
                let window = &lines[case * self.len..case * self.len + WINDOW];
                self.places.map(|at| DIGITS[usize::from(window[usize::from(at)])])
            }));
        }
        #[cfg(test)]
        super::tests::REPEATED.set(super::tests::REPEATED.get() + cases);
        source.skip(cases * self.len, cases as u64);
        Ok(())
    }

    /// Skips the lines whose first `len` bytes fit.
    #[inline(always)]
    fn skip<'a>(&self, mut lines: &'a [u8], len: usize) -> &'a [u8] {
        while let Some(window) = lines.first_chunk::<WINDOW>() {
            let fits = |at: usize| {
                let is_in_range = window[at].wrapping_sub(self.least[at]) <= self.spread[at];
                is_in_range | (window[at] == self.usual[at])
            };
            for start in (0..WINDOW).step_by(CHUNK).take_while(|&start| start < len) {
                // With no early exit, the whole chunk is tested at once.
                if !(0..CHUNK).fold(true, |all, at| all & fits(start + at)) {
                    return lines;
                }
            }
            lines = &lines[self.len.min(WINDOW)..];
        }
        lines
    }
}

/// The fields of a text that is one puzzle.
pub fn puzzle_fields(text: &[u8]) -> Option<Vec<Field<'_>>> {
    Some(value::circles(text)?.into_iter().zip((0..8).map(Some)).collect())
}
