//! The cells of one row: a CSV record, or the words of a line.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::input::error::{Fault, MOST_COLUMNS};
use crate::input::source::first_line;
use crate::input::words;

/// Words are cut off after this many, which is more than a printed table has in a row.
const MOST_WORDS: usize = 11;

#[derive(Default)]
pub struct Record {
    /// The separator and its reader. Without them, the cells are words.
    csv: Option<(u8, Reader)>,
    /// The text of the cells, and where each starts and ends. Both have room to spare.
    bytes: Vec<u8>,
    bounds: Vec<usize>,
    filled: usize,
    pub len: usize,
    /// How many bytes and lines it takes in the input, and whether it needs more.
    pub taken: usize,
    pub lines: u64,
    is_open: bool,
}

impl Record {
    pub fn new(separator: Option<u8>) -> Self {
        let csv = separator.map(|byte| (byte, ReaderBuilder::new().delimiter(byte).build()));
        Self { csv, bounds: vec![0], ..Self::default() }
    }

    /// Reads the record that starts `lines`. If there are none, or a quote is still open at their end,
    /// it returns false, and must next be given the same lines and any more.
    pub fn read(&mut self, lines: &[u8]) -> Result<bool, Fault> {
        if lines.is_empty() {
            return Ok(false);
        } else if !self.is_open {
            (self.filled, self.len, self.taken, self.lines) = (0, 0, 0, 1);
        }
        // The reader would skip an empty line, and take the next for a part of the same record.
        let is_empty_line = matches!(lines, [b'\r' | b'\n', ..]);
        let Some((separator, reader)) = self.csv.as_mut().filter(|_| !is_empty_line) else {
            self.read_words(first_line(lines));
            return Ok(true);
        };
        while self.taken < lines.len() {
            if self.len == MOST_COLUMNS {
                return Err(Fault::TooManyColumns);
            } else if self.len + 1 == self.bounds.len() {
                self.bounds.resize((self.len + 1).next_power_of_two() + 1, 0);
            } else if self.filled == self.bytes.len() {
                self.bytes.resize((self.filled + 1).next_power_of_two(), 0);
            }
            let (bytes, ends) = (&mut self.bytes[self.filled..], &mut self.bounds[self.len + 1..]);
            let (result, taken, filled, cells) =
                reader.read_record(&lines[self.taken..], bytes, ends);
            self.taken += taken;
            self.filled += filled;
            self.len += cells;
            self.is_open = result != ReadRecordResult::Record;
            if !self.is_open {
                // Without quotes, the record has just one byte more for each cell.
                let has_quotes = self.taken > self.filled + self.len;
                self.taken += usize::from(lines[self.taken - 1..].starts_with(b"\r\n"));
                if has_quotes {
                    let text = &lines[..self.taken];
                    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
                    self.lines = ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count() as u64;
                    check_quotes(text, *separator)?;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        &self.bytes[self.bounds[column]..self.bounds[column + 1]]
    }

    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len).map(|column| self.cell(column))
    }

    /// Whether a plain line at the start of `lines` would be eight cells, unlike `7,0;3,0;1,0;4,0`.
    pub fn has_own_separators(&self, lines: &[u8]) -> bool {
        let mut separators = lines.iter().skip(1).step_by(2).take(8);
        let is_own = |byte: &u8| self.csv.as_ref().is_some_and(|(own, _)| byte == own);
        separators.all(|byte| is_own(byte) || b"\r\n".contains(byte))
    }

    /// Whether only the first cell is in quotes in its `text`, as R writes the name of a row.
    pub fn has_quoted_label(&self, text: &[u8]) -> bool {
        let quotes = |bytes: &[u8]| memchr::memchr_iter(b'"', bytes).count();
        text.trim_ascii_start().starts_with(b"\"") && quotes(text) == 2 + 2 * quotes(self.cell(0))
    }

    fn read_words(&mut self, line: &[u8]) {
        self.bytes.clear();
        self.bounds.truncate(1);
        for word in words::split(&words::ascii(line)).take(MOST_WORDS) {
            self.bytes.extend(word);
            self.bounds.push(self.bytes.len());
        }
        self.len = self.bounds.len() - 1;
        self.taken = line.len();
    }
}

/// The first such cell of a line, with whichever separator.
pub fn find_cell(line: &[u8], is_such: impl Fn(&[u8]) -> bool) -> Option<Vec<u8>> {
    let mut separators = words::CELL_ENDS.into_iter().filter(|separator| line.contains(separator));
    separators.find_map(|separator| {
        let mut record = Record::new(Some(separator));
        // Whatever is wrong with the line, the cells before that are there.
        let _ = record.read(line);
        record.cells().find(|cell| is_such(cell)).map(Vec::from)
    })
}

/// To the reader, a quote that was left open ends at the next quote, wherever that is. So quotes that
/// hold a separator or a line end must close at the end of their cell.
fn check_quotes(text: &[u8], separator: u8) -> Result<(), Fault> {
    let ends_cell = |byte: &u8| *byte == separator || matches!(byte, b'\n' | b'\r');
    let mut quotes = memchr::memchr_iter(b'"', text);
    while let Some(open) = quotes.find(|&at| text[..at].last().is_none_or(ends_cell)) {
        let mut close = quotes.next().ok_or(Fault::OpenQuote)?;
        while text[close..].starts_with(b"\"\"") {
            close = quotes.nth(1).ok_or(Fault::OpenQuote)?;
        }
        if !text.get(close + 1).is_none_or(ends_cell) && text[open..close].iter().any(ends_cell) {
            return Err(Fault::OpenQuote);
        }
    }
    Ok(())
}
