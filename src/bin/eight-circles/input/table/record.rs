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
    pub csv: Option<(u8, Reader)>,
    /// The text of the cells, and where each ends. Both have room to spare.
    bytes: Vec<u8>,
    ends: Vec<usize>,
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
        Self { csv, ..Self::default() }
    }

    /// Reads the record that starts `lines`. If a quote is still open at their end, it returns false,
    /// and must next be given the same lines and more.
    pub fn read(&mut self, lines: &[u8]) -> Result<bool, Fault> {
        if !self.is_open {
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
            } else if self.len == self.ends.len() {
                self.ends.resize((self.len + 1).next_power_of_two(), 0);
            } else if self.filled == self.bytes.len() {
                self.bytes.resize((self.filled + 1).next_power_of_two(), 0);
            }
            let (bytes, ends) = (&mut self.bytes[self.filled..], &mut self.ends[self.len..]);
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
                    let separator = *separator;
                    self.check_quotes(&lines[..self.taken], separator)?;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A cell that is missing at the end is blank.
    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        match self.ends[..self.len].get(..=column) {
            Some(&[.., start, end]) => &self.bytes[start..end],
            Some(&[end]) => &self.bytes[..end],
            _ => &[],
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len).map(|column| self.cell(column))
    }

    fn read_words(&mut self, line: &[u8]) {
        self.bytes.clear();
        self.ends.clear();
        for word in words::split(&words::ascii(line)).take(MOST_WORDS) {
            self.bytes.extend(word);
            self.ends.push(self.bytes.len());
        }
        self.len = self.ends.len();
        self.taken = line.len();
    }

    /// To the reader, a quote that was left open ends at the next quote, wherever that is. So a cell
    /// that has taken in a separator or a line end must stand in `text` as RFC 4180 writes it.
    fn check_quotes(&mut self, mut text: &[u8], separator: u8) -> Result<(), Fault> {
        let is_line_end = |at: &usize| !text[*at..].starts_with(b"\r\n");
        self.lines = memchr::memchr2_iter(b'\n', b'\r', text).filter(is_line_end).count() as u64;
        let needs_quotes = |byte: &u8| *byte == separator || matches!(byte, b'\n' | b'\r');
        for cell in self.cells() {
            if cell.iter().any(needs_quotes) {
                text = after_quoted(cell, text).ok_or(Fault::OpenQuote)?;
            }
            text = &text[text.iter().position(needs_quotes).map_or(0, |end| end + 1)..];
        }
        Ok(())
    }
}

/// The rest of `text`, if it starts with the `cell` in quotes, and with its own quotes doubled.
fn after_quoted<'a>(cell: &[u8], mut text: &'a [u8]) -> Option<&'a [u8]> {
    for part in cell.split(|&byte| byte == b'"') {
        text = text.strip_prefix(b"\"")?.strip_prefix(part)?.strip_prefix(b"\"")?;
    }
    Some(text)
}
