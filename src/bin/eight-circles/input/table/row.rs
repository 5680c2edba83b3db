//! One row of CSV, as cells. The parser accepts any text, so an open quote has to be noticed here.

use std::str;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::input::stop::Stop;
use crate::input::streams::{FARTHEST, Streams};
use crate::input::words::{self, is_line_end};

/// To keep memory small, the last of this many cells takes in all the others. No header is so wide.
pub const MOST_CELLS: usize = 64 * 1024;

/// The room that a row has at first, in bytes and in cells.
const USUAL: usize = 64;

pub struct Row {
    pub separator: u8,
    parser: Reader,
    /// The cells with nothing between them, and where each ends. Both have room to spare.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    written: usize,
    /// How many cells it has.
    pub width: usize,
    /// How much text it has taken, with its line end.
    pub len: usize,
    /// Whether a cell has several lines.
    pub has_line_ends: bool,
}

pub enum Peeked {
    Row,
    Nothing,
    /// The text is no CSV: a column, and what was found in it.
    Fault(usize, &'static str),
}

impl Row {
    pub fn new(separator: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(separator).build();
        let mut row = Self {
            separator,
            parser,
            bytes: vec![0; USUAL],
            ends: vec![0; USUAL],
            written: 0,
            width: 0,
            len: 0,
            has_line_ends: false,
        };
        row.reset();
        row
    }

    /// Reads a text that is held whole. Returns whether it is just one row.
    pub fn read(&mut self, text: &str) -> bool {
        !self.parse(text.as_bytes()) && self.parse(b"\n")
    }

    /// Reads the row ahead, which stays unread. Empty lines before it are skipped.
    pub fn peek(&mut self, streams: &mut Streams<'_>) -> Result<Peeked, Stop> {
        self.clear();
        loop {
            match streams.text.unread().bytes().next() {
                Some(b'\n' | b'\r') => streams.text.skip(1, 1),
                Some(_) => break,
                None if streams.more()? => {}
                None => return Ok(Peeked::Nothing),
            }
        }
        loop {
            let is_whole = self.parse(&streams.text.unread().as_bytes()[self.len..]);
            if self.len - usize::from(is_whole) > FARTHEST {
                let column = self.width - usize::from(is_whole);
                return Ok(self.fault(column, "a row of more than 1 MiB, as after an open quote"));
            }
            if is_whole {
                break;
            }
            if !streams.more()? {
                if !self.parse(b"\n") {
                    return Ok(self.fault(self.width, "a quote that is never closed"));
                }
                self.len -= 1;
                break;
            }
        }
        self.has_line_ends = memchr::memchr2(b'\n', b'\r', &self.bytes[..self.written]).is_some();
        if self.has_line_ends {
            if let Some(column) = self.badly_quoted(streams.text.unread()) {
                return Ok(self.fault(column, "a quote that takes in the lines after it"));
            }
        }
        Ok(Peeked::Row)
    }

    /// Moves past the row that [`Self::peek`] gave.
    pub fn skip(&self, streams: &mut Streams<'_>) {
        if self.has_line_ends {
            streams.text.skip_lines(self.len);
        } else {
            streams.text.skip(self.len, 1);
        }
    }

    /// Takes text until the row ends, and returns whether it did.
    fn parse(&mut self, mut text: &[u8]) -> bool {
        // To the parser, an empty text is the end of the input.
        while !text.is_empty() {
            let (bytes, ends) = (&mut self.bytes[self.written..], &mut self.ends[self.width..]);
            let (result, read, written, ended) = self.parser.read_record(text, bytes, ends);
            text = &text[read..];
            self.len += read;
            self.written += written;
            self.width += ended;
            match result {
                ReadRecordResult::Record => return true,
                ReadRecordResult::OutputFull => self.bytes.resize(2 * self.bytes.len(), 0),
                ReadRecordResult::OutputEndsFull if self.width == MOST_CELLS => self.width -= 1,
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::InputEmpty | ReadRecordResult::End => {}
            }
        }
        false
    }

    /// The first cell of several lines that `text` does not hold between a pair of quotes. A quote
    /// that was left open ends at the next one in the file, and the rows between would be lost.
    #[cold]
    fn badly_quoted(&self, text: &str) -> Option<usize> {
        let mut rest = &text[..self.len];
        for column in (0..self.width).filter(|&column| self.text(column).contains(is_line_end)) {
            let quoted = format!("\"{}\"", self.text(column).replace('"', "\"\""));
            match rest.split_once(&quoted) {
                Some((_, after)) => rest = after,
                None => return Some(column),
            }
        }
        None
    }

    #[cold]
    fn fault(&mut self, column: usize, found: &'static str) -> Peeked {
        self.reset();
        Peeked::Fault(column, found)
    }

    fn reset(&mut self) {
        self.parser.reset();
        // A fresh parser drops a byte-order mark, and takes a text of only that for the end.
        self.clear();
        self.parse(b"\n");
        self.clear();
    }

    fn clear(&mut self) {
        self.written = 0;
        self.width = 0;
        self.len = 0;
    }

    /// A cell that is missing at the end of the row is empty.
    pub fn cell(&self, column: usize) -> &[u8] {
        let ends = &self.ends[..self.width];
        let Some(&end) = ends.get(column) else { return &[] };
        let start = if column == 0 { 0 } else { ends[column - 1] };
        &self.bytes[start..end]
    }

    pub fn text(&self, column: usize) -> &str {
        // Text was split at ASCII, so this cannot fail.
        str::from_utf8(self.cell(column)).unwrap_or_default()
    }

    /// A cell without the spaces, quotes and brackets around it.
    pub fn trimmed(&self, column: usize) -> &str {
        self.text(column).trim_matches(|c| words::is_separator(c) || c.is_whitespace())
    }

    /// The columns that are not blank, from `start` on.
    pub fn filled(&self, start: usize) -> impl Iterator<Item = usize> {
        let is_filled =
            |&column: &usize| !self.cell(column).is_empty() && !self.trimmed(column).is_empty();
        (start..self.width).filter(is_filled)
    }
}
