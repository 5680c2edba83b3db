//! A program writes all its lines alike: they differ only in their values and their row numbers.
//!
//! So a line that has been read in full serves as an example. A line that has the same bytes in all
//! other places would be read in the same way, and its values can be picked out where they stand.

use eight_circles::Puzzle;

use super::{value, words};

/// One in this many of the lines that are read in full becomes the example. That keeps the cost of
/// examples small in a file whose lines all differ.
const EXAMPLE_EVERY: usize = 64;

/// How many bytes a pattern looks at. A place among them is a `u8`, which needs no bounds check.
const WINDOW: usize = 256;

/// A word or a cell of the example, and its circle. If it has none, any digit in it may change.
pub type Field<'a> = (&'a [u8], Option<usize>);

/// The values of a puzzle in which one circle has one byte, and the others are empty.
static VALUES: [[u64; 256]; 8] = {
    let mut values = [[0; 256]; 8];
    let mut pair = 0;
    while pair < 8 * 8 {
        let (circle, given) = (pair / 8, pair % 8 + 1);
        values[circle][b'0' as usize + given] = (given as u64) << (8 * circle);
        pair += 1;
    }
    values
};

#[derive(Default)]
pub struct Example {
    offered: usize,
    pattern: Option<Pattern>,
}

impl Example {
    /// Offers the pattern of the first of the `lines`, which has been read in full.
    pub fn offer(&mut self, lines: &[u8], pattern: impl FnOnce() -> Option<Pattern>) {
        // The last line of a read may lack the LF after its CR.
        if lines.len() <= WINDOW {
            return;
        }
        self.offered = (self.offered + 1) % EXAMPLE_EVERY;
        if self.offered == 0 {
            self.pattern = pattern();
        }
    }

    /// Whether the first of the `lines` may fit. One of another length cannot, and that is quick to see.
    #[inline]
    pub fn may_fit(&self, lines: &[u8]) -> bool {
        let Some(pattern) = &self.pattern else { return false };
        matches!(lines.get(pattern.len - 1), Some(b'\n' | b'\r'))
    }

    /// As `read_plain_lines`, for lines that fit. It leaves the last few, which fill no window.
    #[inline(never)]
    pub fn read(&self, lines: &mut &[u8], puzzles: &mut [Puzzle]) -> usize {
        let Some(pattern) = &self.pattern else { return 0 };
        // A processor compares 16 bytes at once, and a short line should not pay for more.
        match pattern.len {
            ..=16 => pattern.read::<16>(lines, puzzles),
            17..=32 => pattern.read::<32>(lines, puzzles),
            _ => pattern.read::<64>(lines, puzzles),
        }
    }
}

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
        let mut numerals = Vec::with_capacity(len);
        numerals.extend((0..len).filter(|&at| value::is_numeral(&example[at])));
        let mut later = &numerals[..];
        for &(field, circle) in fields {
            let count = field.iter().filter(|byte| value::is_numeral(byte)).count();
            let own;
            (own, later) = later.split_at_checked(count)?;
            if let Some(circle) = circle {
                let at = own[value::whole_part(words::trim(field)).map_or(1, <[u8]>::len) - 1];
                usual[at] = mark.filter(|_| field.len() == 1).unwrap_or(b'0');
                least[at] = b'1';
                spread[at] = b'8' - b'1';
                places[circle] = at as u8;
            } else {
                for at in own.iter().copied().filter(|&at| example[at].is_ascii_digit()) {
                    least[at] = b'0';
                    spread[at] = b'9' - b'0';
                }
            }
        }
        Some(Self { usual, least, spread, len, places })
    }

    #[inline(always)]
    fn read<const CHUNK: usize>(&self, lines: &mut &[u8], puzzles: &mut [Puzzle]) -> usize {
        let mut cases = 0;
        for puzzle in puzzles {
            let Some(window) = lines.first_chunk().filter(|window| self.fits::<CHUNK>(window))
            else {
                break;
            };
            let value =
                |(values, at): (&[u64; 256], u8)| values[usize::from(window[usize::from(at)])];
            let values: u64 = VALUES.iter().zip(self.places).map(value).sum();
            *puzzle = value::puzzle_of(values.to_le_bytes());
            *lines = &lines[self.len.min(WINDOW)..];
            cases += 1;
        }
        #[cfg(test)]
        super::tests::REPEATED.set(super::tests::REPEATED.get() + cases);
        cases
    }

    #[inline(always)]
    fn fits<const CHUNK: usize>(&self, window: &[u8; WINDOW]) -> bool {
        let fits = |at: usize| {
            let is_in_range = window[at].wrapping_sub(self.least[at]) <= self.spread[at];
            is_in_range | (window[at] == self.usual[at])
        };
        // With no early exit, a whole chunk is tested at once.
        let chunk_fits = |start: usize| (0..CHUNK).fold(true, |all, at| all & fits(start + at));
        let later = (CHUNK..WINDOW).step_by(CHUNK);
        chunk_fits(0) && later.take_while(|&start| start < self.len).all(chunk_fits)
    }
}

/// The fields of a text that is one puzzle.
pub fn puzzle_fields(text: &[u8]) -> Option<Vec<Field<'_>>> {
    value::puzzle(text)?;
    Some(value::circles(text)?.into_iter().zip((0..8).map(Some)).collect())
}
