//! The input as whole lines of UTF-8, with their numbers. Lines stay until they are skipped, so each
//! reader looks at a slice and has nothing to resume.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Error, Fault, LONGEST_LINE_MIB, Result};

/// How much one read asks for.
pub const READ: usize = 256 * 1024;

/// Where the lines start in the buffer. Some processors copy far more slowly to a place that is just
/// past a page boundary, as the start of a large allocation is.
const LINES_START: usize = 2048;

pub struct Source {
    input: Box<dyn Read>,
    pub is_terminal: bool,
    has_ended: bool,
    /// The last byte that was skipped, whole lines from `start` to `lines_end`, and then a part of a
    /// line up to `end`.
    buffer: Vec<u8>,
    start: usize,
    lines_end: usize,
    end: usize,
    /// The number of the first line that has not been skipped.
    pub number: u64,
}

impl Source {
    pub fn new(mut input: Box<dyn Read>, is_terminal: bool) -> Self {
        // The decoder waits for three bytes, which is more than a typed line may have.
        if !is_terminal {
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder.utf8_passthru(true).strip_bom(true);
            input = Box::new(decoder.build(BufReader::new(input)));
        }
        let buffer = vec![0; 2 * READ];
        Self {
            input,
            is_terminal,
            has_ended: false,
            buffer,
            start: LINES_START,
            lines_end: LINES_START,
            end: LINES_START,
            number: 1,
        }
    }

    /// The lines that have been read and not skipped, each with its end.
    pub fn lines(&self) -> &[u8] {
        &self.buffer[self.start..self.lines_end]
    }

    /// The first of those lines, or nothing.
    pub fn line(&self) -> &[u8] {
        first_line(self.lines())
    }

    /// Moves past so many `bytes`, which are so many `lines`.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.number += lines;
        self.finish_crlf();
    }

    /// Moves past an LF whose CR has been skipped. A read may have come between them.
    fn finish_crlf(&mut self) {
        self.start += usize::from(self.buffer[self.start - 1..self.end].starts_with(b"\r\n"));
    }

    pub fn skip_line(&mut self) {
        self.skip(self.line().len(), 1);
    }

    /// Waits until there are more than `len` bytes of lines. Returns false if the input ends first.
    pub fn wait_beyond(&mut self, len: usize) -> Result<bool> {
        while self.lines().len() <= len && !self.has_ended {
            self.read()?;
        }
        Ok(self.lines().len() > len)
    }

    fn read(&mut self) -> Result<()> {
        let skipped = self.start - LINES_START;
        self.buffer.copy_within(self.start - 1..self.end, LINES_START - 1);
        self.start -= skipped;
        self.lines_end -= skipped;
        self.end -= skipped;
        let most = READ.min((LONGEST_LINE_MIB << 20) + 1 - (self.end - self.start));
        if most == 0 {
            return Err(Fault::TooLong.at(self.number));
        }
        self.buffer.resize(self.buffer.len().max(self.end + most), 0);

        let room = &mut self.buffer[self.end..][..most];
        let mut len = match self.input.read(room) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            outcome => outcome.map_err(Error::Read)?,
        };
        self.has_ended = len == 0;
        if self.has_ended && self.lines_end < self.end {
            room[0] = b'\n';
            len = 1;
        }
        let whole = whole_lines(&room[..len]);
        if !whole.is_empty() {
            self.lines_end = self.end + whole.len();
        }
        self.end += len;
        self.finish_crlf();
        Ok(())
    }
}

/// The first line with its end, or nothing if there is none.
pub fn first_line(lines: &[u8]) -> &[u8] {
    match memchr::memchr2(b'\n', b'\r', lines) {
        Some(end) if lines[end..].starts_with(b"\r\n") => &lines[..end + 2],
        Some(end) => &lines[..end + 1],
        None => &[],
    }
}

/// The text up to and with its last line end.
fn whole_lines(text: &[u8]) -> &[u8] {
    &text[..memchr::memrchr2(b'\n', b'\r', text).map_or(0, |end| end + 1)]
}
